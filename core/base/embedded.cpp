#include "core/base/embedded.h"

#include "core/base/error.h"

namespace trawl {

std::string_view embedded_file(std::string_view path) {
  for (const auto& file : embedded_files()) {
    if (file.path == path) return file.content;
  }
  throw Error("this build of trawl lacks {}", path);
}

std::string_view version() { return TRAWL_VERSION; }

}  // namespace trawl
