# shellcheck shell=bash disable=SC2154
need sqlite3
mkdir www data
sqlite3 data/shop.db "CREATE TABLE books (id INTEGER PRIMARY KEY, title TEXT, author TEXT, year INTEGER, price REAL);
  INSERT INTO books VALUES (1, 'Tides', 'Ann Reed', 1998, 12.5), (2, 'Moss', 'Bo Lind', 2011, 8)"
sqlite3 data/shop.db 'CREATE TABLE birds (id INTEGER PRIMARY KEY, name TEXT, note TEXT)'
for bird in "${birds[@]}"; do sqlite3 data/shop.db "INSERT INTO birds (name, note) VALUES ('$bird', 'The $bird is a bird.')"; done
serve_phpliteadmin

# Each row has a column's name, its SQL type, an operator and a box.
check '/index.php?table=books&action=table_search' <<'EOF'
[[
  {key: "field_0_value", label: "id", type: "number|text"},
  {key: "field_1_value", label: "title", type: "text"},
  {key: "field_2_value", label: "author", type: "text"},
  {key: "field_3_value", label: "year", type: "number|date|text"},
  {key: "field_4_value", label: "price", type: "number|text"}
  | .roles = ["operator", "value"]
]]
EOF

check_records '/index.php?table=birds&action=row_view&numRows=10' '%s'
