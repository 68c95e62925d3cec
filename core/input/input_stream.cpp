#include "core/input/input_stream.h"

#include <re2/re2.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/input/warc.h"
#include "core/text/ascii.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

constexpr std::size_t longest_list = std::size_t{256} << 20;

bool is_named_as_page(const std::string& path) {
  static const RE2 page(R"((?i)\.(?:[sx]?html?|php|aspx?|jsp)(?:\?[^/]*)?$)");
  return RE2::PartialMatch(path, page);
}

bool is_named_as_packed(const std::string& path) {
  static const RE2 packed(R"((?i)\.(?:warc(?:\.gz)?|html?\.gz)$)");
  return RE2::PartialMatch(path, packed);
}

Input unreadable(const std::string& name, std::string_view why) {
  return {.name = name, .problem = fmt::format("cannot read {}: {}", name, why)};
}

/// A list may put a URL in angle brackets, and a table may have a tag in a cell.
bool is_markup(std::string_view text) {
  static const RE2 tag(R"((?i)^\s*<(?:[!?]|[a-z][a-z0-9]*[\s/>])|<(?:html|body|form|input)[\s>])");
  return RE2::PartialMatch(text, tag) || contains(text, {"\0", 1}) || text.starts_with("%PDF");
}

/// One value, and not JSON Lines.
bool is_json(std::string_view text) {
  static const RE2 start(R"(^\s*(?:\[\s*[{\]]|\{\s*"))");
  static const RE2 second_line(R"(\}\r?\n\{)");
  return RE2::PartialMatch(text, start) && !RE2::PartialMatch(text.substr(0, 4096), second_line);
}

/// A sitemap or a browser's bookmarks is a list of sites in markup. Gives its URLs, one to a line; or "".
std::string urls_in_markup(std::string_view text) {
  static const RE2 heading(R"((?i)<urlset|<!DOCTYPE NETSCAPE-Bookmark)");
  static const RE2 address(R"((?i)(?:<loc>\s*|HREF=")(https?://[^<"\s]+))");
  std::string lines;
  if (!RE2::PartialMatch(text.substr(0, 1024), heading)) return lines;
  re2::StringPiece rest(text);
  for (std::string url; RE2::FindAndConsume(&rest, address, &url);) lines += replace_all(url, "&amp;", "&") + '\n';
  return lines;
}

/// A line ends only outside double quotes, if those close within a cell's length.
std::pair<std::string_view, std::string_view> cut_line(std::string_view text, char line_end) {
  constexpr std::size_t longest_cell = 2000;
  const auto [line, rest] = cut(text, line_end);
  const auto closing = rest.substr(0, longest_cell).find('"');
  const bool is_open =
      std::count(line.begin(), line.end(), '"') % 2 == 1 && !line.starts_with('{') && closing != std::string_view::npos;
  const auto size =
      is_open ? line.size() + 1 + closing + cut(rest.substr(closing), line_end).first.size() : line.size();
  return {text.substr(0, size), text.substr(std::min(size + 1, text.size()))};
}

bool exists(std::string_view path) {
  std::error_code unreadable;
  return std::filesystem::exists(path, unreadable);
}

}  // namespace

InputStream::InputStream(const std::vector<std::string>& operands, Lists lists, std::size_t max_bytes)
    : lists_(lists), max_bytes_(max_bytes) {
  for (const auto& operand : operands) waiting_.push_back({{operand}, Step::operand});
}

std::vector<InputStream::Waiting> InputStream::open_list(const std::string& name, std::string_view text) const {
  std::vector<Waiting> listed;
  SiteListReader reader;
  const char line_end = contains(text, "\n") ? '\n' : '\r';
  for (int number = 1; !text.empty(); ++number) {
    const auto [line, rest] = cut_line(text, line_end);
    text = rest;
    auto whole = trim(line);
    if (whole.size() > 1 && whole.front() == '"' && whole.back() == '"') whole = whole.substr(1, whole.size() - 2);
    if (whole.empty() || whole.starts_with('#')) continue;
    if (lists_ == Lists::of_inputs || (contains(whole, ".") && exists(whole) && !parse_site(whole))) {
      listed.push_back({{std::string(whole)}, Step::listed});
    } else if (const auto sites = reader.read_line(line)) {
      for (const auto& site : *sites) {
        listed.push_back({{site.text(), site, true, std::string(whole.starts_with('{') ? whole : "")}, Step::ready});
      }
    } else {
      const auto problem = fmt::format("{}:{}: \"{}\" names no site and no file", name, number, shorten(whole, 60));
      listed.push_back({{.name = name, .problem = problem}, Step::ready});
    }
  }
  if (listed.empty()) throw Error("{}", lists_ == Lists::of_sites ? "it lists no site" : "it lists nothing");
  return listed;
}

std::vector<InputStream::Waiting> InputStream::open(const Waiting& named) {
  const auto& name = named.input.name;
  if (contains(name, "://") || (lists_ == Lists::of_sites && !exists(name))) {
    if (const auto url = parse_site(name)) return {{{name, url}, Step::ready}};
    if (contains(name, "://")) throw Error("it is no valid http or https URL");
  }
  if (std::error_code unreadable; std::filesystem::is_directory(name, unreadable)) {
    std::vector<Waiting> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(
             name, std::filesystem::directory_options::skip_permission_denied)) {
      const bool is_page = is_named_as_page(entry.path());
      if (entry.is_regular_file() && (is_page || is_named_as_packed(entry.path()))) {
        files.push_back({{entry.path()}, is_page ? Step::ready : Step::listed});
      }
    }
    if (files.empty()) throw Error("the folder holds no HTML or WARC file");
    std::sort(files.begin(), files.end(), [](auto& a, auto& b) { return a.input.name < b.input.name; });
    return files;
  }
  if (is_named_as_page(name) && (lists_ == Lists::of_inputs || named.step != Step::operand)) {
    return {{{name}, Step::ready}};
  }

  ByteStream stream(name);
  const auto head = stream.peek(1024);
  if (is_warc(head)) {
    warc_ = std::move(stream);
    warc_name_ = name;
    last_archived_.clear();
    return {};
  }
  if (head.starts_with("PK\3\4")) throw Error("it is a spreadsheet or a ZIP archive; save it as CSV, or unpack it");
  const bool may_be_list = named.step == Step::operand && (name == "-" || lists_ == Lists::of_sites);
  if (may_be_list && !head.empty()) {
    const auto bytes = stream.peek(longest_list + 1);
    if (bytes.size() > longest_list) throw Error("it is larger than the limit of {} MB", longest_list >> 20);
    const auto text = decode_text_file(bytes);
    if (!is_markup(text) && !is_named_as_page(name) && (lists_ == Lists::of_sites || !is_json(text))) {
      return open_list(name, text);
    }
    if (const auto urls = lists_ == Lists::of_sites ? urls_in_markup(text) : ""; !urls.empty()) {
      return open_list(name, urls);
    }
  }
  return {{{.name = name, .content = Response{.status = 200, .body = std::string(stream.read(max_bytes_ + 1))}},
           Step::ready}};
}

std::optional<Input> InputStream::next() {
  while (warc_ || !waiting_.empty()) {
    auto name = warc_ ? warc_name_ : waiting_.front().input.name;
    try {
      if (warc_) {
        if (auto page = next_archived_page(*warc_, max_bytes_)) {
          last_archived_ = page->url.text();
          return Input{.name = last_archived_, .content = std::move(page)};
        }
        warc_.reset();
        continue;
      }
      auto first = std::move(waiting_.front());
      waiting_.pop_front();
      if (first.step == Step::ready) return std::move(first.input);
      auto opened = open(first);
      waiting_.insert(waiting_.begin(), std::make_move_iterator(opened.begin()), std::make_move_iterator(opened.end()));
    } catch (const std::runtime_error& error) {
      const auto place = warc_ && !last_archived_.empty() ? ", after the page " + last_archived_ : "";
      warc_.reset();
      return unreadable(name == "-" ? "standard input" : name, error.what() + place);
    }
  }
  return std::nullopt;
}

Response read_saved_page(Input& input, std::size_t max_bytes, bool may_be_json) {
  if (!input.problem.empty()) throw Error("{}", input.problem);
  auto page =
      input.content ? std::move(*input.content) : Response{.status = 200, .body = read_file(input.name, max_bytes)};
  const auto refusal = [&](std::string_view why) { return Error("cannot read {}: {}", input.name, why); };
  if (page.failure) throw refusal(page.problem());
  const bool is_archived = !page.url.host.empty();
  if (is_archived) return page;
  const auto head = decode_text_file(std::string_view(page.body).substr(0, 512));
  if (page.body.size() > max_bytes) throw refusal(fmt::format("it is larger than the limit of {} MB", max_bytes >> 20));
  if (contains(head, "MIME-Version:")) throw refusal("it is an MHTML archive; save the page as HTML");
  if (contains(head, {"\0", 1}) || head.starts_with("%PDF") ||
      (!contains(page.body, "<") && !(may_be_json && is_json(head)))) {
    throw refusal(page.body.empty() ? "it is empty" : "it is no HTML page");
  }
  return page;
}

}  // namespace trawl
