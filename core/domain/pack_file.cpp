#include "core/domain/pack_file.h"

#include <algorithm>

#include "core/base/embedded.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/domain/list_file.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::string_view pack_format = "1";
constexpr std::string_view pack_folder = "domains/";
constexpr std::string_view pack_file = "/pack.yaml";

ByLanguage read_phrases(const std::optional<Yaml>& node) {
  ByLanguage phrases;
  if (node && !node->is_map()) phrases["en"] = node->texts();
  if (node && node->is_map()) {
    for (const auto& [language, own] : node->entries()) phrases[language] = own.texts();
  }
  for (const auto& phrase : in_all_languages(phrases)) {
    if (contains(phrase, ",") || contains(phrase, "，") || contains(phrase, "、")) {
      throw node->error(fmt::format("\"{}\" is one phrase; write several as [one, two], with plain commas", phrase));
    }
  }
  return phrases;
}

std::string checked_name(const std::string& name, const Yaml& place) {
  if (!is_pack_name(name)) {
    throw place.error(fmt::format("\"{}\" is no name: use lower-case letters, digits, - and _", name));
  }
  return name;
}

const Yaml& shared_fields() {
  static const auto fields = Yaml::parse(embedded_file("domains/shared/fields.yaml"), "domains/shared/fields.yaml");
  return fields;
}

Yaml shared_field(const Yaml& name) {
  if (auto field = shared_fields().find(name.text())) return *field;
  std::vector<std::string> names;
  for (const auto& entry : shared_fields().entries()) names.push_back(entry.first);
  throw name.error("`like` takes one of " + join(names, ", "));
}

void read_type(const Yaml& node, Field& field) {
  constexpr auto all = names_of<std::size_t>("text", "number", "money", "date", "time", "list", "code", "year", "isbn");
  const auto name = all[node.one_of(all)];
  field.notation = name == "year" ? Notation::year : name == "isbn" ? Notation::isbn : Notation::plain;
  field.type = field_type_names.find(name).value_or(name == "year" ? FieldType::number : FieldType::code);
}

Value checked_value(const Field& field, const Yaml& node) {
  auto value = read_value(field, node.text());
  if (!value) throw node.error(fmt::format("\"{}\" is no value of {}", node.text(), field.name));
  value->raw.clear();
  return *value;
}

void check_example(const Field& field, const Pattern& pattern, const std::string& text, const Yaml& expected) {
  re2::StringPiece groups[2];
  const int group = std::min(pattern.regex->NumberOfCapturingGroups(), 1);
  std::optional<Value> value;
  if (pattern.regex->Match(text, 0, text.size(), RE2::UNANCHORED, groups, group + 1)) {
    value = read_value(field, pattern.value.empty() ? groups[group].as_string() : pattern.value);
  }
  if (!value || compare(*value, checked_value(field, expected)) != 0) {
    throw expected.error(fmt::format("the pattern reads \"{}\" as {}, not as {}", text, value ? value->text : "nothing",
                                     expected.text()));
  }
}

class PackReader {
 public:
  PackReader(Yaml root, PackDepth depth) : root_(std::move(root)), depth_(depth) {}

  Pack read_shared() && {
    for (const auto& [name, node] : root_.entries()) pack_.fields.push_back(read_field(name, node));
    return std::move(pack_);
  }

  Pack read() && {
    if (const auto format = root_.at("format"); format.text() != pack_format) {
      throw format.error(
          fmt::format("this release of trawl reads packs of format {}, not {}", pack_format, format.text()));
    }
    root_.allow_keys({"format", "name", "example", "discovery", "keywords", "unlike", "fields", "records", "lists"});
    pack_.name = checked_name(root_.at("name").text(), root_.at("name"));
    pack_.example = root_.text_at("example");
    pack_.keywords = in_all_languages(read_phrases(root_.at("keywords")));
    pack_.unlike = in_all_languages(read_phrases(root_.find("unlike")));
    if (const auto lists = root_.find("lists")) {
      for (const auto& [name, node] : lists->entries()) lists_[name] = read_list(node);
    }
    const auto fields = root_.at("fields").entries();
    for (const auto& [name, node] : fields) pack_.fields.push_back(read_field(name, node));
    if (!pack_.field(keyword_field)) pack_.fields.push_back(read_field(keyword_field, Yaml::parse("", "")));
    for (std::size_t index = 0; index < fields.size(); ++index) link_field(pack_.fields[index], fields[index].second);
    read_records(root_.at("records"));
    static const RE2 condition(R"((?:^|\s)'?([^\s'<>=]+)[<>]?=)");
    re2::StringPiece example(pack_.example);
    for (std::string name; RE2::FindAndConsume(&example, condition, &name);) {
      if (!pack_.field(name)) {
        throw root_.at("example").error(fmt::format("there is no field \"{}\"", name));
      }
    }
    if (const auto discovery = root_.find("discovery")) read_discovery(*discovery);
    if (pack_.feature_words.empty()) pack_.feature_words = read_phrases(root_.at("keywords"));
    return std::move(pack_);
  }

 private:
  std::shared_ptr<const ValueList> list_named(const Yaml& node) const {
    const auto found = lists_.find(node.text());
    if (auto list = found == lists_.end() ? shared_list(node.text()) : found->second) return list;
    throw node.error(fmt::format("there is no list \"{}\" under `lists`, nor among the shared ones: {}", node.text(),
                                 join(shared_list_names(), ", ")));
  }

  std::string field_named(const Yaml& node) const {
    auto name = node.text();
    if (pack_.field(name)) return name;
    throw node.error(fmt::format("there is no field \"{}\"{}", name, suggestion(name, pack_.field_names())));
  }

  std::vector<std::string> fields_named(const Yaml& node, const std::string& key) const {
    std::vector<std::string> names;
    for (const auto& item : node.items_at(key)) names.push_back(field_named(item));
    return names;
  }

  Field read_field(const std::string& name, const Yaml& node) {
    node.allow_keys({"like", "type", "list", "labels", "patterns", "take", "prefix", "not_before", "default", "implied",
                     "else_in", "shape", "follows", "per"});
    if (name == currency_field || name == "url" || name == "image") {
      throw node.error(fmt::format("any record may have a field \"{}\" of trawl's own; choose another name", name));
    }
    std::vector<Yaml> layers{node};
    if (const auto like = node.find("like")) {
      layers.push_back(shared_field(*like));
    } else if (name == keyword_field) {
      layers.push_back(shared_fields().at(name));
    }
    const auto nearest = [&](const char* key) {
      return (node.find(key) || !layers.back().find(key) ? node : layers.back()).at(key);
    };
    Field field{.name = checked_name(name, node), .is_common = layers.size() > 1};
    read_type(nearest("type"), field);
    if (field.type == FieldType::list) field.list = list_named(nearest("list"));
    field.prefix = node.text_at("prefix");
    if (const auto shape = node.find("shape"); shape && depth_ != PackDepth::without_patterns) {
      field.shape = compiled(shape->text(), *shape);
    }
    if (const auto take = node.find("take")) field.take = take->one_of(take_names);
    if (const auto fallback = node.find("default")) field.fallback = checked_value(field, *fallback);
    for (const auto& layer : layers) {
      for (auto& label : in_all_languages(read_phrases(layer.find("labels")))) field.labels.push_back(std::move(label));
      if (depth_ == PackDepth::without_patterns) continue;
      for (const auto& pattern : layer.items_at("patterns")) field.patterns.push_back(read_pattern(field, pattern));
    }
    field.labels.push_back(name);
    return field;
  }

  Pattern read_pattern(const Field& field, const Yaml& node) {
    if (!node.is_map()) return {.regex = compiled(node.text(), node), .place = node.place()};
    node.allow_keys({"regex", "names_in", "unless", "value", "examples"});
    const auto list = node.find("names_in");
    Pattern pattern{.regex = list ? compiled(list_named(*list)->pattern(), node)
                                  : compiled(node.at("regex").text(), node.at("regex")),
                    .place = node.place()};
    if (const auto unless = node.find("unless")) pattern.unless = compiled(unless->text(), *unless);
    if (const auto value = node.find("value")) pattern.value = checked_value(field, *value).text;
    if (const auto examples = depth_ == PackDepth::with_examples_run ? node.find("examples") : std::nullopt) {
      for (const auto& [text, expected] : examples->entries()) {
        check_example(field, pattern, to_simplified(text), expected);
        ++pattern.examples;
      }
    }
    return pattern;
  }

  /// Fields that share a pattern share its compiled form.
  std::shared_ptr<const RE2> compiled(const std::string& pattern, const Yaml& place) {
    auto& regex = regexes_[pattern];
    if (!regex) regex = compile_pattern(pattern, place);
    return regex;
  }

  void link_field(Field& field, const Yaml& node) const {
    if (const auto prefix = node.find("prefix"); prefix && !pack_.field(field_named(*prefix))->list) {
      throw prefix->error("a prefix has to be a field of type list");
    }
    if (const auto earlier = node.find("not_before")) field.not_before = field_named(*earlier);
    if (const auto leader = node.find("follows")) field.follows = field_named(*leader);
    field.else_in = fields_named(node, "else_in");
    if (const auto per = node.find("per")) {
      per->allow_keys({"field", "times"});
      field.per = field_named(per->at("field"));
      for (const auto& [period, times] : per->at("times").entries()) {
        field.times[period] = to_number<double>(times.text()).value_or(0);
        if (field.times[period] <= 0) throw times.error("it takes a number above 0");
      }
    }
    for (const auto& rule : node.items_at("implied")) {
      rule.allow_keys({"if_given", "value"});
      const auto given = rule.find("if_given");
      field.implied.push_back({given ? field_named(*given) : "", checked_value(field, rule.at("value")).text});
    }
  }

  void read_records(const Yaml& node) {
    node.allow_keys({"key", "title", "byline", "apart", "distinct", "same", "needs", "priced_by", "columns", "order"});
    pack_.key = fields_named(node, "key");
    if (pack_.key.empty()) throw node.error("\"key\" is missing");
    if (const auto title = node.find("title")) pack_.title = field_named(*title);
    if (const auto byline = node.find("byline")) pack_.byline = field_named(*byline);
    pack_.apart = fields_named(node, "apart");
    pack_.distinct = fields_named(node, "distinct");
    pack_.same = fields_named(node, "same");
    pack_.needs = fields_named(node, "needs");
    if (const auto priced_by = node.find("priced_by")) {
      pack_.priced_by = field_named(*priced_by);
      if (!pack_.field(pack_.priced_by)->list || !pack_.money_field()) {
        throw priced_by->error("this takes a field of type list, and the pack needs one of type money");
      }
    }
    pack_.columns = node.find("columns") ? fields_named(node, "columns") : pack_.field_names();
    std::erase(pack_.columns, keyword_field);
    pack_.order = node.find("order") ? field_named(node.at("order")) : pack_.key.front();
  }

  void read_discovery(const Yaml& node) {
    node.allow_keys({"feature_words", "candidates", "url_hints", "one_box", "requires", "seeds"});
    if (node.find("requires")) pack_.required = fields_named(node, "requires");
    if (const auto one_box = node.find("one_box")) {
      pack_.takes_one_box = one_box->one_of(names_of<bool>("false", "true"));
    }
    pack_.feature_words = read_phrases(node.find("feature_words"));
    for (const auto& list : node.items_at("candidates")) pack_.candidates.push_back(list_named(list));
    for (const auto& hint : node.items_at("url_hints")) pack_.url_hints.push_back(to_lower(hint.text()));
    for (const auto& [language, seeds] : read_phrases(node.find("seeds"))) {
      for (const auto& seed : seeds) {
        const auto url = parse_url(seed);
        if (!url) throw node.at("seeds").error(fmt::format("\"{}\" is no http or https URL", seed));
        pack_.seeds[language].push_back(*url);
      }
    }
  }

  Yaml root_;
  PackDepth depth_;
  Pack pack_;
  std::map<std::string, std::shared_ptr<const ValueList>> lists_;
  std::map<std::string, std::shared_ptr<const RE2>> regexes_;
};

}  // namespace

Pack parse_pack(std::string_view bytes, const std::string& file, PackDepth depth) {
  auto pack = PackReader(Yaml::parse(bytes, file), depth).read();
  pack.digest = fmt::format("{}-{:016x}", version(), stable_hash(bytes));
  return pack;
}

bool is_pack_name(std::string_view name) {
  static const RE2 form(R"([\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{Lm}\pM\p{Nd}_-]*)");
  return RE2::FullMatch(name, form);
}

std::vector<std::string> shipped_packs() {
  std::vector<std::string> names;
  for (const auto& [path, content] : embedded_files()) {
    if (!path.ends_with(pack_file)) continue;
    names.emplace_back(path.substr(pack_folder.size(), path.size() - pack_folder.size() - pack_file.size()));
  }
  return names;
}

Pack shared_fields_pack() { return PackReader(shared_fields(), PackDepth::whole).read_shared(); }

PackFile find_pack(const std::string& name_or_path) {
  const auto shipped = shipped_packs();
  if (const auto name = to_lower(name_or_path); std::count(shipped.begin(), shipped.end(), name)) {
    const auto path = fmt::format("{}{}{}", pack_folder, name, pack_file);
    return {path, std::string(embedded_file(path)), true};
  }
  std::filesystem::path path = name_or_path;
  if (is_directory(path)) path /= pack_file.substr(1);
  if (!exists(path) && exists(std::filesystem::path(name_or_path + ".yaml"))) path = name_or_path + ".yaml";
  if (!exists(path)) {
    const auto hint = suggestion(name_or_path, shipped);
    throw UsageError("there is no domain or pack file \"{}\"{}", path.string(),
                     hint.empty() ? "; the shipped domains are: " + join(shipped, ", ") : hint);
  }
  constexpr std::size_t largest_pack = std::size_t{16} << 20;
  return {path.string(), read_file(path, largest_pack)};
}

Pack load_pack(const std::string& name_or_path, PackDepth depth) {
  const auto file = find_pack(name_or_path);
  return parse_pack(file.bytes, file.path,
                    depth == PackDepth::whole && !file.is_shipped ? PackDepth::with_examples_run : depth);
}

}  // namespace trawl
