#include "integrate/mediate/source_file.h"

#include <algorithm>

#include "core/base/files.h"
#include "core/domain/yaml.h"
#include "core/domain/yaml_output.h"
#include "core/store/job_rows.h"
#include "core/text/words.h"
#include "integrate/mediate/corrections.h"
#include "integrate/mediate/mediated_schema.h"

namespace trawl {
namespace {

const std::string withheld = "(in the store)";

std::string slot_name(const MappedSource& source, const Slot& slot) {
  return source.source.schema.attributes[slot.attribute].main().key + (slot.choice.empty() ? "" : ' ' + slot.choice);
}

std::map<std::string, std::string> fields_of(const MappedSource& source) {
  std::map<std::string, std::string> fields;
  for (const auto& mapping : source.mappings) {
    // The two ends of a trip are one attribute, and no correction can say that.
    if (mapping.part != Part::start && mapping.part != Part::end) {
      fields[slot_name(source, slot_of(source, mapping))] = mapping.field;
    }
  }
  return fields;
}

std::optional<Slot> slot_called(const MappedSource& source, const std::string& name) {
  const auto& attributes = source.source.schema.attributes;
  for (std::size_t index = 0; index < attributes.size(); ++index) {
    if (slot_name(source, {index}) == name) return Slot{index};
    const Control* selector = field_selector(attributes[index]);
    for (const auto& option : selector ? std::span(selector->options) : std::span<const Control::Option>()) {
      if (slot_name(source, {index, option.text}) == name) return Slot{index, option.text};
    }
  }
  return std::nullopt;
}

SourceDocument read_document(const Yaml& root) {
  root.allow_keys(
      {"id",         "domain",      "score",          "status",  "robots",       "last_outcome",  "format",
       "url",        "language",    "form",           "action",  "method",       "needs_browser", "openers",
       "attributes", "fields",      "pinned",         "headers", "cookies",      "accept",        "other_spelling",
       "date_guess", "isbn_digits", "scripted",       "dates",   "decimal_mark", "money_mark",    "columns",
       "key",        "cap",         "usual_requests", "wrapper", "replays",      "known_answers"});
  SourceDocument document{
      root.place(),
      root.at("domain").text(),
      root.find("status") ? root.at("status").one_of(source_status_names) : SourceStatus::enabled,
      {.input = root.at("url").text(), .source = read_source(root), .handling = read_handling(root)}};
  for (const auto& [name, field] : root.find("fields") ? root.at("fields").entries() : decltype(root.entries())()) {
    if (!slot_called(document.source, name)) {
      throw field.error(fmt::format("no attribute has the control \"{}\"", name));
    }
    document.fields[name] = root.at("fields").text_at(name);
  }
  return document;
}

void keep_secrets(Access& access, const Access& stored, const std::string& place) {
  for (const auto& [own, kept] :
       {std::pair(&access.headers, &stored.headers), std::pair(&access.cookies, &stored.cookies)}) {
    for (auto& [name, value] : *own) {
      if (value != withheld) continue;
      value = header(*kept, name);
      if (value.empty()) {
        throw Error("{}: this store has no value for {}; write it in the place of \"{}\"", place, name, withheld);
      }
    }
  }
}

void correct_fields(Database& database, const Pack& pack, RowId id, const SourceDocument& document) {
  const auto schema = stored_schema(database, pack);
  const auto source = std::ranges::find(schema.sources(), id, &MappedSource::id);
  if (source == schema.sources().end()) return;
  auto edits = schema.edits();
  auto present = fields_of(*source);
  auto known = pack.field_names();
  for (const auto& attribute : schema.attributes()) {
    known.insert(known.end(), attribute.fields.begin(), attribute.fields.end());
  }
  for (const auto& [name, field] : document.fields) {
    const bool is_known = field.empty() || std::ranges::count(known, field) > 0;
    if (!is_known && !closest(field, known).empty()) {
      throw Error("{}: {} has no field \"{}\"{}", document.place, pack.name, field, suggestion(field, known));
    }
    if (present[name] != field) correct(edits, *source, *slot_called(*source, name), field);
  }
  replace_edits(database, pack.name, edits);
}

}  // namespace

std::string source_document(const SourceRow& row, const MappedSource& source) {
  YAML::Emitter head, fields;
  head << YAML::BeginMap;
  write_pair(head, "id", std::to_string(row.id));
  write_pair(head, "domain", row.domain);
  write_pair(head, "score", fmt::format("{:.2f}", row.score));
  write_pair(head, "status", source_status_names[row.status]);
  write_pair(head, "robots", permission_names[row.robots]);
  write_pair(head, "last_outcome", row.last_outcome);
  head << YAML::EndMap;
  fields << YAML::BeginMap;
  write_map(fields, "fields", fields_of(source));
  fields << YAML::EndMap;
  auto handling = source.handling;
  for (auto* pairs : {&handling.access.headers, &handling.access.cookies}) {
    for (auto& pair : *pairs) pair.second = withheld;
  }
  return fmt::format("---\n{}\n{}{}{}", head.c_str(), row.document,
                     fields_of(source).empty() ? "" : fields.c_str() + std::string("\n"), to_yaml(handling));
}

std::vector<SourceDocument> read_source_file(const std::string& path) {
  std::vector<SourceDocument> documents;
  for (const auto& root : Yaml::parse_all(read_file(path, std::size_t{64} << 20), path)) {
    documents.push_back(read_document(root));
  }
  if (documents.empty()) throw Error("{} has no source; `trawl sources export --format yaml` writes some", path);
  return documents;
}

RowId import_source(Database& database, const SourceDocument& document, const Pack* pack) {
  std::vector rows{row_of(document.source)};
  auto& row = rows.front();
  row.domain = document.domain;
  auto others = sources_on(database, row.domain, row.site);
  auto same = std::ranges::find(others, row.signature, &SourceRow::signature);
  if (same == others.end() && std::ranges::count(others, row.url, &SourceRow::url) == 1) {
    same = std::ranges::find(others, row.url, &SourceRow::url);
  }
  auto handling = document.source.handling;
  keep_secrets(handling.access, same == others.end() ? Access() : stored_source(*same).handling.access, document.place);
  if (same == others.end()) {
    row.found_by = insert_finished_job(database, {.kind = "import", .domain = row.domain});
    save_sources(database, rows, Replacing::nothing);
  } else {
    row.id = same->id;
    save_handling(database, row.id, "", false);
    rewrite_source(database, row);
  }
  save_handling(database, row.id, to_yaml(handling), handling.is_pinned);
  choose_status(database, row.id, document.status);
  if (pack) correct_fields(database, *pack, row.id, document);
  return row.id;
}

}  // namespace trawl
