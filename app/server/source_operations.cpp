#include "app/lines/json_lines.h"
#include "app/server/answers.h"
#include "classify/forms/form_kind.h"
#include "core/store/job_rows.h"
#include "core/store/picture_rows.h"
#include "core/text/words.h"
#include "integrate/mediate/corrections.h"

namespace trawl {
namespace {

SourceRow source_in(Database& database, const Invocation& call) {
  auto all = sources_of(database, "");
  const auto found = std::ranges::find(all, call.integer("id"), &SourceRow::id);
  if (found == all.end()) throw Refused(404, "there is no such source");
  return std::move(*found);
}

SourceRow source_in(Service& service, const Invocation& call) {
  SourceRow row;
  service.read([&](Database& database) { row = source_in(database, call); });
  return row;
}

/// Each attribute, or each option of its "search by" selector, with the field that it is taken for.
Json mappings_of(const MappedSource& source) {
  Json all = Json::array();
  const auto& attributes = source.source.schema.attributes;
  for (std::size_t index = 0; index < attributes.size(); ++index) {
    std::vector<Slot> slots;
    const Control* selector = field_selector(attributes[index]);
    for (const auto& option : selector ? selector->options : std::span<const Control::Option>()) {
      slots.push_back({index, option.text});
    }
    if (slots.empty()) slots.push_back({index});
    for (const auto& slot : slots) {
      const auto own =
          std::ranges::find(source.mappings, slot, [&](const Mapping& mapping) { return slot_of(source, mapping); });
      const auto mapping = own == source.mappings.end() ? Mapping() : *own;
      all.push_back({{"attribute", index},
                     {"label", attributes[index].label},
                     {"choice", slot.choice},
                     {"type", value_type_names[attributes[index].type]},
                     {"control", attributes[index].main().key},
                     {"field", mapping.field},
                     {"confidence", rounded(mapping.confidence)},
                     {"corrected", mapping.is_corrected}});
    }
  }
  return all;
}

Delivery get_source(Service& service, const Invocation& call) {
  Json object;
  service.read([&](Database& database) {
    const auto row = source_in(database, call);
    auto source = stored_source(row);
    if (const auto pack = service.packs().find(row.domain); pack != service.packs().end()) {
      const auto schema = service.schema(database, pack->second);
      if (const auto own = std::ranges::find(schema->sources(), row.id, &MappedSource::id);
          own != schema->sources().end()) {
        source.mappings = own->mappings;
      }
    }
    object = Json::parse(exported_source_line(row, source.source));
    object.update({{"mappings", mappings_of(source)}, {"has_picture", !picture_of(database, row).empty()}});
  });
  return answer(object);
}

Delivery get_picture(Service& service, const Invocation& call) {
  std::string png;
  service.read([&](Database& database) { png = picture_of(database, source_in(database, call)); });
  if (png.empty()) throw Refused(404, "it has not been drawn yet");
  return {png};
}

Delivery draw_picture(Service& service, const Invocation& call) {
  const auto row = source_in(service, call);
  const TemporaryFolder folder;
  const auto file = folder.path() / "form.png";
  const auto child = service.start("extract", {"--picture", file.string(), "--", row.url});
  child->process().wait();
  if (exists(file)) service.write([&](Database& database) { save_picture(database, row, read_file(file)); });
  return answer({{"drawn", exists(file)}, {"problem", exists(file) ? Json() : Json(child->message())}});
}

/// It stays in its old domain, disabled and with its records, so that no discovery puts it back there.
RowId move_source(Database& database, const SourceRow& row, const std::string& domain) {
  std::vector copies{row_of(stored_source(row))};
  copies.front().domain = domain;
  copies.front().found_by = insert_finished_job(database, {.kind = "correct", .domain = domain});
  save_sources(database, copies, Replacing::nothing);
  save_handling(database, copies.front().id, to_yaml(Handling{.access = stored_source(row).handling.access}), false);
  choose_status(database, copies.front().id, SourceStatus::enabled);
  choose_status(database, row.id, SourceStatus::disabled);
  return copies.front().id;
}

Delivery change_source(Service& service, const Invocation& call) {
  const auto row = source_in(service, call);
  auto status = source_status_names.find(call.text("status"));
  if (const auto kind = call.text("verdict"); !kind.empty()) {
    const auto form = stored_source(row).source.form;
    if (form) service.start("correct", {"--form", std::to_string(*form), "--kind", kind, "--", row.url})->finish();
    status = status.value_or(kind == "search" ? SourceStatus::enabled : SourceStatus::disabled);
  }
  RowId id = row.id;
  service.write([&](Database& database) {
    if (const auto domain = call.text("domain"); !domain.empty() && domain != row.domain) {
      id = move_source(database, row, domain);
    }
    if (status) choose_status(database, id, *status);
  });
  return answer({{"id", id}});
}

Delivery map_attribute(Service& service, const Invocation& call) {
  service.write([&](Database& database) {
    const auto row = source_in(database, call);
    if (!service.packs().contains(row.domain) || row.status != SourceStatus::enabled) {
      throw Refused(409, "only an enabled source of a domain has a mapping");
    }
    const auto schema = service.schema(database, service.packs().at(row.domain));
    const auto& source = *std::ranges::find(schema->sources(), row.id, &MappedSource::id);
    const Slot slot{
        static_cast<std::size_t>(call.integer("attribute", 0, 0, std::ssize(source.source.schema.attributes) - 1)),
        call.text("choice")};
    const auto is_slot = [&](const Json& own) {
      return own.at("attribute") == slot.attribute && own.at("choice") == slot.choice;
    };
    if (const auto slots = mappings_of(source); std::none_of(slots.begin(), slots.end(), is_slot)) {
      throw UsageError("choice: the attribute has none such");
    }
    auto known = schema->pack()->field_names();
    for (const auto& attribute : schema->attributes()) known.push_back(attribute.fields.front());
    known.insert(known.end(), {"none", "auto"});
    const auto field = call.text("field");
    if (std::ranges::count(known, field) == 0) {
      throw UsageError("{} has no field \"{}\"{}", row.domain, field, suggestion(field, known));
    }
    auto edits = schema->edits();
    correct(edits, source, slot, field == "auto" ? std::nullopt : std::optional(field == "none" ? "" : field));
    replace_edits(database, row.domain, edits);
  });
  return get_source(service, call);
}

Delivery delete_source(Service& service, const Invocation& call) {
  service.write([&](Database& database) { remove_source(database, source_in(database, call)); });
  return answer(Json::object());
}

}  // namespace

Operations source_operations(const Service& service) {
  const Parameter id{"id", Kind::integer, "The source's", true};
  auto list = list_operation("list_sources", "/api/sources", Rank::user, "The sources, with how each last answered",
                             Listed::sources, "domain");
  list.is_tool = true;
  return {std::move(list),
          {"get_source",
           "GET",
           "/api/sources/{id}",
           Rank::user,
           "A source's form, and what each attribute is taken for",
           {id},
           get_source},
          {"get_picture",
           "GET",
           "/api/sources/{id}/picture",
           Rank::user,
           "Its page, with each attribute boxed",
           {id},
           get_picture,
           Operation::Form::png},
          {"draw_picture",
           "POST",
           "/api/sources/{id}/picture",
           Rank::user,
           "Fetch its page and draw that picture: drawn, problem",
           {id},
           draw_picture},
          {"change_source",
           "PATCH",
           "/api/sources/{id}",
           Rank::editor,
           "Correct a source. It gives the id that it then has",
           {id,
            {"status", Kind::text, "Whether it is queried", false, {"enabled", "disabled"}},
            {"domain", Kind::text, "The one that it belongs to", false, service.pack_names()},
            {"verdict",
             Kind::text,
             "What its form is for. The judge is retrained",
             false,
             {form_kind_names.spellings.begin(), form_kind_names.spellings.end()}}},
           change_source},
          {"map_attribute",
           "POST",
           "/api/sources/{id}/mappings",
           Rank::editor,
           "Say which field an attribute is",
           {id,
            {"attribute", Kind::integer, "Its place in the form, from 0", true},
            {"choice", Kind::text, "An option of its \"search by\" selector"},
            {"field", Kind::text, "A field, none or auto", true}},
           map_attribute},
          {"delete_source",
           "DELETE",
           "/api/sources/{id}",
           Rank::editor,
           "Delete a source with its records",
           {id},
           delete_source}};
}

}  // namespace trawl
