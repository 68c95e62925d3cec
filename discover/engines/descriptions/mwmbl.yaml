format: 1
name: mwmbl
base: https://api.mwmbl.org
url: '{base}/api/v2/search/?q={searchTerms}'
headers: {X-API-Key: '{key}'}
key: MWMBL_API_KEY
default_key: ''
hits: /results
errors:
  - {status: 429, means: rate, message: its rate limit or its monthly quota is reached}
