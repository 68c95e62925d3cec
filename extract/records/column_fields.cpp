#include "extract/records/column_fields.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/records/wrapping.h"

namespace trawl {
namespace {

// The weights of the votes. They are set by hand.
constexpr double by_caption = 7, by_other_caption = -4;
constexpr double by_property = 6;
constexpr double by_class = 3.2;
constexpr double by_link = 2;
constexpr double by_shape = 2.8;
constexpr double by_list = 4;
constexpr double by_asked_words = 3;
constexpr double by_wrapper = 5;
constexpr double beside_title = 1.6;
constexpr double least_votes = 2.5;

class Poll {
 public:
  Poll(const Document& page, const FieldMatcher& matcher, const std::vector<Column>& columns,
       const std::vector<Stretch>& records)
      : page_(page),
        stretches_(records),
        pack_(matcher.pack()),
        labels_(matcher.labels()),
        columns_(columns),
        records_(records.size()),
        votes_(columns.size(), std::vector<double>(pack_.fields.size())),
        named_(columns.size()) {}

  std::vector<const Field*> run(const Expectation& expected) && {
    const auto titles = title_scores(page_, columns_, records_);
    const Field* title = pack_.field(pack_.title);
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      vote_by_words(column);
      for (const auto& field : pack_.fields) vote(column, field) += by_values(columns_[column], field, expected);
      if (const auto& known = expected.wrapper.fields; !known.empty()) {
        const auto place = known.find(place_of(page_, stretches_, columns_[column]));
        if (place != known.end() && pack_.field(place->second)) vote(column, *pack_.field(place->second)) += by_wrapper;
      }
      // Any list has a title, however plain.
      vote(column, *title) += titles[column] > 0.5               ? 1.7 + titles[column] / 1.5
                              : columns_[column].caption.empty() ? by_other_caption
                                                                 : 0;
    }
    elect({title});
    const auto chosen = static_cast<std::size_t>(std::find(named_.begin(), named_.end(), title) - named_.begin());
    if (chosen < columns_.size()) vote_beside(chosen);
    std::vector<const Field*> others;
    for (const auto& field : pack_.fields) {
      if (&field != title && field.name != keyword_field) others.push_back(&field);
    }
    elect(others);
    return std::move(named_);
  }

 private:
  double& vote(std::size_t column, const Field& field) { return votes_[column][&field - pack_.fields.data()]; }

  template <class Fits>
  static double share_of(const Column& column, Fits fits) {
    const auto sample = std::span(column.cells).first(std::min<std::size_t>(column.cells.size(), 20));
    return static_cast<double>(
               std::count_if(sample.begin(), sample.end(), [&](auto& cell) { return fits(cell.piece.text); })) /
           static_cast<double>(sample.size());
  }

  void vote_by_words(std::size_t index) {
    const auto& column = columns_[index];
    auto& votes = votes_[index];
    const auto add = [&](std::string_view wording, double weight, double least_share) {
      bool names_any = false;
      for (const auto& naming : labels_.read(wording)) {
        const auto& field = pack_.fields[naming.field];
        if (naming.share < least_share) continue;
        votes[naming.field] += weight * (least_share > 0 ? naming.strength / 1.25 : 1);
        // What a form calls "Title" may be another field than a record's own.
        if (std::count(pack_.field(pack_.title)->else_in.begin(), pack_.field(pack_.title)->else_in.end(), field.name) >
            0) {
          vote(index, *pack_.field(pack_.title)) += weight;
        }
        names_any = true;
      }
      return names_any;
    };
    if (!column.caption.empty()) {
      const auto before = votes;
      add(column.caption, by_caption - by_other_caption, 0.55);
      for (std::size_t field = 0; field < votes.size(); ++field) {
        // A heading in another language says nothing.
        if (!column.cells.front().piece.caption.empty() || votes != before) votes[field] += by_other_caption;
      }
    }
    if (pack_.money_field() && lexicon("price_asked").occur_in(column.caption)) {
      vote(index, *pack_.money_field()) += by_class;
    }
    if (column.property == "name") vote(index, *pack_.field(pack_.title)) += by_property;
    if (column.property != "name") add(split_identifier(column.property), by_property, 0.4);
    // Its own score has weighed the classes of a title.
    const double for_title = vote(index, *pack_.field(pack_.title));
    double weight = by_class;
    for (const auto marks : split(column.marks, "|")) {
      const auto said = words(marks);
      const auto is_telling = [&](const std::string& word) {
        return !lexicon("label_filler").include(word) && add(word, weight, 0);
      };
      // The last word says what it is, and those before it where: `book-author`.
      if (std::any_of(said.rbegin(), said.rend(), is_telling)) break;
      weight *= 0.9;
    }
    vote(index, *pack_.field(pack_.title)) = for_title;
    if (const NodeId link = column.cells.front().piece.link; link != no_node) {
      static const RE2 name(R"([/?&]([A-Za-z_-]{4,20})(?:[/=]|\.\w+\?))");
      std::set<std::size_t> fields;
      re2::StringPiece rest(page_.attribute(link, "href"));
      for (std::string word; RE2::FindAndConsume(&rest, name, &word);) {
        for (const auto& naming : labels_.read(word)) fields.insert(naming.field);
      }
      for (const std::size_t field : fields) {
        votes[field] += pack_.fields[field].type == FieldType::text ? by_link / static_cast<double>(fields.size()) : 0;
      }
    }
  }

  double by_values(const Column& column, const Field& field, const Expectation& expected) const {
    constexpr double impossible = -100;
    if (column.is_command() || lexicon("other_offer").occur_in(column.caption) ||
        share_of(column, [&](auto& text) {
          return read_value(field, expected.formats.settle(field.type, text)).has_value();
        }) < 0.5) {
      return impossible;
    }
    if (field.type == FieldType::text &&
        share_of(column, [](auto& text) { return text.size() < 10 && !read_currency(text).empty(); }) > 0.5) {
      return impossible;
    }
    if (field.type == FieldType::number &&
        share_of(column, [](auto& text) { return text.size() < 14 && !read_currency(text).empty(); }) > 0.5) {
      return impossible;
    }
    const bool is_full = 2 * column.cells.size() > records_;
    double votes = 0;
    if (field.shape && is_full && field.name != pack_.byline) {
      votes += by_shape * std::min(1.0, 3 * share_of(column, [&](auto& text) {
                                          return text.size() < 80 && RE2::PartialMatch(text, *field.shape);
                                        }));
    }
    if (field.list && is_full) {
      votes += by_list * share_of(column, [&](auto& text) {
                 return !field.list->resolve_listed(text).empty() && field.list->count_other_words(text) <= 1 &&
                        text.size() > 2;
               });
    }
    if (const auto words = expected.asked.find(field.name); words != expected.asked.end() && is_full) {
      votes += by_asked_words *
               share_of(column, [&](auto& text) { return text.size() < 200 && has_all_words(text, words->second); });
    }
    return votes;
  }

  /// Who made a thing stands next to its title.
  void vote_beside(std::size_t title) {
    const Field* byline = pack_.field(pack_.byline);
    if (!byline) return;
    const auto fits = [&](const std::string& text) {
      static const RE2 code(R"([A-Z]+[ -]?\d{2,}[\w-]*|\PL+)");
      return text.size() < 100 && !RE2::FullMatch(text, code) &&
             (!byline->shape || RE2::PartialMatch(text, *byline->shape)) && !lexicon("record_action").include(text) &&
             std::none_of(
                 pack_.fields.begin(), pack_.fields.end(),
                 [&](auto& field) {
                   return field.list
                              ? !field.list->resolve_listed(text).empty() && field.list->count_other_words(text) <= 1
                              : &field != byline && field.shape && RE2::PartialMatch(text, *field.shape);
                 });
    };
    for (const int direction : {1, -1}) {
      double weight = beside_title * (direction > 0 ? 1 : 0.9);
      for (auto index = title + direction; index < columns_.size() && weight > 0.5; index += direction) {
        const auto& column = columns_[index];
        const double share = 2 * column.cells.size() > records_ && column.caption.empty() && !column.is_command()
                                 ? share_of(column, fits)
                                 : 0;
        if (share < 0.6) continue;
        vote(index, *byline) +=
            weight + share * (column.variety() * static_cast<double>(column.cells.size()) > 1.5 ? 1.6 : 1);
        weight /= 2;
      }
    }
  }

  /// A field takes further columns only for the records that its best one lacks.
  void elect(const std::vector<const Field*>& fields) {
    std::vector<std::tuple<double, std::size_t, const Field*>> ballots;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      const double fullness = static_cast<double>(columns_[column].cells.size()) / static_cast<double>(records_);
      const double best = *std::max_element(votes_[column].begin(), votes_[column].end());
      for (const Field* field : fields) {
        if (const double own = vote(column, *field); own >= least_votes && own > best - 2) {
          ballots.emplace_back(own + fullness, column, field);
        }
      }
    }
    std::stable_sort(ballots.begin(), ballots.end(), [](auto& a, auto& b) { return std::get<0>(a) > std::get<0>(b); });
    std::map<const Field*, std::set<std::size_t>> filled;
    for (const auto& [votes, column, field] : ballots) {
      const auto& cells = columns_[column].cells;
      auto& records = filled[field];
      const auto shared =
          std::count_if(cells.begin(), cells.end(), [&](auto& cell) { return records.contains(cell.record); });
      if (named_[column] || 3 * shared > std::ssize(cells)) continue;
      named_[column] = field;
      for (const auto& cell : cells) records.insert(cell.record);
    }
  }

  const Document& page_;
  const std::vector<Stretch>& stretches_;
  const Pack& pack_;
  const LabelReader& labels_;
  const std::vector<Column>& columns_;
  std::size_t records_;
  std::vector<std::vector<double>> votes_;  // By column and field.
  std::vector<const Field*> named_;
};

}  // namespace

std::vector<const Field*> name_columns(const Document& page, const FieldMatcher& matcher,
                                       const std::vector<Column>& columns, const std::vector<Stretch>& records,
                                       const Expectation& expected) {
  return Poll(page, matcher, columns, records).run(expected);
}

}  // namespace trawl
