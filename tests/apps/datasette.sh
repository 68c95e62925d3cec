# shellcheck shell=bash disable=SC2154
need sqlite3
sqlite3 shop.db "CREATE TABLE books (id INTEGER PRIMARY KEY, title TEXT, author TEXT, year INTEGER);
  INSERT INTO books VALUES (1, 'Tides', 'Ann Reed', 1998), (2, 'Moss', 'Bo Lind', 2011);
  CREATE VIRTUAL TABLE books_fts USING fts5(title, author, content=\"books\");
  INSERT INTO books_fts(books_fts) VALUES ('rebuild')"
sqlite3 shop.db 'CREATE TABLE birds (id INTEGER PRIMARY KEY, name TEXT, note TEXT)'
for bird in "${birds[@]}"; do sqlite3 shop.db "INSERT INTO birds (name, note) VALUES ('$bird', 'The $bird is a bird.')"; done
serve_datasette shop.db

# The sort controls are drawn on narrow screens alone. The form that exports CSV is no search.
check /shop/books <<'EOF'
[[
  {key: "_search", label: "Search", type: "text"},
  {key: "_filter_value", type: "text", roles: ["field", "operator", "value"], some_options: ["title", "year", "=", "contains"]},
  {key: "_sort", use: "sort", concealed: true, some_options: ["Sort by title", "Sort by year"]},
  {key: "_sort_by_desc", use: "sort", concealed: true}
]]
EOF

check_records '/shop/birds?_size=10' '%s'
