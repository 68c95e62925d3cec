#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/schema_tree.h"
#include "app/lines/json_lines.h"
#include "classify/sources/domain_model.h"
#include "core/domain/pack_file.h"

namespace trawl {
namespace {

Exit run(const Arguments& arguments) {
  const bool json = writes_json(arguments);
  std::vector<Pack> packs;
  for (const auto& name : arguments.text("domain").empty() ? shipped_packs() : arguments.texts("domain")) {
    packs.push_back(load_pack(name, PackDepth::without_patterns));
  }
  const auto classifier = open_classifier(arguments);
  std::vector<DomainModel> models;
  models.reserve(packs.size());
  for (const auto& pack : packs) models.emplace_back(pack, classifier);
  const auto write = [&](const std::string& input, const InterfacePage& read, PageOutput& output) {
    for (const auto& interface : read.interfaces) {
      const auto [domain, score] = best_domain(models, *interface.page, interface.form, interface.schema);
      if (json) {
        output.lines += domain_line(input, interface, domain, score);
      } else {
        output.rows.push_back(
            {input, form_name(interface), domain.empty() ? "none" : domain, fmt::format("{:.2f}", score)});
      }
    }
  };
  return run_interface_batch(arguments, {.judge = open_judge(arguments), .takes_all_forms = arguments.flag("all")},
                             {"input", "form", "domain", "score"}, write);
}

}  // namespace

Command classify_command() {
  return {"classify",
          "Name the domain of each search form on a page",
          "INPUT...",
          inputs_help,
          with_batch_options({{"domain", "NAME|PATH", "choose among these packs, and not the shipped ones", "", true},
                              all_forms_option(),
                              judge_option(),
                              classifier_option()}),
          {"https://example.com/flights", "--domain my-pack.yaml saved-pages/"},
          run};
}

}  // namespace trawl
