#include "core/domain/label_reader.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/characters.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::size_t longest_label = 300;

std::string without_remarks(std::string_view label) {
  static const RE2 remark(R"(\([^)]*\)?|\[[^\]]*\]?|（[^）]*）?)");
  std::string plain(label.substr(0, longest_label));
  RE2::GlobalReplace(&plain, remark, " ");
  return plain;
}

std::vector<std::string> stems_of(std::vector<std::string> spelled) {
  for (auto& word : spelled) word = stem(word);
  return spelled;
}

void mark(const std::vector<Phrases::Match>& matches, std::vector<bool>& marks) {
  for (const auto& match : matches) std::fill_n(marks.begin() + static_cast<long>(match.start), match.length, true);
}

std::vector<bool> fillers_in(const std::vector<std::string>& said) {
  std::vector<bool> is_filler(said.size());
  mark(lexicon("label_filler").find(said), is_filler);
  for (std::size_t place = 0; place < said.size(); ++place) {
    if (is_digit(said[place].front())) is_filler[place] = true;
  }
  return is_filler;
}

}  // namespace

std::vector<std::string> telling_words(std::string_view label) {
  auto spelled = words(without_remarks(label));
  if (spelled.empty()) spelled = words(label.substr(0, longest_label));
  const auto is_filler = fillers_in(stems_of(spelled));
  std::vector<std::string> telling;
  for (std::size_t place = 0; place < spelled.size(); ++place) {
    if (!is_filler[place]) telling.push_back(spelled[place]);
  }
  return telling.empty() ? spelled : telling;
}

std::vector<std::string> telling_terms(std::string_view label) { return stems_of(telling_words(label)); }

std::string wording_of_name(std::string_view control_name) {
  auto said = words(split_identifier(control_name.substr(control_name.find_last_of("$.") + 1)));
  std::erase_if(said,
                [](const std::string& word) { return is_digit(word.front()) || lexicon("name_noise").include(word); });
  return join(said, " ");
}

std::string field_name_of(std::string_view wording) {
  constexpr std::size_t longest = 40;
  std::string name;
  bool follows_chinese = false;
  for (const auto& word : words(wording)) {
    if (name.size() + word.size() > longest) break;
    if (name.empty() && is_digit(word.front())) continue;
    name += (name.empty() || (follows_chinese && has_chinese(word)) ? "" : "_") + word;
    follows_chinese = has_chinese(word);
  }
  // Folding would make 着者 of 著者.
  for_each_character(wording.substr(0, longest_label), [&](char32_t, std::string_view own) {
    if (has_chinese(own)) name = replace_all(name, to_simplified(own), own);
  });
  return name;
}

LabelReader::LabelReader(const Pack& pack) : pack_(pack), labels_(pack.field_labels()), keywords_(pack.keywords) {
  for (std::size_t field = 0; field < pack.fields.size(); ++field) {
    for (const auto& label : pack.fields[field].labels) spellings_.emplace(field, join(words(label), " "));
  }
}

std::vector<LabelReader::Naming> LabelReader::read(std::string_view label) const {
  const auto plain = without_remarks(label);
  auto namings = read_plain(plain);
  if (!namings.empty() || plain.size() == label.size()) return namings;
  return read_plain(label.substr(0, longest_label));
}

std::vector<LabelReader::Naming> LabelReader::read_plain(std::string_view text) const {
  const auto spelled = words(split_identifier(text));
  const auto said = stems_of(spelled);
  auto matches = labels_.find(said);
  if (matches.empty()) return {};

  auto is_idle = fillers_in(said);
  mark(keywords_.find(said), is_idle);
  const auto idle = [&](const Phrases::Match& match) {
    const auto first = is_idle.begin() + static_cast<long>(match.start);
    return std::all_of(first, first + static_cast<long>(match.length), std::identity());
  };
  const auto is_weak = [&](const Phrases::Match& match) {
    return idle(match) || pack_.fields[match.id].name == keyword_field;
  };
  // "Keyword in title" asks for a title, and the "to" of a sentence for nothing.
  if (!std::all_of(matches.begin(), matches.end(), is_weak)) {
    for (const auto& match : matches) {
      if (is_weak(match)) mark({match}, is_idle);
    }
    std::erase_if(matches, idle);
  } else if (std::count(is_idle.begin(), is_idle.end(), false) > 0) {
    std::erase_if(matches, [&](auto& match) { return idle(match) && match.start > 0; });
  }

  std::vector<bool> counts(said.size());
  std::transform(is_idle.begin(), is_idle.end(), counts.begin(), std::logical_not());
  mark(matches, counts);
  const auto telling = static_cast<double>(std::count(counts.begin(), counts.end(), true));
  std::vector<Naming> namings;
  for (const auto& match : matches) {
    auto own = std::find_if(namings.begin(), namings.end(), [&](auto& naming) { return naming.field == match.id; });
    if (own == namings.end()) {
      const auto rivals =
          std::count_if(matches.begin(), matches.end(), [&](auto& other) { return other.start == match.start; });
      const bool is_literal =
          spellings_.contains({match.id, join(std::span(spelled).subspan(match.start, match.length), " ")});
      const double bonus =
          0.15 * (match.start == matches.front().start) + 0.05 * (rivals == 1) + 0.05 * is_literal - 0.1 * idle(match);
      own = namings.insert(own, {match.id, 0, bonus});
    }
    own->share += static_cast<double>(match.length) / telling;
    own->strength += static_cast<double>(match.length) / telling;
  }
  std::sort(namings.begin(), namings.end(),
            [](auto& a, auto& b) { return std::pair(b.strength, a.field) < std::pair(a.strength, b.field); });
  return namings;
}

}  // namespace trawl
