# shellcheck shell=bash disable=SC2154
need kiwix-tools zim-tools
write_pages
base64 -d >pages/icon.png <<<iVBORw0KGgoAAAANSUhEUgAAADAAAAAwAQAAAAB/ecQqAAAADUlEQVR42mNgGAXUBAABUAABNLg62QAAAABJRU5ErkJggg==
zimwriterfs --welcome=heron.html --illustration=icon.png --language=eng --title=Birds --description='Some birds' \
  --creator=trawl --publisher=trawl --name=birds pages birds.zim
serve kiwix-serve --address 127.0.0.1 --port "$port" birds.zim

# The box shows a magnifying glass, and has its words in a tooltip.
check /birds/heron.html <<'EOF'
[[{key: "pattern", label: "Search 'Birds'", type: "text"}]]
EOF

# The library's two filters stand outside its form, and neither changes the other.
check / <<'EOF'
[
  [{key: "q", label: "Search", type: "text"}],
  [{key: "lang", type: "choice", options: ["All languages", "English"]}, {key: "category", type: "choice", options: ["All categories"]}]
]
EOF

check_records '/search?content=birds&pattern=bird&pageLength=10' 'The %s'
