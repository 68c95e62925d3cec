# shellcheck shell=bash disable=SC2034,SC2154
language=zh-cn search=搜索Birds内容 namespaces=搜索命名空间 main=（主） last=分类讨论
# shellcheck source=/dev/null
source "$here/mediawiki.sh"
