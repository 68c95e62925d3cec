# shellcheck shell=bash disable=SC2154
serve_bundle antd.jsx en 'Used cars'

# The first column of the cascader is all that is asked for.
check / <<'EOF'
[[
  {label: "Keywords", type: "text"},
  {label: "Make", type: "choice", options: ["Ford", "Toyota"]},
  {label: "Model", type: "choice", depends_on: "#make", options: ["Fiesta", "Focus", "Corolla", "Yaris"]},
  {label: "Location", type: "choice", some_options: ["Oregon", "Texas"]},
  {label: "Listed since", type: "date", format: "DD/MM/YYYY"},
  {label: "Price", type: "range", unit: "\\$", roles: ["minimum", "maximum"]},
  {label: "Fuel", type: "choice", options: ["Petrol", "Diesel", "Electric"]},
  {label: "Gearbox", type: "choice", options: ["Manual", "Automatic"]}
]]
EOF
