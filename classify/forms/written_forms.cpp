#include "classify/forms/written_forms.h"

#include <fmt/core.h>

#include "core/base/embedded.h"
#include "core/html/parser.h"
#include "core/text/ascii.h"

namespace trawl {

std::string written_markup(std::string_view method, std::string_view fields, std::string_view button) {
  auto html = fmt::format("<meta charset=utf-8><form method={}>", method);
  int number = 0;
  for (const auto field : split(fields, ",")) {
    const auto [label, options] = cut(field, ':');
    const auto name = fmt::format("name=f{}", ++number);
    html += fmt::format("<p>{}", label);
    if (!options.empty()) {
      html += fmt::format("<select {}><option>{}</select>", name, replace_all(options, "/", "<option>"));
    } else if (label.ends_with('+')) {
      html += fmt::format("<textarea {}></textarea>", name);
    } else {
      html += fmt::format("<input {} type={}>", name,
                          label.ends_with('*')   ? "password"
                          : label.ends_with('?') ? "checkbox"
                                                 : "text");
    }
  }
  return html + fmt::format("<button>{}</button></form>", button);
}

std::vector<LabelledForm> written_forms() {
  std::vector<LabelledForm> forms;
  for (const auto line : split(embedded_file("domains/models/written_forms.txt"), "\n")) {
    if (line.starts_with('#')) continue;
    auto parts = split(line, "|");
    parts.resize(4);
    const auto page = parse_html(written_markup(trim(parts[1]), trim(parts[2]), trim(parts[3])));
    forms.push_back({sketch_of(page, forms_of(page).at(0)), form_kind_names.find(trim(parts[0])).value(),
                     Origin::written, std::string(line)});
  }
  return forms;
}

}  // namespace trawl
