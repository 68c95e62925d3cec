format: 1
name: mojeek
base: https://www.mojeek.com
url: '{base}/search?api_key={key}&q={searchTerms}&fmt=json&s={startIndex}&t=10'
key: MOJEEK_API_KEY
hits: /response/results
total: /response/head/results
errors:
  - {says: '(?i)"status":\s*"ERROR[^"]*limit', means: quota}
  - {says: '(?i)"status":\s*"ERROR[^"]*(key|denied)', means: key}
  - {says: '"status":\s*"ERROR', message: it answered with an error}
