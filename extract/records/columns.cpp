#include "extract/records/columns.h"

#include <unordered_map>

#include "core/base/hash.h"
#include "core/text/words.h"

namespace trawl {
namespace {

class Aligner {
 public:
  explicit Aligner(const Document& page) : page_(page) {}

  /// Each step of a path is a tag and its rank among the siblings with that tag.
  void read(Stretch siblings, std::uint64_t above, Fields& fields) {
    std::unordered_map<std::string_view, std::uint64_t> ranks;
    for (NodeId node = siblings.first; node < siblings.end; node = page_.end(node)) {
      const bool is_text = page_.tag(node) == Tag::text;
      const auto text = is_text ? collapse_space(page_.text(node)) : "";
      if (page_.is_hidden(node) || page_.tag(node) == Tag::select || (is_text && text.empty())) continue;
      const auto path = stable_hash(page_.name(node), above * 31 + ++ranks[page_.name(node)]);
      if (is_text) {
        const auto column = columns_.try_emplace(path, columns_.size() + 1).first->second;
        fields[fmt::format("field_{}", column)] = text_value(text, text);
      }
      read({node + 1, page_.end(node)}, path, fields);
    }
  }

 private:
  const Document& page_;
  std::unordered_map<std::uint64_t, std::size_t> columns_;
};

}  // namespace

std::vector<Fields> align_columns(const Document& page, const std::vector<Stretch>& records) {
  Aligner aligner(page);
  std::vector<Fields> table(records.size());
  for (std::size_t index = 0; index < records.size(); ++index) aligner.read(records[index], 0, table[index]);
  return table;
}

}  // namespace trawl
