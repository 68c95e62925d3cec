# shellcheck shell=bash disable=SC2154
need calibre lighttpd
export CALIBRE_CONFIG_DIRECTORY=$work/config CALIBRE_CACHE_DIRECTORY=$work/cache CALIBRE_TEMP_DIR=$work
export CALIBRE_OVERRIDE_LANG=${language:-en} QT_QPA_PLATFORM=offscreen
mkdir texts
for bird in "${birds[@]}"; do echo "The $bird is a bird." >"texts/The $bird.txt"; done
calibredb add --library-path books texts/*
serve calibre-server --listen-on 127.0.0.1 --port "$port" --disable-use-bonjour --disable-fallback-to-detected-interface books

# calibre's built-in robots.txt forbids everything, and trawl obeys it. This site is meant to be read, so a front server
# gives it a robots.txt of its own.
backend=$port
pick_port
mkdir www
printf 'User-agent: *\nAllow: /\n' >www/robots.txt
cat >lighttpd.conf <<EOF
server.modules = ("mod_proxy")
server.bind = "127.0.0.1"
server.port = $port
server.document-root = "$work/www"
\$HTTP["url"] != "/robots.txt" { proxy.server = ("" => (("host" => "127.0.0.1", "port" => $backend))) }
EOF
serve /usr/sbin/lighttpd -D -f lighttpd.conf

check /mobile <<EOF
[[
  {key: "num", label: "${show:-Show}", use: "page_size", default: "25", options: ["5", "10", "25", "100"]},
  {key: "search", label: "books matching", type: "text"},
  {key: "sort", label: "${sorted_by:-sorted by}", use: "sort", some_options: ["date", "author", "title", "series"]},
  {key: "order", use: "sort", some_options: ["ascending", "descending"]}
]]
EOF

# The main page first asks for a library, and shows no search. The list of books has one behind a magnifying glass.
# All along the document holds the search of the book reader, which no one can see until a book is opened.
check / <<<'[]'
for panel in book_list book_list%5Esearch; do
  check "/#library_id=books&panel=$panel" <<EOF
[[{key: "search-books", label: "${search_books:-Search for books|Enter the search query}", type: "text"}]]
EOF
done

check_records '/mobile?num=10' 'The %s'
