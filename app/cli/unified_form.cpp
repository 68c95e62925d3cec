#include "app/cli/unified_form.h"

#include "app/cli/console.h"
#include "app/cli/table.h"
#include "core/text/ascii.h"
#include "core/text/terminal.h"
#include "integrate/mediate/corrections.h"
#include "integrate/mediate/merged_options.h"

namespace trawl {
namespace {

std::string first_few(const std::vector<std::string>& texts, std::size_t count) {
  std::vector<std::string> shown;
  for (const auto& text : std::span(texts).first(std::min(texts.size(), count))) shown.push_back(shorten(text, 20));
  return join(shown, " | ") + (texts.size() > count ? fmt::format(" +{}", texts.size() - count) : "");
}

std::string label_of(const MediatedAttribute::Member& member) {
  const auto choice = slot_of(*member.source, *member.mapping).choice;
  auto label = choice.empty() ? member.attribute().label : choice;
  if (label.ends_with(':')) label.pop_back();
  return label;
}

Row row_of(const MediatedAttribute& attribute) {
  std::vector<std::string> labels;
  std::set<std::string> seen{""};
  std::set<const MappedSource*> sources;
  for (const auto& member : attribute.members) {
    sources.insert(member.source);
    if (auto label = label_of(member); seen.insert(to_lower(label)).second) labels.push_back(std::move(label));
  }
  std::vector<std::string> options;
  for (const auto& option : merge_options(attribute)) options.push_back(option.value);
  return {attribute.name, std::string(attribute.type()), std::to_string(sources.size()), first_few(labels, 4),
          first_few(options, 4)};
}

std::string confidence_of(const Mapping& mapping) {
  return mapping.is_corrected ? "yours" : fmt::format("{:.2f}", mapping.confidence);
}

std::string name_of(const MappedSource& source) {
  return source.id == 0 ? shorten(source.input.substr(source.input.find_last_of('/', source.input.size() - 2) + 1), 30)
                        : fmt::format("{} ({})", source.source.url.host, source.id);
}

void print_matrix(const MediatedSchema& schema) {
  constexpr std::size_t most_columns = 12;
  std::vector<const MediatedAttribute*> columns;
  for (const auto& attribute : schema.attributes()) columns.push_back(&attribute);
  std::stable_sort(columns.begin(), columns.end(),
                   [](auto* a, auto* b) { return a->members.size() > b->members.size(); });
  columns.resize(std::min(columns.size(), most_columns));
  std::sort(columns.begin(), columns.end());
  Row headings{"source"};
  std::vector<Row> rows(schema.sources().size(), Row(columns.size() + 2));
  std::vector<std::size_t> shown(rows.size());
  for (const auto* column : columns) {
    for (const auto& [source, mapping] : column->members) {
      const auto index = static_cast<std::size_t>(source - schema.sources().data());
      auto& cell = rows[index][headings.size()];
      cell = std::max(cell, confidence_of(*mapping));
      ++shown[index];
    }
    headings.push_back(column->name);
  }
  headings.emplace_back("others");
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const auto& source = schema.sources()[index];
    rows[index].front() = name_of(source);
    const auto all =
        std::count_if(source.mappings.begin(), source.mappings.end(), [](auto& own) { return !own.field.empty(); });
    if (const auto others = all - static_cast<long>(shown[index]); others > 0) {
      rows[index].back() = std::to_string(others);
    }
  }
  print('\n' + format_table(headings, std::move(rows), 0));
}

}  // namespace

void print_unified_form(const MediatedSchema& schema) {
  std::vector<Row> rows;
  for (const auto& attribute : schema.attributes()) rows.push_back(row_of(attribute));
  if (rows.empty()) return;
  print_table({"field", "type", "forms", "as the sites label it", "options"}, std::move(rows));
  print_matrix(schema);
}

void print_mappings(const MediatedSchema& schema, const MappedSource& source) {
  std::vector<Row> rows;
  for (const auto& mapping : source.mappings) {
    const auto& all = schema.attributes();
    const auto own = std::find_if(all.begin(), all.end(),
                                  [&](auto& attribute) { return attribute.fields.front() == mapping.field; });
    std::vector<std::string> keys;
    for (const auto& control : source.attribute_of(mapping).controls) keys.push_back(control.key);
    rows.push_back({label_of({&source, &mapping}), join(keys, " "), own == all.end() ? "none" : own->name,
                    mapping.part == Part::whole ? "" : std::string(part_names[mapping.part]), confidence_of(mapping)});
  }
  print(format_table({"attribute", "controls", "field", "part", "confidence"}, std::move(rows), 0));
}

}  // namespace trawl
