#pragma once

#include <deque>

#include "core/input/byte_stream.h"
#include "core/input/site_list.h"
#include "core/net/http.h"

namespace trawl {

/// One page to read: live at `url`, or else saved.
struct Input {
  std::string name;  ///< The URL or path, as given.
  std::optional<Url> url;
  bool is_listed = false;           ///< A list gave its URL.
  std::string json;                 ///< The line that gave it, in a list of JSON Lines.
  std::optional<Response> content;  ///< Of a page from an archive or standard input.
  std::string problem;              ///< Why it cannot be read, with its name; or "".
};

/// What the lines of a list are taken for.
enum class Lists : std::uint8_t {
  of_inputs,  ///< Each is a URL or a path.
  of_sites,   ///< Each is a path, or else is read by `SiteListReader`. An operand may then be a bare host.
};

/// Opens operands as they are reached: folders in order of name, WARC files page by page, lists, and `-`.
/// For one thread at a time.
class InputStream {
 public:
  InputStream(const std::vector<std::string>& operands, Lists lists, std::size_t max_bytes);

  /// Nothing at the end. It may wait for a file or a pipe.
  std::optional<Input> next();

 private:
  enum class Step : std::uint8_t { operand, listed, ready };
  struct Waiting {
    Input input;
    Step step;
  };
  std::vector<Waiting> open(const Waiting& named);
  std::vector<Waiting> open_list(const std::string& name, std::string_view text) const;

  Lists lists_;
  std::size_t max_bytes_;
  std::deque<Waiting> waiting_;
  std::optional<ByteStream> warc_;
  std::string warc_name_, last_archived_;
};

/// A saved page, as if a server had sent it. Throws an `Error` if it cannot be read or is no web page.
Response read_saved_page(Input& input, std::size_t max_bytes, bool may_be_json = false);

}  // namespace trawl
