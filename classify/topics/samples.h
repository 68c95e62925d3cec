#pragma once

#include <string>
#include <vector>

#include "core/html/document.h"

namespace trawl {

struct TopicSample {
  std::string text, topic;
};

/// JSON Lines or CSV with a text and a topic in each row, or a folder with a folder of text or HTML files for each
/// topic. Throws an `Error` with the file and line.
std::vector<TopicSample> read_samples(const std::string& path);

/// The text of each row of such a table, which needs no topic.
std::vector<std::string> read_texts(const std::string& path);

/// What a page is classified by.
std::string topic_text(std::string_view title, std::string_view description, std::string_view text);
std::string topic_text(const Document& page);

}  // namespace trawl
