format: 1
name: brave
base: https://api.search.brave.com
url: '{base}/res/v1/web/search?q={searchTerms}&count=20&offset={pageOffset}&search_lang={language}'
headers: {X-Subscription-Token: '{key}', Accept: application/json}
key: BRAVE_API_KEY
languages: {zh: zh-hans, zh-Hant: zh-hant, other: en}
hits: /web/results
empty_if: /query
errors:
  - {says: SUBSCRIPTION_TOKEN_INVALID, means: key}
  - {status: 429, says: QUOTA_LIMITED, means: quota}
