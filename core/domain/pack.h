#pragma once

#include <map>

#include "core/base/names.h"
#include "core/domain/value.h"
#include "core/domain/value_list.h"
#include "core/url/url.h"

/// All that trawl knows of a domain. docs/packs.md describes the file, key by key.
namespace trawl {

enum class FieldType : std::uint8_t { text, number, money, date, time, list, code };
inline constexpr auto field_type_names = names_of<FieldType>("text", "number", "money", "date", "time", "list", "code");

/// A narrower kind of number or code.
enum class Notation : std::uint8_t { plain, year, isbn };

/// Every pack has this field: words to be found anywhere in a record.
inline const std::string keyword_field = "keyword";

/// Which of several matches in one record is the field's value.
enum class Take : std::uint8_t { first, last, all };
inline constexpr auto take_names = names_of<Take>("first", "last", "all");

/// Phrases by language code.
using ByLanguage = std::map<std::string, std::vector<std::string>>;
std::vector<std::string> in_all_languages(const ByLanguage& phrases);

struct Pattern {
  std::shared_ptr<const RE2> regex;   ///< Its first group is the value, if it has one.
  std::string value;                  ///< If not empty, the value of every match.
  std::shared_ptr<const RE2> unless;  ///< If not null, what a match may not hold.
  std::string place;                  ///< `file:line`.
  std::size_t examples = 0;
};

/// A value that follows from which other fields a query gives.
struct Implication {
  std::string if_given;  ///< "" for always.
  std::string value;
};

struct Field {
  std::string name;
  FieldType type = FieldType::text;
  Notation notation = Notation::plain;
  bool is_common = false;  ///< It is one of the shared fields, and so says little of a form's domain.
  std::shared_ptr<const ValueList> list;
  std::vector<std::string> labels;
  std::vector<Pattern> patterns;
  std::shared_ptr<const RE2> shape;  ///< What many of its values look like, which speaks for a column; or null.
  std::string follows;               ///< A field whose value its own stands after, as a model does after its make.
  Take take = Take::first;
  std::string prefix;             ///< For a code: the list field whose code it begins with.
  std::string not_before;         ///< A field whose value in a query may not exceed this one's.
  std::optional<Value> fallback;  ///< What holds where neither the query nor the source says.
  std::vector<Implication> implied;
  std::string per;                      ///< For money: the list field that gives its period; or "".
  std::map<std::string, double> times;  ///< How many of each such period make a year.
  std::vector<std::string> else_in;     ///< Fields whose boxes take its value in a form that has none for it.
};

struct Pack {
  std::string name;
  std::string digest;   ///< Changes when the file does.
  std::string example;  ///< Conditions to suggest, with `{date}` for a day next month and `{later}` for one after it.

  ByLanguage feature_words;
  std::vector<std::shared_ptr<const ValueList>> candidates;
  std::vector<std::string> url_hints;
  bool takes_one_box = true;                      ///< Whether a query can be typed into one box.
  std::map<std::string, std::vector<Url>> seeds;  ///< By language.

  std::vector<std::string> keywords;
  std::vector<std::string> unlike;  ///< Words of neighbouring domains.

  std::vector<Field> fields;
  std::map<std::string, std::string> aliases;  ///< Other names for fields. One may end in `<=` or `>=`.
  std::vector<std::string> required;           ///< Fields that every interface of the domain has.
  std::vector<std::string> key;                ///< Records that agree on these are one. The first stands once in each.
  std::string title;                           ///< The field that a record's heading or main link gives; or "".
  std::string byline;                          ///< The one that stands beside the title with no caption; or "".
  std::vector<std::string> apart;              ///< Unless they differ here.
  std::vector<std::string> distinct;           ///< Records with no key are not alike if they differ here.
  std::vector<std::string> same;               ///< Nor unless both have these, and agree.
  std::vector<std::string> needs;              ///< What tells a record from a mention.
  std::string priced_by;  ///< A list field for whose values one record may show a price each; or "".
  std::vector<std::string> columns;
  std::string order;

  /// Whether it only stands for one site's form. Its records then have the site's own columns, as text.
  bool is_plain() const { return key.empty(); }

  /// Null if there is none.
  const Field* field(std::string_view field_name) const;
  const Field* money_field() const;
  std::vector<std::string> field_names() const;
  /// Every field's labels, each with its field's place in `fields` as its id.
  Phrases field_labels() const;
  /// Whether another value of the field makes another record.
  bool identifies(std::string_view field_name) const;
};

/// Drops the feature words and seeds of all other languages. `zh` takes in `zh-Hant`. Throws a `UsageError` if the pack
/// has no feature words in `language`.
void keep_language(Pack& pack, std::string_view language);

/// As a pack's file spells it.
std::string_view type_name(const Field& field);

/// The typed value of `text`. For a list, nothing unless it names exactly one item.
std::optional<Value> read_value(const Field& field, std::string_view text);

}  // namespace trawl
