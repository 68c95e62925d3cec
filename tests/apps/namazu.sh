# shellcheck shell=bash disable=SC2154
need namazu2 namazu2-index-tools
write_pages
mkdir -p index www/cgi-bin
LC_ALL=C mknmz -O index pages
cp /usr/lib/cgi-bin/namazu.cgi www/cgi-bin/
printf 'Index %s/index\nLang C\n' "$work" >www/cgi-bin/.namazurc
serve_www

check /cgi-bin/namazu.cgi <<'EOF'
[[
  {key: "query", label: "Query", type: "text"},
  {key: "max", label: "Display", use: "page_size", default: "20", options: ["10", "20", "30", "50", "100"]},
  {key: "result", label: "Description", type: "choice", options: ["normal", "short"]},
  {key: "sort", label: "Sort", use: "sort", some_options: ["by score", "by URI in descending order"]}
]]
EOF

check_records '/cgi-bin/namazu.cgi?query=bird&max=10' 'The %s'
