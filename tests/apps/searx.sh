# shellcheck shell=bash disable=SC2154
need searx
# All of searx's own engines are replaced, so that it asks nothing of other hosts.
cat >searx.yml <<EOF
general: {debug: false, instance_name: searx}
brand: {}
search: {safe_search: 0, autocomplete: "", default_lang: "", ban_time_on_fail: 0, max_ban_time_on_fail: 0, prefer_configured_language: false}
server: {port: $port, bind_address: 127.0.0.1, secret_key: only-for-this-test, base_url: false, image_proxy: false, method: POST}
ui:
  static_path: /usr/share/python3-searx/static
  templates_path: /usr/share/python3-searx/templates
  default_theme: oscar
  default_locale: ""
  theme_args: {oscar_style: logicodev}
outgoing: {request_timeout: 5.0, useragent_suffix: ""}
engines:
  - {name: notes, engine: xpath, shortcut: n, categories: "general, images, news", enable_http: true,
     search_url: "$origin/none?q={query}", url_xpath: //a/@href, title_xpath: //a, content_xpath: //p}
locales: {en: English}
doi_resolvers: {none: "$origin/"}
default_doi_resolver: none
EOF
SEARX_SETTINGS_PATH=$work/searx.yml TMPDIR=$work serve searx-run

# "Advanced settings" is a checkbox only so that CSS can open the rest.
check / <<'EOF'
[[
  {key: "q", label: "Search for[.]{3}", type: "text"},
  {key: "category_general", type: "choice", options: ["general", "images", "news"]},
  {key: "time_range", label: "Time range", type: "choice", options: ["Anytime", "Last day", "Last week", "Last month", "Last year"]},
  {key: "language", label: "Language", type: "choice", some_options: ["Default language", "English - en"]}
]]
EOF
