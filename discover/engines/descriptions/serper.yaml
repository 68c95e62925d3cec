format: 1
name: serper
base: https://google.serper.dev
url: '{base}/search'
body: '{"q": "{searchTerms}", "page": {startPage}, "hl": "{language}"}'
headers: {X-API-KEY: '{key}'}
key: SERPER_API_KEY
languages: {zh: zh-cn, zh-Hant: zh-tw, other: en}
hits: /organic
hit_url: /link
errors:
  - {status: 400, says: Not enough credits, means: quota}
