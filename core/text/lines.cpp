#include "core/text/lines.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/text/ascii.h"
#include "core/text/encoding.h"

namespace trawl {

void for_each_line(const std::filesystem::path& path, const std::function<void(std::string_view)>& read) {
  const auto text = decode_text_file(read_file(path));
  std::string_view rest = text;
  for (int number = 1; !rest.empty(); ++number) {
    const auto [line, later] = cut(rest, '\n');
    rest = later;
    try {
      if (!trim(line).empty()) read(line);
    } catch (const std::exception& error) {
      throw Error("{}:{}: {}", path.string(), number, error.what());
    }
  }
}

}  // namespace trawl
