#include "integrate/draft/draft.h"

#include <algorithm>

#include "classify/sources/keywords.h"
#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/domain/pack_file.h"
#include "core/domain/pattern_induction.h"
#include "core/text/ascii.h"
#include "core/text/terminal.h"
#include "core/text/words.h"
#include "integrate/mediate/corrections.h"
#include "integrate/mediate/mediated_schema.h"
#include "integrate/mediate/merged_options.h"

namespace trawl {
namespace {

constexpr std::size_t most_values = 300;
constexpr std::size_t most_keywords = 6;

void add_label(DraftField& field, std::string_view wording) {
  static const RE2 trimmings(R"(\([^)]*\)|（[^）]*）|[:：*?,，、]|\.\.\.)");
  std::string label(wording);
  RE2::GlobalReplace(&label, trimmings, " ");
  label = to_lower(collapse_space(label));
  if (!words(label).empty() && label.size() < 60 && !Phrases(field.labels).include(label)) {
    field.labels.push_back(label);
  }
}

template <class Fits>
bool mostly(const Column& column, Fits fits) {
  return 3 * std::count_if(column.cells.begin(), column.cells.end(),
                           [&](auto& cell) { return fits(cell.piece.text); }) >=
         2 * std::ssize(column.cells);
}

bool is_quantity(const std::string& text) {
  static const RE2 quantity(R"(\d+(?:[.,]\d+)* ?[\pL\p{So}%²]{0,10}\.?)");
  return RE2::FullMatch(text, quantity);
}

std::string pattern_of(const Column& column) {
  std::vector<std::string> examples;
  examples.reserve(column.cells.size());
  for (const auto& cell : column.cells) examples.push_back(cell.piece.text);
  return induce_pattern(examples);
}

class Drafter {
 public:
  explicit Drafter(const std::string& name) : draft_{name} {
    // A cluster names these better, by its own label.
    std::erase_if(shared_.fields, [](const Field& field) { return field.name == "date" || field.name == "time"; });
    // A cuisine is no country, whatever its options say.
    for (auto& field : shared_.fields) {
      if (field.list) field.type = FieldType::text;
      field.list = nullptr;
    }
    draft_.fields.push_back({.name = "title", .like = "title", .is_shown = true});
  }

  Draft draft(const std::vector<ExampleSite>& sites, const Classifier& classifier) && {
    std::vector<MappedSource> sources;
    std::vector<std::string> headlines;
    for (const auto& site : sites) {
      sources.push_back({.source = site.source});
      headlines.push_back(site.headline);
      draft_.seeds.push_back(site.source.url.text());
    }
    draft_.keywords = {join(split(draft_.name, "-_"), " ")};
    for (const auto& keyword : mine_keywords(headlines, classifier)) {
      // One site's words are mostly its own name and slogan.
      if (keyword.sites > 1 && draft_.keywords.size() < most_keywords &&
          !Phrases(draft_.keywords).include(keyword.word)) {
        draft_.keywords.push_back(keyword.word);
      }
    }
    shared_.keywords = draft_.keywords;
    const MediatedSchema schema(&shared_, std::move(sources));
    for (const auto& attribute : schema.attributes()) add_attribute(attribute);
    for (const auto& site : sites) {
      on_this_site_.clear();
      for (std::size_t index = 0; index < site.columns.size(); ++index) {
        add_column(site.columns[index], index == site.title);
      }
    }
    return std::move(draft_);
  }

 private:
  DraftField& field_named(const std::string& name, const Field* shared) {
    const auto own = name == "place" ? "location" : name;
    const auto found =
        std::find_if(draft_.fields.begin(), draft_.fields.end(), [&](auto& field) { return field.name == own; });
    return found != draft_.fields.end()
               ? *found
               : draft_.fields.emplace_back(
                     DraftField{own, shared ? shared->name : "", shared ? shared->type : FieldType::text});
  }

  /// "Recipe name" is the title of a recipe.
  bool names_record(std::string_view label) const {
    auto said = telling_terms(label);
    const auto subject = terms(draft_.name);
    std::erase_if(said, [&](auto& term) { return std::count(subject.begin(), subject.end(), term) > 0; });
    return said.empty() && !words(label).empty();
  }

  void add_attribute(const MediatedAttribute& attribute) {
    const auto& first = attribute.members.front().attribute();
    if (first.use != Use::condition || attribute.name.starts_with("unlabelled")) return;
    const bool is_title = attribute.type() == "text" && names_record(first.label);
    auto name = attribute.name;
    if (!attribute.field && part_of(first) != Part::whole) name = field_name_of(join(telling_words(first.label), " "));
    auto& field = field_named(is_title ? "title" : name.empty() ? attribute.name : name, attribute.field);
    for (const auto& member : attribute.members) {
      const auto choice = slot_of(*member.source, *member.mapping).choice;
      add_label(field, !choice.empty() ? choice
                       : member.mapping->part != Part::whole || part_of(member.attribute()) != Part::whole
                           ? join(telling_words(member.attribute().label), has_chinese(first.label) ? "" : " ")
                           : member.attribute().label);
    }
    if (!field.like.empty()) return;
    field.type = field_type_names.find(attribute.type())
                     .value_or(attribute.type() == "range" ? FieldType::number : FieldType::text);
    const auto options = merge_options(attribute);
    if (field.type != FieldType::text || options.size() < 2 || options.size() > most_values) return;
    field.type = FieldType::list;
    for (const auto& option : options) field.values.push_back(option.value);
    if (std::all_of(field.values.begin(), field.values.end(), is_quantity)) field.type = FieldType::number;
    if (draft_.example.empty() && field.type == FieldType::list) {
      draft_.example = shell_quote(field.name + '=' + field.values.front());
    }
  }

  /// By its name, or by its values where a form lists them.
  DraftField* field_of(const Column& column, const std::string& name) {
    const auto said = telling_terms(name);
    for (auto& field : draft_.fields) {
      const Phrases values(field.values);
      const auto is_named = [&](const std::string& label) { return !name.empty() && telling_terms(label) == said; };
      if (is_named(field.name) || std::any_of(field.labels.begin(), field.labels.end(), is_named) ||
          mostly(column, [&](auto& text) { return values.include(text); })) {
        return &field;
      }
    }
    // Two columns of one site are two things, though both be in minutes.
    for (auto& field : draft_.fields) {
      if (!field.pattern.empty() && !on_this_site_.contains(field.name) && field.pattern == pattern_of(column)) {
        return &field;
      }
    }
    const auto namings = LabelReader(shared_).read(name);
    const Field* shared =
        !namings.empty() && namings.front().share > 0.99 ? &shared_.fields[namings.front().field] : nullptr;
    if (mostly(column, [](auto& text) { return text.size() < 20 && !read_currency(text).empty(); })) {
      shared = shared_.field("price");
    }
    if (shared && shared->name != keyword_field) return &field_named(shared->name, shared);
    return name.empty() || name == "url" || name == "image" || name == currency_field ? nullptr
                                                                                      : &field_named(name, nullptr);
  }

  void add_column(const Column& column, bool is_title) {
    const auto name = own_name_of(column);
    const auto known = draft_.fields.size();
    if (!is_title && (column.cells.size() < 2 || lexicon("price_aside").occur_in(column.caption) ||
                      lexicon("price_list").occur_in(column.caption) ||
                      mostly(column, [](auto& text) { return lexicon("record_action").include(text); }))) {
      return;
    }
    DraftField* field = is_title ? &draft_.fields.front() : field_of(column, name);
    if (!field) return;
    field->is_shown = true;
    on_this_site_.insert(field->name);
    add_label(*field, column.caption);
    // What a form asks for under the title's heading is the title.
    for (auto other = draft_.fields.begin() + 1; is_title && other != draft_.fields.end(); ++other) {
      if (other->type != FieldType::text || other->is_shown || !Phrases(other->labels).include(column.caption)) {
        continue;
      }
      for (const auto& label : other->labels) add_label(*field, label);
      draft_.fields.erase(other);
      break;
    }
    if (is_title && draft_.example.empty()) draft_.example = shell_quote("title=" + column.cells.front().piece.text);
    if (!field->like.empty() || !field->pattern.empty()) return;
    if (draft_.fields.size() > known && mostly(column, is_quantity)) field->type = FieldType::number;
    if (field->type != FieldType::number && field->type != FieldType::text) return;
    field->pattern = pattern_of(column);
    // It could not tell this field from the other, so captions have to.
    if (std::count_if(draft_.fields.begin(), draft_.fields.end(),
                      [&](auto& other) { return other.pattern == field->pattern; }) > 1) {
      const auto shared = field->pattern;
      for (auto& other : draft_.fields) {
        if (other.pattern == shared) other.pattern.clear();
      }
    }
    field->pattern_example = column.cells.front().piece.text;
  }

  Pack shared_ = shared_fields_pack();
  Draft draft_;
  std::set<std::string> on_this_site_;
};

}  // namespace

Draft draft_pack(const std::string& name, const std::vector<ExampleSite>& sites, const Classifier& classifier) {
  return Drafter(name).draft(sites, classifier);
}

}  // namespace trawl
