# shellcheck shell=bash disable=SC2154
# The same 300 books in phpLiteAdmin, Datasette and Xapian Omega, queried and harvested as one.
# BOOKS may name a CSV file with the columns title, author, year and isbn; else the books are made up.
need sqlite3
mkdir www data
sqlite3 data/shop.db 'CREATE TABLE books (title TEXT, author TEXT, year INTEGER, isbn TEXT)'
if [ -n "${BOOKS:-}" ]; then
  sqlite3 data/shop.db ".import --csv '$BOOKS' given" \
    "INSERT INTO books SELECT title, author, year, isbn FROM given WHERE length(isbn) = 10 LIMIT 300" 'DROP TABLE given'
else
  places=(Venice Prague Lisbon Cairo Oslo Quito Kyoto Dublin Naples Tunis Riga Lima)
  for number in {0..299}; do
    digits=$((140000000 + number * 7919)) sum=0
    for place in {0..8}; do sum=$((sum + (place + 1) * ${digits:place:1})); done
    marks=0123456789X
    echo "INSERT INTO books VALUES ('The ${birds[number % 27]^} of ${places[number / 27]}',
      'Ada ${places[number % 7]}son', $((1950 + number % 70)), '$digits${marks:sum%11:1}');"
  done | sqlite3 data/shop.db
fi
author=$(sqlite3 data/shop.db 'SELECT author FROM books GROUP BY 1 ORDER BY count(*) DESC LIMIT 1')
cp data/shop.db shop.db

serve_phpliteadmin
sources=("$origin/index.php?table=books&action=table_search")

pick_port
serve_datasette shop.db
sources+=("$origin/shop/books")

pick_port
mkdir pages
sqlite3 shop.db "SELECT writefile('pages/' || rowid || '.html', format('<meta charset=utf-8><title>%s</title><p>Author: %s. Year: %d. ISBN: %s',
  replace(title, '&', '&amp;'), author, year, isbn)) FROM books"
serve_omega
sources+=("$origin/cgi-bin/omega")

if [ "$mode" = serve ]; then
  printf '%s\n' "${sources[@]}" >&3
  return
fi

on_books() {
  "$trawl" "$@" --domain books --json --allow-private --only-hosts 127.0.0.1 --delay 0 >found 2>errors </dev/null ||
    problems+=("$1: trawl exited with $?: $(grep '"source"' found; head -n 1 errors)")
}

# check_books COMMAND SQL_CONDITION: each of those books is one record, with three sources.
check_books() {
  sqlite3 shop.db "SELECT '3 ' || trim(title) FROM books WHERE $2" | tr -s ' ' | sort >wanted
  jq -r 'select(.type == "record") | "\([.sources[].url] | unique | length) \(.fields.title)"' found | sort >got
  cmp -s wanted got || problems+=("$1: its records are not what was loaded: $(diff wanted got | head -n 6 || true)")
}

on_books sources add "${sources[@]}"
on_books query "author=$author"
check_books query "author LIKE '%$author%'"
on_books harvest --format jsonl
check_books harvest 1
! grep -E 'action=(row_editordelete|row_delete|table_drop|table_empty)' "$work/log" || problems+=("a link that deletes was followed")
