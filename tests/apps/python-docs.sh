# shellcheck shell=bash disable=SC2154
# Python's manual, crawled whole and for one subject. The pages on that subject are those under c-api/ and extending/.
need python3.11-doc
ln -s /usr/share/doc/python3.11/html www
serve_www
[ "$mode" = check ] || { echo "$origin/" >&3; return; }

cat >c-api.yaml <<'EOF'
name: c-api
concepts:
  C API: {words: [C API, extension module, embedding Python]}
  objects: {words: [PyObject, PyTypeObject], broader: C API}
  references: {words: [reference count, new reference, borrowed reference, Py_INCREF, Py_DECREF], broader: C API}
  ABI: {words: [stable ABI, limited API], broader: C API}
  C: {words: [pointer, struct, macro, "NULL"], related: C API}
EOF

# crawl NAME OPTION...: the pages that are kept go to NAME, and the number of those requested that are on the subject to `hits`.
crawl() {
  "$trawl" crawl "$origin/" --db "$1.db" "${@:2}" --json --max-images 0 --allow-private --only-hosts 127.0.0.1 --delay 0 >"$1" </dev/null
  hits=$(sqlite3 "$1.db" "SELECT count(*) FROM visits WHERE url LIKE '%/c-api/%' OR url LIKE '%/extending/%'")
}

need sqlite3
crawl broad --max-pages 70
broad=$hits
crawl focused --max-pages 70 --domain c-api.yaml
say "Of the first 70 pages, $hits are on the subject, against $broad breadth-first."
[ "$hits" -ge $((2 * broad)) ] || problems+=("the focused crawl is not twice as good as breadth-first")
crawl whole
say "The whole crawl kept $(wc -l <whole) pages of $(find www/ -name '*.html' | wc -l), and $hits are on the subject."
"$trawl" search --db whole.db --json --limit 1 'heap queue' | grep -q library/heapq.html || problems+=("a search does not find heapq first")
