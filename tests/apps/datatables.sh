# shellcheck shell=bash disable=SC2154
serve_bundle datatables.js en Books

check / <<'EOF'
[[
  {label: "Search", type: "text"},
  {label: "entries per page", use: "page_size", options: ["10", "25", "50", "100"]}
]]
EOF

check_records / 'The %s'
