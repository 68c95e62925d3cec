#include "classify/forms/labelled_forms.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/html/parser.h"
#include "core/text/ascii.h"
#include "core/text/lines.h"

namespace trawl {
namespace {

using Json = nlohmann::json;

const Json& member(const Json& object, const char* key, Json::value_t type) {
  if (object.contains(key) && object[key].type() == type) return object[key];
  throw Error("\"{}\" is missing, or is no {}", key,
              type == Json::value_t::number_unsigned ? "number from 0" : Json(type).type_name());
}

void read_line(const std::filesystem::path& folder, std::string_view text, std::optional<FormKind> kind_of_all,
               std::vector<LabelledForm>& labelled) {
  const auto line = Json::parse(text, nullptr, false);
  if (!line.is_object()) throw Error("this line is no JSON object");
  const std::string name = member(line, "page", Json::value_t::string);
  const auto site = to_lower(member(line, "site", Json::value_t::string).get<std::string>());
  const auto page = parse_html(read_file(folder / "pages" / name));
  const auto forms = forms_of(page);
  if (kind_of_all) {
    for (const auto& form : forms) labelled.push_back({sketch_of(page, form), *kind_of_all, Origin::generated, site});
    return;
  }
  for (const auto& label : member(line, "forms", Json::value_t::array)) {
    const std::size_t index = member(label, "form", Json::value_t::number_unsigned);
    const auto kind =
        form_kind_names.find(to_lower(trim(member(label, "kind", Json::value_t::string).get<std::string>())));
    if (!kind) throw Error("the kind has to be one of {}", join(form_kind_names.spellings, ", "));
    if (index >= forms.size()) throw Error("the page has no form {}", index);
    labelled.push_back({sketch_of(page, forms[index]), *kind, Origin::page, site});
  }
}

void read_folder(const std::filesystem::path& folder, std::optional<FormKind> kind_of_all,
                 std::vector<LabelledForm>& labelled) {
  const auto path = folder / "gold.jsonl";
  const auto known = labelled.size();
  for_each_line(path, [&](std::string_view line) { read_line(folder, line, kind_of_all, labelled); });
  if (labelled.size() == known) throw Error("{} labels no form", path.string());
}

}  // namespace

std::vector<LabelledForm> read_labelled_forms(const TrainingFolders& folders) {
  std::vector<LabelledForm> labelled;
  for (const auto& folder : folders.labelled) read_folder(folder, std::nullopt, labelled);
  for (const auto& folder : folders.searches) read_folder(folder, FormKind::search, labelled);
  for (const auto& folder : folders.others) read_folder(folder, FormKind::other, labelled);
  return labelled;
}

void relabel(std::vector<LabelledForm>& forms, LabelledForm form) {
  const auto identity = [](const LabelledForm& one) {
    return std::tie(one.site, one.sketch.types, one.sketch.names, one.sketch.at(Spot::buttons),
                    one.sketch.at(Spot::own));
  };
  std::erase_if(forms, [&](const LabelledForm& other) { return identity(other) == identity(form); });
  forms.push_back(std::move(form));
}

}  // namespace trawl
