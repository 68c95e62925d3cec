#include "classify/topics/samples.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/domain/lexicon.h"
#include "core/html/parser.h"
#include "core/input/table_file.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/article/article.h"

namespace trawl {
namespace {

std::vector<std::size_t> columns_called(const TableFile& table, const char* kind) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < table.columns.size(); ++place) {
    if (lexicon(kind).include(table.columns[place])) places.push_back(place);
  }
  if (places.empty()) {
    throw Error("{} has no column \"{}\"; it has {}", table.name, contains(kind, "text") ? "text" : "topic",
                join(table.columns, ", "));
  }
  return places;
}

std::vector<std::string> texts_in(const TableFile& table) {
  const auto places = columns_called(table, "text_column");
  std::vector<std::string> texts;
  for (const auto& row : table.rows) {
    auto& text = texts.emplace_back();
    for (const auto place : places) text.append(text.empty() ? "" : " ").append(row[place]);
  }
  return texts;
}

std::vector<TopicSample> read_folder(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(
           folder, std::filesystem::directory_options::follow_directory_symlink)) {
    const auto own = entry.path().lexically_relative(folder);
    const auto is_hidden = [](auto& part) {
      return part.string().starts_with('.') || part == "__MACOSX" || part == "Thumbs.db" || part == "desktop.ini";
    };
    if (entry.is_regular_file() && own.has_parent_path() && std::none_of(own.begin(), own.end(), is_hidden)) {
      files.push_back(own);
    }
  }
  if (files.empty()) throw Error("{} has no samples; it needs a folder of files for each topic", folder.string());
  std::ranges::sort(files);
  std::vector<TopicSample> samples;
  for (const auto& file : files) {
    const auto bytes = read_file(folder / file);
    const auto ending = to_lower(file.extension().string());
    const bool is_page = contains(ending, "htm") || ending == ".wml";
    auto text = is_page ? topic_text(parse_html(bytes)) : decode_page(bytes, "").markup;
    if (text.find('\0') != std::string::npos) {
      throw Error("{} is neither text nor a web page", (folder / file).string());
    }
    samples.push_back({std::move(text), file.begin()->string()});
  }
  return samples;
}

}  // namespace

std::vector<TopicSample> read_samples(const std::string& path) {
  if (std::filesystem::is_directory(path)) return read_folder(path);
  const auto table = read_table(path);
  auto texts = texts_in(table);
  const auto labels = columns_called(table, "category_column");
  const auto named =
      std::ranges::find_if(labels, [&](auto place) { return equals_ignoring_case(table.columns[place], "topic"); });
  std::map<std::string, std::string> spellings;
  std::vector<TopicSample> samples;
  for (std::size_t row = 0; row < texts.size(); ++row) {
    const auto topic = collapse_space(table.rows[row][named == labels.end() ? labels.front() : *named]);
    if (topic.empty()) throw Error("{}:{}: it has no topic", path, table.lines[row]);
    samples.push_back({std::move(texts[row]), spellings.try_emplace(to_lower(topic), topic).first->second});
  }
  return samples;
}

std::vector<std::string> read_texts(const std::string& path) { return texts_in(read_table(path)); }

std::string topic_text(std::string_view title, std::string_view description, std::string_view text) {
  return fmt::format("{0} {0} {1} {2}", title, description, text);
}

std::string topic_text(const Document& page) {
  const auto article = read_article(page);
  return topic_text(article.title, article.description, article.text);
}

}  // namespace trawl
