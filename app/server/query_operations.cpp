#include "app/lines/record_lines.h"
#include "app/server/unified_fields.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

/// A call's conditions, checked.
struct Asked {
  Asked(Service& service, Database& database, const Pack& of_domain, const Invocation& call)
      : schema(service.schema(database, of_domain)),
        words(conditions_in(*schema, call)),
        pack(schema->pack_taking(names_in(words))),
        query(words.empty() ? Query() : parse_query(pack, words)) {
    if (schema->sources().empty()) {
      throw Refused(409, fmt::format("{} has no sources yet; a discovery finds some", pack.name));
    }
  }
  Asked(const Asked&) = delete;

  std::shared_ptr<const MediatedSchema> schema;
  std::vector<std::string> words;
  Pack pack;
  Query query;
};

std::vector<SortKey> sort_keys_in(const Pack& pack, const std::string& order) {
  std::vector<SortKey> keys;
  for (const auto key : split(order, ", ")) {
    const std::string name(key.substr(key.starts_with('-')));
    if (!pack.field(name)) throw UsageError("_sort: there is no field \"{}\"", name);
    keys.push_back({name, key.starts_with('-')});
  }
  return keys;
}

Delivery stored_records(Service& service, const Pack& pack, const Invocation& call) {
  const auto keys = sort_keys_in(pack, call.text("_sort"));
  const long offset = call.integer("_offset");
  const long limit = call.integer("_limit", usual_page, 1, longest_page);
  QueryResult result;
  SourceUrls urls;
  service.read([&](Database& database) {
    const Asked asked(service, database, pack, call);
    result =
        stored_result(database, asked.pack, asked.schema->sources(), asked.query, {to_upper(call.text("_currency"))});
    for (const auto& source : sources_of(database, pack.name)) urls[source.id] = source.url;
  });
  sort_records(pack, result.pricing, keys, result.records);
  Json items = Json::array();
  for (long place = offset; place < std::min(std::ssize(result.records), offset + limit); ++place) {
    items.push_back(Json::parse(record_line(result.records[static_cast<std::size_t>(place)], urls, {}, nullptr)));
  }
  return page_answer(std::ssize(result.records), offset, std::move(items));
}

/// `options`, and then the domain and the conditions.
std::vector<std::string> query_words(Service& service, const Pack& pack, const Invocation& call,
                                     std::vector<std::string> options) {
  options.insert(options.end(), {"--domain", service.subjects().at(pack.name)});
  sort_keys_in(pack, call.text("_sort"));
  for (const std::string name : {"sort", "limit", "currency"}) {
    if (!call.text('_' + name).empty()) options.push_back(fmt::format("--{}={}", name, call.text('_' + name)));
  }
  options.emplace_back("--");
  service.read([&](Database& database) {
    std::ranges::copy(Asked(service, database, pack, call).words, std::back_inserter(options));
  });
  return options;
}

Delivery live_records(Service& service, const Pack& pack, const Invocation& call) {
  call.integer("_limit", 1, 1, INT32_MAX);
  auto words = query_words(service, pack, call, {"--json"});
  if (words.back() == "--") throw UsageError("give at least one condition");
  if (call.takes_streams) words.insert(words.begin(), "--stream");
  return {.stream = [child = service.start("query", words, true)](const Emit& emit) {
    child->pour(emit);
    const int status = child->process().wait();
    emit(line({{"type", "end"},
               {"outcome", status == 0   ? "done"
                           : status == 3 ? "in_part"
                                         : "failed"},
               {"message", child->message()}}));
  }};
}

Delivery download(Service& service, const Pack& pack, const Invocation& call) {
  const TemporaryFolder folder;
  const auto file = folder.path() / (pack.name + ".csv");
  service
      .start("query", query_words(service, pack, call,
                                  {call.text("_last") == "true" ? "--last" : "--offline", "--format", "csv", "--out",
                                   file.string()}))
      ->finish();
  // Without the mark, a spreadsheet takes Chinese for another encoding.
  return {"\xEF\xBB\xBF" + read_file(file),
          {{"Content-Disposition", fmt::format("attachment; filename=\"{}.csv\"", pack.name)}}};
}

Delivery list_domains(Service& service, const Invocation& /*call*/) {
  Json items = Json::array();
  service.read([&](Database& database) {
    for (const auto& [name, path] : service.subjects()) {
      const auto pack = service.packs().find(name);
      const bool has_forms = pack != service.packs().end();
      items.push_back({{"name", name},
                       {"kind", has_forms ? "domain" : "topic"},
                       {"sources", has_forms ? service.schema(database, pack->second)->sources().size() : 0}});
    }
  });
  return page_answer(std::ssize(items), 0, items);
}

Delivery describe_domain(Service& service, const Invocation& call) {
  Json form;
  service.read([&](Database& database) {
    form = describe_form(*service.schema(database, service.packs().at(call.text("domain"))));
  });
  return answer(form);
}

}  // namespace

Operations query_operations(Service& service) {
  using Form = Operation::Form;
  Operations all{{"list_domains",
                  "GET",
                  "/api/domains",
                  Rank::user,
                  "The domains and topics, and how many sources each has",
                  {},
                  list_domains,
                  Form::page,
                  true},
                 {"describe_domain",
                  "GET",
                  "/api/domains/{domain}",
                  Rank::user,
                  "A domain's unified form: its fields and their options, its sources, and their attributes",
                  {{"domain", Kind::text, "Its name", true, service.pack_names()}},
                  describe_domain}};
  for (const auto& [name, pack] : service.packs()) {
    std::vector<Parameter> conditions;
    service.read(
        [&, &pack = pack](Database& database) { conditions = condition_parameters(*service.schema(database, pack)); });
    conditions.push_back({"_currency", Kind::text, "Compare prices in this one, and not the commonest"});
    const auto with = [&](const std::vector<Parameter>& more) {
      auto own = conditions;
      own.insert(own.end(), more.begin(), more.end());
      return own;
    };
    const auto of_pack = [&pack = pack](auto run) {
      return [&pack, run](Service& own, const Invocation& call) { return run(own, pack, call); };
    };
    const auto paging = paging_parameters("_");
    const auto id = replace_all(name, "-", "_");
    const auto path = "/api/domains/" + name;
    all.push_back({"query_" + id, "POST", path + "/query", Rank::user,
                   fmt::format("Ask all the {} sources now. It gives each one's outcome, and the merged records", name),
                   with({paging[0], {"_limit", Kind::integer, "At most this many records"}}), of_pack(live_records),
                   Form::lines, true, &pack});
    all.push_back({"stored_" + id, "GET", path + "/records", Rank::user,
                   fmt::format("The stored {} records that meet the conditions. No site is asked", name), with(paging),
                   of_pack(stored_records), Form::page, true, &pack});
    all.push_back(
        {"download_" + id, "GET", path + "/records.csv", Rank::user, fmt::format("The stored {} records as CSV", name),
         with({paging[0], {"_last", Kind::boolean, "Just what this query last got"}}), of_pack(download), Form::csv});
  }
  return all;
}

}  // namespace trawl
