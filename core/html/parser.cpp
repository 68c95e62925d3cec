#include "core/html/parser.h"

#include <re2/re2.h>
#include "core/html/myhtml.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

std::optional<std::string> encoding_in_header(std::string_view content_type) {
  for (const auto parameter : split(content_type, ";")) {
    const auto [name, value] = cut(parameter, '=');
    const auto labels = split(value, "\"' ");
    if (equals_ignoring_case(trim(name), "charset") && !labels.empty()) return encoding_for_label(labels.front());
  }
  return std::nullopt;
}

}  // namespace

DecodedPage decode_page(std::string_view bytes, std::string_view content_type) {
  constexpr std::pair<std::string_view, std::string_view> marks[] = {
      {"\xEF\xBB\xBF", utf8}, {"\xFE\xFF", "UTF-16BE"}, {"\xFF\xFE", "UTF-16LE"}};
  for (const auto& [mark, encoding] : marks) {
    if (bytes.starts_with(mark)) return {decode(bytes.substr(mark.size()), encoding), std::string(encoding)};
  }
  // The standard scans 1,024 bytes, and then lets a later <meta> restart the parse.
  constexpr std::size_t scanned = 65536;
  auto encoding = encoding_in_header(content_type);
  // Tools save pages in UTF-8 and leave their <meta> as it was.
  if (content_type.empty() && !is_ascii(bytes) && is_utf8(bytes)) encoding = utf8;
  if (!encoding) encoding = encoding_in_meta(bytes.substr(0, scanned));
  static const RE2 xml_declaration(R"(^<\?xml[^>]{0,40} encoding=["']([\w-]+))");
  if (std::string label; !encoding && RE2::PartialMatch(bytes.substr(0, 100), xml_declaration, &label)) {
    encoding = encoding_for_label(label);
  }
  if (!encoding) encoding = encoding_for_label(detect_encoding(bytes));
  if (!encoding) encoding = "windows-1252";
  return {decode(bytes, *encoding), *encoding};
}

Document parse_html(std::string_view bytes, std::optional<Url> url, std::string_view content_type) {
  auto [markup, encoding] = decode_page(bytes, content_type);
  // To HTML's parser, XML's empty script would hold the rest of the page, and its literal text would be a comment.
  if (contains(content_type, "xhtml") || contains(content_type, "wml")) {
    static const RE2 empty(R"(<(script|style|title|textarea|iframe)\b([^<>]*)/>)");
    static const RE2 literal(R"(<!\[CDATA\[([^<]*?)\]\]>)");
    RE2::GlobalReplace(&markup, empty, R"(<\1\2></\1>)");
    RE2::GlobalReplace(&markup, literal, R"(\1)");
  }
  DocumentBuilder builder(std::move(url), std::move(encoding));
  build_tree(markup, builder);
  return std::move(builder).finish();
}

}  // namespace trawl
