#include "extract/records/titled_records.h"

#include <algorithm>

#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/text/ascii.h"
#include "core/text/words.h"
#include "extract/records/annotation.h"
#include "extract/records/wrapping.h"

namespace trawl {
namespace {

struct NamedPiece {
  const Piece* piece;
  const Field* field;  ///< Null if its column has no name.
};

constexpr std::size_t shortest_prose = 140;

bool is_in(const Match& match, const Piece& piece) {
  return piece.nodes.holds(match.node) && contains(piece.text, match.text);
}

/// Where the remarks that end a title begin: "Emma (DVD, 1996)", "Emma - Paperback".
std::size_t end_of_title(const Piece& piece, std::span<const Match> matches) {
  static const RE2 remark(R"(^(.+?) ?(?:[(\[（]([^()\[\]（]*)[)\]）]?| - ([^-]{1,20}))$)");
  re2::StringPiece title(piece.text);
  for (re2::StringPiece rest, inside, after; RE2::FullMatch(title, remark, &rest, &inside, &after); title = rest) {
    const std::string_view own = inside.empty() ? after : inside;
    std::size_t matched = 0;
    for (const auto& match : matches) {
      matched += piece.nodes.holds(match.node) && contains(own, match.text) ? match.text.size() : 0;
    }
    if (matched == 0 || 2 * matched < own.size()) break;
  }
  return title.size();
}

class TitledRecord {
 public:
  TitledRecord(const FieldMatcher& matcher, std::span<const Match> matches, const std::vector<NamedPiece>& pieces)
      : pack_(matcher.pack()), captions_(matcher.captions()), matches_(matches), pieces_(pieces) {}

  /// The best matches of each field: in its own column before any other, and in a title or in prose only for want of
  /// any.
  void add_matches(std::vector<Match>& kept) const {
    std::map<const Field*, int> best;
    for (const auto& match : matches_) best[match.field] = std::max(best[match.field], standing(match));
    for (const auto& match : matches_) {
      const int own = standing(match);
      if (own > 0 && (own == best[match.field] || (match.field->type == FieldType::money && own > 1))) {
        kept.push_back(match);
      }
    }
  }

  void add_columns(const Formats& formats, Record& record) const {
    std::set<const Field*> done;
    for (const auto& [piece, field] : pieces_) {
      const bool is_text = field && field->type == FieldType::text;
      // "Our price: 24.43" may lack the sign that the list price has.
      const bool is_asked_price = field && field->type == FieldType::money && read_currency(piece->text).empty() &&
                                  lexicon("price_asked").occur_in(piece->caption);
      if (!field || lexicon("no_value").include(piece->text) ||
          (!is_text && !is_asked_price && record.fields.contains(field->name)) || !done.insert(field).second) {
        continue;
      }
      if (field->type == FieldType::money &&
          (lexicon("price_aside").occur_in(piece->caption) || piece->text.size() > 20)) {
        continue;
      }
      if (auto value =
              read_value(*field, is_text ? wording_of(*piece, *field) : formats.settle(field->type, piece->text))) {
        // "Published 1989" has no publisher.
        if (is_text && field->name != pack_.title && value->text != piece->text && captions_.include(value->text)) {
          continue;
        }
        value->raw = piece->text;
        record.fields[field->name] = std::move(*value);
      }
    }
    for (const auto& field : pack_.fields) {
      if (!field.follows.empty() && !record.fields.contains(field.name)) add_follower(field, record);
    }
  }

 private:
  int standing(const Match& match) const {
    const auto holder =
        std::find_if(pieces_.begin(), pieces_.end(), [&](auto& own) { return is_in(match, *own.piece); });
    if (holder == pieces_.end()) return 3;
    const auto& [piece, field] = *holder;
    if (field == match.field) return 4;
    if (lexicon("other_offer").occur_in(piece->caption) ||
        (match.field->notation == Notation::year && lexicon("upkeep_date").occur_in(piece->caption))) {
      return 0;
    }
    if (field && field->name == pack_.title) {
      // "1984" is a title, and "2019 Toyota Camry" has a year.
      const bool is_remark = piece->text.rfind(match.text) >= end_of_title(*piece, matches_);
      const bool is_of_codes =
          std::any_of(pack_.fields.begin(), pack_.fields.end(), [](auto& own) { return !own.follows.empty(); });
      return is_remark || is_of_codes ? 3 : match.field->list || match.field->notation == Notation::year ? 0 : 1;
    }
    if (piece->text.size() > shortest_prose && piece->text.find(match.text) > shortest_prose / 2) {
      return match.field->type == FieldType::code ? 2 : match.field->list ? 0 : 1;
    }
    return piece->link != no_node && match.field->list ? 2 : 3;
  }

  /// Up to where another field's value begins: "Penguin, 2003".
  std::string wording_of(const Piece& piece, const Field& field) const {
    static const RE2 edges(R"(^\d{1,3}[.)] +|^"|"$| (?:编?著|[主]?编)[\s,;/]*$|[\s,;:/(\[©-]+$)");
    std::size_t end = field.name == pack_.title ? end_of_title(piece, matches_) : piece.text.size();
    for (const auto& match :
         field.name == pack_.title || piece.text.size() > shortest_prose ? std::span<const Match>() : matches_) {
      if (!is_in(match, piece) || match.field->type == FieldType::text) continue;
      auto start = piece.text.find(match.text);
      while (start > 0 && (is_digit(piece.text[start - 1]) || piece.text[start - 1] == '/')) --start;
      if (start > 0) end = std::min(end, std::min(start, piece.text.find(" (")));
    }
    auto text = piece.text.substr(0, end);
    RE2::GlobalReplace(&text, edges, "");
    static const RE2 sentence_end(R"(\pL{4}\.$)");
    static const RE2 short_form(R"(\b(?:Corp|Bros|Univ|Publ|Assn|Dept)\.$)");
    if (field.name == pack_.byline && RE2::PartialMatch(text, sentence_end) && !RE2::PartialMatch(text, short_form)) {
      text.pop_back();
    }
    return text;
  }

  /// What stands after the other field's value, in its piece or else in the next.
  void add_follower(const Field& field, Record& record) const {
    const auto leader = record.fields.find(field.follows);
    if (leader == record.fields.end()) return;
    const auto& raw = leader->second.raw;
    for (auto own = pieces_.begin(); own != pieces_.end(); ++own) {
      const auto place = own->piece->text.find(raw);
      if (place == std::string::npos) continue;
      std::string rest(trim(std::string_view(own->piece->text).substr(place + raw.size())));
      if (rest.empty() && own + 1 != pieces_.end() && !own[1].field) {
        record.fields[field.name] = text_value(own[1].piece->text, own[1].piece->text);
        return;
      }
      static const RE2 name(R"(^\s*([^\s,;(|$]+(?: [A-Z](?: |$)| \d$)?))");
      if (std::string text; RE2::PartialMatch(rest, name, &text)) {
        record.fields[field.name] = text_value(std::string(trim(text)), rest);
      }
      return;
    }
  }

  const Pack& pack_;
  const Phrases& captions_;
  std::span<const Match> matches_;
  const std::vector<NamedPiece>& pieces_;
};

}  // namespace

TitledRecords annotate_titled(const Document& page, const FieldMatcher& matcher, std::span<const Match> matches,
                              const std::vector<Stretch>& stretches, const Expectation& expected) {
  const Pack& pack = matcher.pack();
  const auto columns = align_columns(page, stretches, &matcher.captions());
  const auto fields = name_columns(page, matcher, columns, stretches, expected);
  std::vector<std::vector<NamedPiece>> pieces(stretches.size());
  for (std::size_t column = 0; column < columns.size(); ++column) {
    for (const auto& cell : columns[column].cells) pieces[cell.record].push_back({&cell.piece, fields[column]});
  }
  std::vector<TitledRecord> readers;
  std::vector<Match> kept;
  for (std::size_t index = 0; index < stretches.size(); ++index) {
    std::stable_sort(pieces[index].begin(), pieces[index].end(),
                     [](auto& a, auto& b) { return a.piece->nodes.first < b.piece->nodes.first; });
    readers.emplace_back(matcher, matches_in(matches, stretches[index]), pieces[index]).add_matches(kept);
  }
  Annotator annotator(page, pack, kept, stretches);
  TitledRecords records;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (fields[column]) records.fields.try_emplace(place_of(page, stretches, columns[column]), fields[column]->name);
  }
  for (std::size_t index = 0; index < stretches.size(); ++index) {
    for (auto& record : records.by_stretch.emplace_back(annotator.annotate(stretches[index]))) {
      readers[index].add_columns(expected.formats, record);
      annotator.add_currency(record);
    }
  }
  return records;
}

}  // namespace trawl
