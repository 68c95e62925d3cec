# The user gives the whole URL template.
format: 1
name: opensearch
url: '{base}'
languages: {en: en, zh: zh, zh-Hant: zh-Hant, other: '*'}
hits: feed
