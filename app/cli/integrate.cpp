#include <filesystem>

#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/stored_sources.h"
#include "app/cli/unified_form.h"
#include "app/lines/json_lines.h"
#include "core/base/files.h"
#include "core/text/words.h"
#include "integrate/mediate/corrections.h"
#include "integrate/mediate/ontology.h"

namespace trawl {
namespace {

const MappedSource& source_numbered(const MediatedSchema& schema, std::string_view number) {
  for (const auto& source : schema.sources()) {
    if (to_number<RowId>(trim(number)) == source.id) return source;
  }
  throw UsageError("{} has no enabled source \"{}\"; `trawl sources` numbers them", schema.pack()->name, number);
}

std::optional<std::string> field_meant(const MediatedSchema& schema, std::string_view typed) {
  auto name = to_lower(trim(typed));
  if (name == "auto") return std::nullopt;
  if (name == "none") return "";
  if (const auto* attribute = schema.attribute(name)) return attribute->fields.front();
  if (schema.pack()->field(name)) return name;
  auto known = schema.pack()->field_names();
  for (const auto& attribute : schema.attributes()) known.push_back(attribute.name);
  const auto hint = suggestion(name, known);
  if (name.starts_with('+') && !field_name_of(name).empty()) return field_name_of(name);
  throw UsageError("{} has no field \"{}\"{}", schema.pack()->name, name,
                   hint.empty() ? "; a + before the name makes a new one" : hint);
}

SchemaEdits with_corrections(const MediatedSchema& schema, const Arguments& arguments) {
  static const RE2 form(R"((?s)([^:]+):(.+)=([^=]+))");
  auto edits = schema.edits();
  for (const auto& said : arguments.texts("map")) {
    std::string number, attribute, field;
    if (!RE2::FullMatch(said, form, &number, &attribute, &field)) {
      throw arguments.wrong("map", "SOURCE:ATTRIBUTE=FIELD, as in 3:Writer=author");
    }
    const auto& source = source_numbered(schema, number);
    correct(edits, source, slot_named(source, trim(attribute)), field_meant(schema, field));
  }
  return edits;
}

/// Each step is read from the store and written to it in one transaction, so that two commands lose none of each
/// other's.
void edit_schema(Database& database, const Pack& pack, const Arguments& arguments, std::vector<std::string>& changes) {
  if (arguments.flag("reset")) replace_edits(database, pack.name, {});
  if (const auto file = arguments.text("import"); !file.empty()) {
    constexpr std::size_t largest_ontology = std::size_t{64} << 20;
    auto imported = import_ontology(stored_schema(database, pack), pack.name, read_file(file, largest_ontology), file);
    replace_edits(database, pack.name, imported.edits);
    changes = imported.changes.empty() ? std::vector{file + " changes nothing"} : std::move(imported.changes);
  }
  if (!arguments.texts("map").empty()) {
    replace_edits(database, pack.name, with_corrections(stored_schema(database, pack), arguments));
  }
}

void show(const MediatedSchema& schema, const Arguments& arguments) {
  if (const std::filesystem::path file = arguments.text("export"); !file.empty()) {
    if (is_regular_file(file) && file_size(file) > 0 && !contains(read_file(file), "urn:trawl:")) {
      throw Error("{} is no ontology of trawl's, and is left as it is", file.string());
    }
    const auto syntax = to_lower(file.extension().string()) == ".ttl" ? RdfSyntax::turtle : RdfSyntax::xml;
    write_file(file, export_ontology(schema, schema.pack() ? schema.pack()->name : "forms", syntax));
    tell(fmt::format("Wrote {}.", file.string()));
  } else if (arguments.flag("json")) {
    for (const auto& attribute : schema.attributes()) print(mediated_attribute_line(attribute));
  } else if (!arguments.text("source").empty()) {
    print_mappings(schema, source_numbered(schema, arguments.text("source")));
  } else {
    print_unified_form(schema);
  }
}

Exit integrate_pages(const Arguments& arguments) {
  for (const char* option : {"map", "import", "reset", "source"}) {
    if (!arguments.texts(option).empty()) {
      throw UsageError("--{} is for the sources in the store, and takes no INPUT", option);
    }
  }
  const auto pack = optional_pack(arguments);
  std::vector<MappedSource> sources;
  const auto gather = [&](const std::string& input, const InterfacePage& read, PageOutput& output) {
    std::vector<MappedSource> own;
    own.reserve(read.interfaces.size());
    for (const auto& interface : read.interfaces) {
      own.push_back({.input = input, .source = {.form = tag_index(interface.form), .schema = interface.schema}});
    }
    output.in_order = [&sources, own] { sources.insert(sources.end(), own.begin(), own.end()); };
  };
  const Exit exit = run_interface_batch(
      arguments, {.judge = open_judge(arguments), .takes_all_forms = arguments.flag("all")}, {}, gather);
  if (sources.empty() && exit == Exit::done) tell("No search form was found.");
  if (!sources.empty()) show(MediatedSchema(pack ? &*pack : nullptr, std::move(sources)), arguments);
  return exit;
}

Exit run(const Arguments& arguments) {
  if (!arguments.operands.empty()) return integrate_pages(arguments);
  const auto pack = required_pack(arguments);
  const auto store = open_store(arguments, false);
  Loop loop;
  std::vector<std::string> changes;
  loop.run(store->transact([&](Database& database) { edit_schema(database, pack, arguments, changes); }));
  for (const auto& change : changes) tell(change);
  show(required_schema(loop, *store, pack, arguments), arguments);
  return Exit::done;
}

}  // namespace

Command integrate_command() {
  return {
      "integrate",
      "Show or correct the one interface that stands for all of a domain's forms",
      "[INPUT...]",
      "With no INPUT it takes the sources in the store.\n" + inputs_help,
      with_web_options({domain_option(),
                        db_option(),
                        {"source", "N", "show what each attribute of this source is taken for"},
                        {"map", "N:ATTRIBUTE=FIELD", "correct that; FIELD may be none, auto or +a_new_name", "", true},
                        {"export", "FILE", "write it as OWL: Turtle for .ttl, else RDF/XML"},
                        {"import", "FILE", "take the edits made to such a file"},
                        {"reset", "", "forget all corrections and imported edits"},
                        all_forms_option(),
                        judge_option()}),
      {"--domain books", "--domain books --map '3:Written by=author'", "--domain books --export books.owl",
       "--json one.html two.html"},
      run};
}

}  // namespace trawl
