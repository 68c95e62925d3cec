# shellcheck shell=bash disable=SC2154
need xapian-omega
write_pages
omindex --db default --url / pages
printf 'database_dir %s\ntemplate_dir /usr/share/xapian-omega/templates\n' "$work" >omega.conf
mkdir -p www/cgi-bin
ln -s /usr/lib/cgi-bin/omega/omega www/cgi-bin/
OMEGA_CONFIG_FILE=$work/omega.conf serve_www

check /cgi-bin/omega <<'EOF'
[[{key: "P", label: "|Search", type: "text", roles: ["value", "operator"], options: ["Matching any words", "Matching all words"]}]]
EOF

check_records '/cgi-bin/omega?P=bird' 'The %s'
