#include "classify/sources/labelled_interfaces.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/html/parser.h"
#include "core/text/ascii.h"
#include "core/text/lines.h"
#include "core/text/words.h"

namespace trawl {
namespace {

using Json = nlohmann::json;

std::string text_at(const Json& line, const char* key, bool is_needed) {
  const auto value = line.value(key, Json());
  if (!value.is_string() && (is_needed || !value.is_null())) throw Error("\"{}\" is missing, or is no string", key);
  return value.is_null() ? "" : std::string(trim(value.get<std::string>()));
}

std::string domain_in(const Json& line, std::span<const PackLens> lenses) {
  auto domain = to_lower(text_at(line, "domain", false));
  for (const auto& member : line.items()) {
    if (!line.contains("domain") && !closest(member.key(), std::vector<std::string>{"domain"}).empty()) {
      throw Error("unknown key \"{}\"; did you mean \"domain\"?", member.key());
    }
  }
  std::vector<std::string> known;
  for (const auto& lens : lenses) known.push_back(lens.pack().name);
  if (domain.empty() || domain == "none") return "";
  if (std::count(known.begin(), known.end(), domain) > 0) return domain;
  const auto hint = suggestion(domain, known);
  throw Error("there is no pack \"{}\"{}", domain, hint.empty() ? "; name its file with --pack" : hint);
}

/// By a label for the judge: a search with several fields may be of any domain.
bool is_of_no_domain(const Json& labels, const Form& form, const Schema& schema) {
  return std::any_of(labels.begin(), labels.end(), [&](const Json& label) {
    return label.at("form") == form.index && (label.at("kind") != "search" || schema.is_one_box());
  });
}

}  // namespace

std::vector<LabelledInterface> read_labelled_interfaces(const std::filesystem::path& folder,
                                                        std::span<const PackLens> lenses) {
  std::vector<LabelledInterface> labelled;
  for_each_line(folder / "gold.jsonl", [&](std::string_view bytes) {
    const auto line = Json::parse(bytes, nullptr, false);
    if (!line.is_object()) throw Error("this line is no JSON object");
    const auto domain = domain_in(line, lenses);
    const auto page = parse_html(read_file(folder / "pages" / text_at(line, "page", true)));
    auto forms = forms_of(page);
    if (const auto index = line.value("form", Json()); !index.is_null()) {
      std::erase_if(forms, [&](const Form& form) { return index != form.index; });
      if (forms.empty()) throw Error("the page has no form {}", index.dump());
    } else if (!domain.empty() && forms.size() != 1) {
      throw Error("the page has {} forms; say which is meant with \"form\"", forms.size());
    }
    for (const auto& form : forms) {
      const auto schema = extract_schema(page, form);
      if (line.contains("forms") && !is_of_no_domain(line["forms"], form, schema)) continue;
      auto text = text_of(page, form, schema);
      if (schema.attributes.empty() && domain.empty()) continue;
      LabelledInterface one{stable_hash(to_lower(text_at(line, "site", true))), domain, text.is_chinese,
                            hashed(text.counts)};
      for (const auto& lens : lenses) {
        if (const auto fit = lens.fit(schema, text); fit.is_possible) one.fits[lens.pack().name] = fit;
      }
      one.terms = std::move(text.counts);
      one.is_scored = true;
      labelled.push_back(std::move(one));
    }
  });
  if (labelled.empty()) throw Error("{} labels no form", (folder / "gold.jsonl").string());
  return labelled;
}

}  // namespace trawl
