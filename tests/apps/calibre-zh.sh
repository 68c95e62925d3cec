# shellcheck shell=bash disable=SC2034,SC2154
language=zh_CN show=显示 sorted_by=排序，按照 search_books='搜索书籍|输入搜索查询'
# shellcheck source=/dev/null
source "$here/calibre.sh"
