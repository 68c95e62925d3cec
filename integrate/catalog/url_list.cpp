#include "integrate/catalog/url_list.h"

#include <re2/re2.h>
#include <algorithm>
#include <array>
#include <vector>

#include "core/base/error.h"
#include "core/input/byte_stream.h"
#include "core/text/ascii.h"
#include "core/text/encoding.h"

namespace trawl {
namespace {

constexpr auto nowhere = std::string_view::npos;

constexpr std::size_t batch = 48;

bool ends_url(char c) { return c == ' ' || c == '"' || c == '\t' || c == '\r'; }

std::string_view word_at(std::string_view text) {
  return text.substr(0, static_cast<std::size_t>(std::ranges::find_if(text, ends_url) - text.begin()));
}

/// A name with a dot and a last part of letters, perhaps with a port and a path.
bool is_bare_address(std::string_view word) {
  const auto host = cut(cut(word, '/').first, ':').first;
  const auto dot = host.rfind('.');
  return dot != nowhere && dot > 0 && host.size() - dot > 2 && std::ranges::none_of(host.substr(dot + 1), is_digit) &&
         !contains(host, "@");
}

class LineReader {
 public:
  LineReader(const std::string& site, UrlListCounts& counts) : site_(site), counts_(counts) {}

  /// "" if it has none. The view lasts for a batch.
  std::string_view url_in(std::string_view line) {
    if (line.starts_with('{')) return in_json(line);
    // What follows a logged request is the referrer, which is not what was asked for.
    if (const auto request = line.find("] \""); request != nowhere) return requested(line, line.substr(request + 3));
    if (const auto mark = line.find("://"); mark != nowhere) {
      auto start = mark;
      while (start > 0 && is_letter(line[start - 1])) --start;
      auto url = word_at(line.substr(start));
      // In a table, the next separator ends it.
      const char before = start > 0 ? line[start - 1] : separator_;
      if (before == ',' || before == ';' || before == '|') url = cut(url, before).first;
      return url;
    }
    if (const auto tunnel = line.find(" CONNECT "); tunnel != nowhere) return word_at(line.substr(tunnel + 9));
    for (const auto cell : split(line, " \t,;|\"\r")) {
      if (is_bare_address(cell)) return cell;
    }
    if (const auto separator = line.find_first_of(",;|"); separator != nowhere && counts_.urls == 0) {
      separator_ = line[separator];
    }
    counts_.without_url += counts_.urls > 0 && line.find_first_not_of(" \t\r,;") != nowhere;
    return {};
  }

 private:
  std::string_view in_json(std::string_view line) {
    static const RE2 member(R"re((?i)"url" ?: ?"(https?:[^"]*)")re");
    std::string url;
    if (!RE2::PartialMatch(line, member, &url)) {
      throw Error("a line of JSON has to have the whole address as its \"url\"");
    }
    return urls_[static_cast<std::size_t>(counts_.urls) % batch] = replace_all(url, "\\/", "/");
  }

  std::string_view requested(std::string_view line, std::string_view request) {
    const auto target = word_at(cut(cut(request, '"').first, ' ').second);
    counts_.without_url += target.empty();
    if (!target.starts_with('/')) return target;
    // Apache's vhost_combined has the host before the client, which makes four words before the time.
    const auto before_time = line.substr(0, line.find('['));
    const auto host = site_.empty() && std::ranges::count(before_time, ' ') > 3 ? word_at(line) : site_;
    counts_.without_host += host.empty();
    return host.empty() ? host : urls_[static_cast<std::size_t>(counts_.urls) % batch].assign(host).append(target);
  }

  std::string_view site_;
  UrlListCounts& counts_;
  std::array<std::string, batch> urls_;
  char separator_ = ' ';  // That of a header.
};

}  // namespace

void read_url_list(const std::string& path, const std::string& site, UrlListCounts& counts, const OnUrls& on_urls) {
  constexpr std::size_t block = 1 << 18;
  LineReader reader(site, counts);
  std::vector<std::string_view> urls;
  char line_end = '\n';
  const auto read_lines = [&](std::string_view text) {
    while (!text.empty()) {
      const auto [line, rest] = cut(text, line_end);
      if (line.starts_with("#Fields:")) {
        throw Error("{} is a W3C extended log, which is not read; give a list of its URLs", path);
      }
      text = rest;
      const auto url = line.starts_with('#') ? std::string_view() : reader.url_in(line);
      counts.urls += !url.empty();
      if (!url.empty()) urls.push_back(url);
      if (urls.size() < batch && !text.empty()) continue;
      on_urls(urls);
      urls.clear();
    }
  };
  std::optional<ByteStream> bytes;
  const auto peek = [&](std::size_t count) {
    try {
      if (!bytes) bytes.emplace(path);
      return bytes->peek(count);
    } catch (const Error& error) {
      throw Error("cannot read {}: {}", path, error.what());
    }
  };
  // Notepad and Excel write UTF-16, and never much of it.
  if (peek(2) == "\xFF\xFE" || peek(2) == "\xFE\xFF") return read_lines(decode_text_file(peek(std::size_t{1} << 28)));
  if (peek(3) == "\xEF\xBB\xBF") bytes->skip(3);
  if (!contains(peek(block), "\n")) line_end = '\r';
  for (auto text = peek(block); !text.empty(); text = peek(block)) {
    const auto end = text.size() < block ? text.size() : text.rfind(line_end) + 1;
    if (end == 0) throw Error("{} has a line of over {} KB", path, block >> 10);
    read_lines(text.substr(0, end));
    bytes->skip(end);
  }
}

}  // namespace trawl
