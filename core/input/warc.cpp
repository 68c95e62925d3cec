#include "core/input/warc.h"

#include "core/base/error.h"
#include "core/input/decompress.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr std::size_t longest_head = 1 << 16;

/// A WARC record and an HTTP message begin alike: a line, fields, and an empty line.
struct Head {
  std::string first_line;
  Headers fields;
  std::size_t size = 0;
};

std::optional<Head> parse_head(std::string_view bytes) {
  Head head;
  for (std::size_t end = 0; (end = bytes.find('\n', head.size)) != std::string_view::npos;) {
    const auto line = trim(bytes.substr(head.size, end - head.size));
    head.size = end + 1;
    if (head.first_line.empty()) {
      head.first_line = line;
    } else if (line.empty()) {
      return head;
    } else {
      const auto [name, value] = cut(line, ':');
      head.fields.emplace_back(trim(name), trim(value));
    }
  }
  return std::nullopt;
}

std::optional<Head> peek_head(ByteStream& warc, std::size_t limit) {
  constexpr std::size_t usual_head = 2048;
  auto head = parse_head(warc.peek(std::min(usual_head, limit)));
  return head ? head : parse_head(warc.peek(std::min(longest_head, limit)));
}

/// Some archivers join the chunks and keep the field, so a body that does not begin with one stays as it is.
std::string without_chunks(std::string_view body) {
  std::string joined;
  for (std::size_t size = 1; size > 0 && !body.empty();) {
    const auto [line, rest] = cut(body, '\n');
    const auto digits = trim(cut(line, ';').first);
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), size, 16);
    if (error != std::errc() || end != digits.end()) return joined.append(body);
    joined += rest.substr(0, size);
    body = cut(rest.substr(std::min(size, rest.size())), '\n').second;
  }
  return joined;
}

void decode_body(Response& page, std::size_t max_bytes) {
  if (contains(to_lower(header(page.headers, "Transfer-Encoding")), "chunked")) page.body = without_chunks(page.body);
  const auto coding = to_lower(header(page.headers, "Content-Encoding"));
  remove_header(page.headers, "Content-Encoding");
  remove_header(page.headers, "Transfer-Encoding");
  if (coding.empty() || trim(page.body).empty() || trim(page.body).starts_with('<')) return;
  if (auto plain = decompress(page.body, coding, max_bytes)) {
    page.body = std::move(*plain);
  } else if (coding != "identity" && contains(page.body, {"\0", 1})) {
    page.failure = {Drop::not_a_page, fmt::format("its content coding, {}, cannot be undone", coding)};
  }
}

/// The page that the record announces, with no body yet. Takes an HTTP head from `warc` and off `left`.
std::optional<Response> page_in(const Head& record, ByteStream& warc, std::size_t& left) {
  auto target = header(record.fields, "WARC-Target-URI");
  if (target.starts_with('<') && target.ends_with('>')) target = target.substr(1, target.size() - 2);
  const auto url = parse_url(target);
  const auto type = header(record.fields, "WARC-Type");
  if (!url) return std::nullopt;
  if (type == "resource") {
    const std::string content_type(header(record.fields, "Content-Type"));
    if (!contains(media_type(content_type), "html")) return std::nullopt;
    return Response{.url = *url, .status = 200, .headers = {{"Content-Type", content_type}}};
  }
  auto http = type == "response" ? peek_head(warc, left) : std::nullopt;
  if (!http || !cut(http->first_line, ' ').second.starts_with("200") ||
      !is_html_type(header(http->fields, "Content-Type"))) {
    return std::nullopt;
  }
  left -= warc.read(http->size).size();
  return Response{.url = *url, .status = 200, .headers = std::move(http->fields)};
}

}  // namespace

bool is_warc(std::string_view first_bytes) { return trim(first_bytes).starts_with("WARC/"); }

std::optional<Response> next_archived_page(ByteStream& warc, std::size_t max_bytes) {
  while (true) {
    while (!warc.peek(1).empty() && is_space(warc.peek(1).front())) warc.read(1);
    if (warc.peek(1).empty()) return std::nullopt;
    const auto record = peek_head(warc, longest_head);
    auto left = record ? to_number<std::size_t>(header(record->fields, "Content-Length")) : std::nullopt;
    if (!left || !is_warc(record->first_line)) throw Error("a record is damaged or cut short");
    warc.read(record->size);
    auto page = page_in(*record, warc, *left);
    const bool fits = *left <= max_bytes;
    if (page && fits) *left -= (page->body = warc.read(*left)).size();
    if (!warc.skip(*left)) throw Error("its last record is cut short");
    if (!page) continue;
    decode_body(*page, max_bytes);
    if (!fits || page->body.size() > max_bytes) {
      page->failure = {Drop::too_large, fmt::format("it is larger than the limit of {} MB", max_bytes >> 20)};
    }
    return page;
  }
}

}  // namespace trawl
