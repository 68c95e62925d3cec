#include <set>

#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/json_lines.h"
#include "app/cli/stored_sources.h"
#include "core/text/terminal.h"
#include "integrate/mediate/matcher.h"

namespace trawl {
namespace {

std::string labels_of(const MediatedAttribute& attribute) {
  constexpr std::size_t labels_shown = 6;
  std::vector<std::string> labels;
  std::set<std::string> seen{""};
  for (const auto& member : attribute.members) {
    auto label = member.attribute->label;
    if (label.ends_with(':')) label.pop_back();
    if (labels.size() < labels_shown && seen.insert(to_lower(label)).second) labels.push_back(shorten(label, 24));
  }
  return join(labels, " | ");
}

void print_schema(const Pack* pack, const std::vector<MappedSource>& sources, bool json) {
  std::vector<Row> rows;
  for (const auto& attribute : mediate(pack, sources)) {
    if (json) {
      print(mediated_attribute_line(attribute));
    } else {
      rows.push_back({attribute.name,
                      attribute.field ? std::string(field_type_names[attribute.field->type]) : "(not in the pack)",
                      std::to_string(attribute.members.size()), labels_of(attribute)});
    }
  }
  print_table({"field", "type", "forms", "as the sites label it"}, std::move(rows));
}

Exit integrate_pages(const Arguments& arguments) {
  const auto pack = optional_pack(arguments);
  const auto matcher = pack ? std::make_unique<AttributeMatcher>(*pack) : nullptr;
  std::vector<MappedSource> sources;
  const auto gather = [&](const std::string& input, const InterfacePage& read, PageOutput& output) {
    std::vector<MappedSource> own;
    own.reserve(read.interfaces.size());
    for (const auto& interface : read.interfaces) {
      own.push_back({.input = input,
                     .source = {.form = tag_index(interface.form), .schema = interface.schema},
                     .mappings = matcher ? matcher->match(interface.schema) : std::vector<Mapping>()});
    }
    output.in_order = [&sources, own] { sources.insert(sources.end(), own.begin(), own.end()); };
  };
  const Exit exit = run_interface_batch(
      arguments, {.judge = open_judge(arguments), .takes_all_forms = arguments.flag("all")}, {}, gather);
  print_schema(pack ? &*pack : nullptr, sources, arguments.flag("json"));
  if (sources.empty() && exit == Exit::done) tell("No search form was found.");
  return exit;
}

Exit run(const Arguments& arguments) {
  if (!arguments.operands.empty()) return integrate_pages(arguments);
  const auto pack = required_pack(arguments);
  const auto store = open_store(arguments, false);
  Loop loop;
  print_schema(&pack, stored_sources(loop, *store, pack, arguments), arguments.flag("json"));
  return Exit::done;
}

}  // namespace

Command integrate_command() {
  return {"integrate",
          "Show the one interface that stands for all of a domain's forms",
          "[INPUT...]",
          "With no INPUT it takes the sources in the store.\n" + inputs_help,
          with_web_options({domain_option(), db_option(), all_forms_option(), judge_option()}),
          {"--domain airfares", "--domain airfares --json one.html two.html"},
          run};
}

}  // namespace trawl
