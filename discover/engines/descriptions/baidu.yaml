format: 1
name: baidu
base: https://qianfan.baidubce.com
url: '{base}/v2/ai_search/web_search'
body: >-
  {"messages": [{"role": "user", "content": "{searchTerms}"}], "search_source": "baidu_search_v2",
  "resource_type_filter": [{"type": "web", "top_k": 50}]}
headers: {Authorization: 'Bearer {key}'}
key: BAIDU_API_KEY
hits: /references
errors:
  - {status: 200, says: '"code":\s*"?[^0"\s]', message: it answered with an error code}
