# shellcheck shell=bash disable=SC2154
need cgit git
git init -q -b main birds
git -C birds -c user.name='Ann Reed' -c user.email=ann@example.org -c commit.gpgsign=false commit --allow-empty -m 'Add the heron'
printf 'cache-size=0\ncss=/cgit.css\nlogo=\nrepo.url=birds\nrepo.path=%s/birds/.git\nrepo.desc=Notes on birds\n' "$work" >cgitrc
mkdir -p www/cgi-bin
ln -s /usr/lib/cgit/cgit.cgi www/cgi-bin/
ln -s /usr/share/cgit/cgit.css www/
CGIT_CONFIG=$work/cgitrc serve_www

check /cgi-bin/cgit.cgi <<'EOF'
[[{key: "q", label: "|search", type: "text"}]]
EOF

# The form that switches branches is no search.
check /cgi-bin/cgit.cgi/birds/log <<'EOF'
[[{key: "q", label: "|search", type: "text", roles: ["field", "value"], options: ["log msg", "author", "committer", "range"]}]]
EOF
