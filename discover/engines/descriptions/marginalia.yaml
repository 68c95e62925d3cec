format: 1
name: marginalia
base: https://api2.marginalia-search.com
url: '{base}/search?query={searchTerms}&count=20&page={startPage}&dc=1'
headers: {API-Key: '{key}'}
key: MARGINALIA_API_KEY
default_key: public
hits: /results
errors:
  - {status: 429, says: '(?i)daily|\bday\b', means: quota}
