format: 1
name: searxng
url: '{base}/search?q={searchTerms}&format=json&pageno={startPage}&language={language}'
languages: {en: en, zh: zh-CN, zh-Hant: zh-TW, other: all}
hits: /results
total: /number_of_results
errors:
  - {status: 403, message: 'JSON is off on this SearXNG; add `json` to `search.formats` in its settings.yml'}
  - {status: 429, means: rate, message: 'it limits our rate; raise --delay, or turn its limiter off'}
  - {status: 200, says: '"unresponsive_engines":\s*\[\s*[^\]\s]', means: passing, message: the engines behind it did not answer; see its log}
