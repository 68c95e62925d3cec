#include "integrate/merge/column_match.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "core/base/hash.h"
#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

// The weights of the evidence that two columns are one. They are set by hand.
constexpr double same_name = 3, same_field = 2, same_meaning = 0.8, per_shared_name = 0.7;
constexpr double per_shared_value = 1.3, per_shared_word = 0.6;
constexpr double least_evidence = 0.75;

using Hashes = std::unordered_set<std::uint64_t>;

struct Profile {
  std::vector<std::string> name;
  const Field* field = nullptr;
  std::string meaning;
  const ComparableColumn* column = nullptr;
  Hashes values, words;
};

Profile profile_of(const std::string& name, const ComparableColumn& column) {
  constexpr std::size_t most_values = 20'000;
  static const Concepts meanings("column_");
  Profile profile{.name = terms(split_identifier(name)), .column = &column};
  if (const auto said = meanings.count_in(words(split_identifier(name))); said.size() == 1) {
    profile.meaning = meanings.name(said.begin()->first);
  }
  // The same values are kept of every column, so that a sample shows what two share.
  for (const auto& cell : column.cells) {
    if (cell.empty() || (profile.values.size() >= most_values && stable_hash(cell) % 64 != 0)) continue;
    if (!profile.values.insert(stable_hash(cell)).second || profile.words.size() >= most_values) continue;
    for (const auto word : split(cell, " ")) profile.words.insert(stable_hash(word));
  }
  return profile;
}

double overlap(const Hashes& a, const Hashes& b) {
  const auto shared = static_cast<double>(std::ranges::count_if(a, [&](auto hash) { return b.contains(hash); }));
  return shared / (std::sqrt(static_cast<double>(a.size()) * static_cast<double>(b.size())) + 0.5);
}

double evidence(const Profile& a, const Profile& b) {
  if (join(a.name, "") == join(b.name, "")) return same_name;
  if (a.field && b.field) return a.field == b.field ? same_field : 0;
  if (a.column->is_isbn && b.column->is_isbn) return same_field;
  if (a.column->kind != b.column->kind || a.values.empty() || b.values.empty()) return 0;
  if (!a.meaning.empty() && !b.meaning.empty() && a.meaning != b.meaning) return 0;
  const auto shared = std::ranges::count_if(a.name, [&](auto& term) { return std::ranges::count(b.name, term) > 0; });
  const double by_name =
      per_shared_name * static_cast<double>(shared) / static_cast<double>(std::max(a.name.size(), b.name.size())) +
      same_meaning * (!a.meaning.empty() && a.meaning == b.meaning);
  const bool is_text = a.column->kind == Sheet::Kind::text;
  // Any two columns of small numbers or of years share their values.
  const double telling = is_text || by_name > 0 || a.column->kind == Sheet::Kind::code ? 1 : 0.5;
  return by_name + telling * per_shared_value * overlap(a.values, b.values) +
         (is_text ? per_shared_word * overlap(a.words, b.words) + 0.25 : 0);
}

}  // namespace

const Field* field_headed(const Pack& pack, const LabelReader& labels, const std::string& heading) {
  if (const Field* field = pack.field(field_name_of(split_identifier(heading)))) return field;
  const auto namings = labels.read(split_identifier(heading));
  return !namings.empty() && namings.front().share > 0.99 ? &pack.fields[namings.front().field] : nullptr;
}

std::vector<CommonColumn> match_columns(const std::vector<TableFile>& tables,
                                        const std::vector<std::vector<ComparableColumn>>& columns, const Pack* pack) {
  const auto labels = pack ? std::make_unique<LabelReader>(*pack) : nullptr;
  std::vector<CommonColumn> common;
  std::vector<Profile> firsts;
  for (std::size_t table = 0; table < tables.size(); ++table) {
    const auto& names = tables[table].columns;
    std::vector<Profile> own;
    std::vector<std::tuple<double, std::size_t, std::size_t>> ballots;
    for (std::size_t place = 0; place < names.size(); ++place) {
      own.push_back(profile_of(names[place], columns[table][place]));
      if (pack) own.back().field = field_headed(*pack, *labels, names[place]);
      for (std::size_t known = 0; known < firsts.size(); ++known) {
        ballots.emplace_back(-evidence(own.back(), firsts[known]), known, place);
      }
    }
    std::sort(ballots.begin(), ballots.end());
    std::vector<bool> is_placed(names.size());
    for (const auto& [lack, known, place] : ballots) {
      if (-lack < least_evidence || is_placed[place] || common[known].places[table]) continue;
      common[known].places[table] = place;
      is_placed[place] = true;
    }
    for (std::size_t place = 0; place < names.size(); ++place) {
      if (is_placed[place]) continue;
      auto name = own[place].field ? own[place].field->name : names[place];
      for (auto other = names[place]; std::ranges::count(common, name, &CommonColumn::name) > 0; other += '_') {
        name = other;
      }
      common.push_back({name, std::vector<std::optional<std::size_t>>(tables.size())});
      common.back().places[table] = place;
      firsts.push_back(std::move(own[place]));
    }
  }
  return common;
}

}  // namespace trawl
