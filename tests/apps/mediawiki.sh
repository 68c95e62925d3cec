# shellcheck shell=bash disable=SC2154
need mediawiki php-cli php-sqlite3
export MW_CONFIG_FILE=$work/LocalSettings.php
php /usr/share/mediawiki/maintenance/install.php --dbtype sqlite --dbpath "$work/data" --confpath "$work" \
  --server "$origin" --scriptpath '' --lang "${language:-en}" --skins Vector --pass only-for-this-test Birds Admin
echo "\$wgCacheDirectory = '$work/cache'; \$wgPingback = false; \$wgJobRunRate = 0;" >>LocalSettings.php
mkdir articles
for bird in "${birds[@]}"; do echo "The $bird is a bird." >"articles/The $bird.txt"; done
php /usr/share/mediawiki/maintenance/importTextFiles.php articles/*.txt
php /usr/share/mediawiki/maintenance/rebuildtextindex.php
serve php -d opcache.enable_cli=1 -S "127.0.0.1:$port" -t /usr/share/mediawiki

# The second interface is the box at the top of every page.
check '/index.php?title=Special:Search&profile=advanced' <<EOF
{key: "search", label: "${search:-Search Birds}", type: "text"} as \$box | [
  [\$box, {key: "ns0", label: "${namespaces:-Search in namespaces}", type: "choice",
          some_options: ["${main:-(Main)}", "${last:-Category talk}"]}],
  [\$box]
]
EOF

check_records '/index.php?title=Special:Search&fulltext=1&limit=10&search=bird' 'The %s'
