# shellcheck shell=bash disable=SC2154
write_pages
serve_omega

check /cgi-bin/omega <<'EOF'
[[{key: "P", label: "|Search", type: "text", roles: ["value", "operator"], options: ["Matching any words", "Matching all words"]}]]
EOF

check_records '/cgi-bin/omega?P=bird' 'The %s'
