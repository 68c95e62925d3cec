#pragma once

#include <nlohmann/json.hpp>

#include "core/text/ascii.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace trawl {

using Json = nlohmann::json;

/// Runs the program in a folder of its own.
class TrawlTest : public testing::Test {
 protected:
  Running start(Words words, const Words& variables = {}, std::string_view input = {}) const {
    words.insert(words.begin(), built("trawl"));
    return Running(words, folder.path(), variables, input);
  }

  Finished trawl(Words words, const Words& variables = {}, std::string_view input = {}) const {
    return start(std::move(words), variables, input).finish();
  }

  /// `words`, for the airfares of sites on loopback, without waiting.
  static Words on_loopback(Words words) {
    words.insert(words.end(),
                 {"--domain", "airfares", "--allow-private", "--only-hosts", "*.localhost", "--delay", "0", "--json"});
    return words;
  }

  static std::vector<Json> lines_of(const Finished& finished, std::string_view type = {}) {
    std::vector<Json> lines;
    for (const auto text : split(finished.out, "\n")) {
      if (auto line = Json::parse(text); type.empty() || line.at("type") == type) lines.push_back(std::move(line));
    }
    return lines;
  }

  static Words values_of(const std::vector<Json>& lines, const char* key) {
    Words values;
    for (const auto& line : lines) values.push_back(line.at(key));
    return values;
  }

  TemporaryFolder folder;
};

}  // namespace trawl
