# shellcheck shell=bash disable=SC2154
serve_bundle mui.jsx en 'Find a flight'

check / <<'EOF'
["Boston", "Denver", "Seattle"] as $cities | [[
  {label: "Trip", type: "choice", options: ["Round trip", "One way"]},
  {label: "From", type: "text", required: true, suggestions: $cities},
  {label: "To", type: "text", required: true, suggestions: $cities},
  {label: "Departure date", type: "date", format: "MM/DD/YYYY"},
  {label: "Passengers", type: "number", default: "1"},
  {label: "Cabin", type: "choice", options: ["Economy", "Business", "First"]},
  {label: "Airline", type: "text"},
  {label: "Nonstop only", type: "boolean"},
  {label: "Sort by", use: "sort", options: ["Lowest price", "Shortest trip"]}
]]
EOF
