# shellcheck shell=bash disable=SC2154
serve_bundle element-plus.js zh-CN 机票查询

check / <<'EOF'
[[
  {label: "航程类型", type: "choice", options: ["单程", "往返"]},
  {label: "出发城市", type: "text", required: true},
  {label: "到达城市", type: "text", required: true},
  {label: "出发日期", type: "date", format: "YYYY-MM-DD"},
  {label: "乘客人数", type: "number", default: "1"},
  {label: "舱位", type: "choice", options: ["经济舱", "公务舱", "头等舱"]},
  {label: "仅看直飞", type: "boolean"},
  {label: "排序方式", use: "sort", options: ["价格从低到高", "起飞时间从早到晚"]}
]]
EOF
