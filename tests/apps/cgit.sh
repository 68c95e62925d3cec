# shellcheck shell=bash disable=SC2154
need cgit git lighttpd
git init -q -b main birds
for bird in "${birds[@]}"; do
  git -C birds -c user.name=Example -c user.email=mail@example.org -c commit.gpgsign=false commit --allow-empty -m "Add the $bird"
done
printf 'cache-size=0\nmax-commit-count=10\ncss=/cgit.css\nlogo=\nrepo.url=birds\nrepo.path=%s/birds/.git\nrepo.desc=Notes on birds\n' "$work" >cgitrc
mkdir -p www/cgi-bin
ln -s /usr/lib/cgit/cgit.cgi www/cgi-bin/
ln -s /usr/share/cgit/cgit.css www/
cat >lighttpd.conf <<EOF
server.modules = ("mod_setenv", "mod_cgi")
server.bind = "127.0.0.1"
server.port = $port
server.document-root = "$work/www"
setenv.add-environment = ("CGIT_CONFIG" => "$work/cgitrc")
cgi.assign = (".cgi" => "")
EOF
serve /usr/sbin/lighttpd -D -f lighttpd.conf

check /cgi-bin/cgit.cgi <<'EOF'
[[{key: "q", label: "|search", type: "text"}]]
EOF

# The form that switches branches is no search.
check /cgi-bin/cgit.cgi/birds/log <<'EOF'
[[{key: "q", label: "|search", type: "text", roles: ["field", "value"], options: ["log msg", "author", "committer", "range"]}]]
EOF

check_records '/cgi-bin/cgit.cgi/birds/log?qt=grep&q=Add' 'Add the %s'
