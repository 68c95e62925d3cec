#include "app/cli/json_lines.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "classify/forms/figures.h"
#include "classify/interfaces/interfaces.h"
#include "core/html/submission.h"
#include "core/text/ascii.h"
#include "extract/records/result_page.h"
#include "integrate/query/query.h"

namespace trawl {
namespace {

using Json = nlohmann::ordered_json;

std::string line(const Json& object) { return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
double rounded(double score) { return std::round(score * 1000) / 1000; }

Json json_of(const Fields& fields) {
  Json object = Json::object();
  for (const auto& [name, value] : fields) {
    const auto whole = value.number ? to_number<std::int64_t>(value.text) : std::nullopt;
    object[name] = whole ? Json(*whole) : value.number ? Json(*value.number) : Json(value.text);
  }
  return object;
}

Json json_of(const Attribute& attribute) {
  Json controls = Json::array();
  for (const auto& control : attribute.controls) {
    Json options = Json::array();
    for (const auto& [value, text] : control.options) options.push_back({{"value", value}, {"text", text}});
    controls.push_back({{"name", control.name},
                        {"type", control_type_names[control.type]},
                        {"label", control.label},
                        {"role", role_names[control.role]},
                        {"options", std::move(options)}});
  }
  return {{"label", attribute.label},
          {"type", value_type_names[attribute.type]},
          {"format", or_null(attribute.format)},
          {"controls", std::move(controls)}};
}

}  // namespace

std::string verdict_line(const std::string& input, const Interface& interface, const Explanation* explanation) {
  Json object{{"input", input},
              {"form", interface.form.index},
              {"kind", form_kind_names[interface.verdict.kind]},
              {"searchable", interface.verdict.is_search()},
              {"score", rounded(interface.verdict.score)}};
  if (explanation) {
    object["veto"] = or_null(explanation->veto);
    object["evidence"] = Json::array();
    for (const auto& [cause, for_search, for_kind] : explanation->evidence) {
      object["evidence"].push_back({{"cause", cause}, {"search", rounded(for_search)}, {"kind", rounded(for_kind)}});
    }
  }
  return line(object);
}

std::string schema_line(const std::string& input, const Document& page, const Interface& interface) {
  Json attributes = Json::array();
  for (const auto& attribute : interface.schema.attributes) attributes.push_back(json_of(attribute));
  const auto action = action_of(page, interface.form);
  return line({{"input", input},
               {"form", interface.form.index},
               {"action", action ? action->text() : interface.form.destination.action.value_or("")},
               {"method", method_of(interface.form)},
               {"attributes", std::move(attributes)}});
}

std::string domain_line(const std::string& input, const Interface& interface, const std::string& domain, double score) {
  return line(
      {{"input", input}, {"form", interface.form.index}, {"domain", or_null(domain)}, {"score", rounded(score)}});
}

std::string result_page_line(const std::string& input, const ResultPage& page) {
  Json records = Json::array();
  for (const auto& record : page.records) {
    records.push_back({{"text", record.text}, {"fields", json_of(record.fields)}});
  }
  return line({{"input", input},
               {"records", std::move(records)},
               {"next", or_null(page.paging.next ? page.paging.next->text() : "")},
               {"total", or_null(page.total)}});
}

std::string mediated_attribute_line(const MediatedAttribute& attribute) {
  Json members = Json::array();
  for (const auto& [source, own] : attribute.members) {
    Json controls = Json::array();
    for (const auto& control : own->controls) controls.push_back(control.name);
    members.push_back({{"input", source->input},
                       {"form", source->source.form},
                       {"label", own->label},
                       {"controls", std::move(controls)}});
  }
  return line({{"type", "attribute"}, {"name", attribute.name}, {"members", std::move(members)}});
}

std::string interface_line(const SourceRow& source) {
  return line({{"type", "interface"},
               {"url", source.url},
               {"domain", source.domain},
               {"score", rounded(source.score)},
               {"last_outcome", or_null(source.last_outcome)}});
}

std::string record_line(const MergedRecord& record, const std::map<RowId, std::string>& source_urls) {
  Json sources = Json::array();
  for (const auto& offer : record.offers) {
    sources.push_back({{"url", source_urls.at(offer.source)}, {"fields", json_of(offer.fields)}});
  }
  return line({{"type", "record"}, {"fields", json_of(record.fields)}, {"sources", std::move(sources)}});
}

std::string source_line(const SourceReport& report) {
  return line({{"type", "source"},
               {"url", report.url},
               {"outcome", outcome_names[report.ending.outcome]},
               {"records", report.records},
               {"claimed", or_null(report.claimed)},
               {"detail", or_null(report.ending.detail)}});
}

std::string job_line(const JobRow& job) {
  return line({{"type", "job"},
               {"id", job.id},
               {"kind", job.kind},
               {"domain", job.domain},
               {"subject", job.subject},
               {"state", job.state},
               {"started_at", job.started_at},
               {"updated_at", job.updated_at},
               {"counters", job.counters}});
}

std::string figure_line(const Figure& figure) {
  return line({{"figure", figure.name},
               {"forms", figure.forms},
               {"svm", rounded(figure.svm)},
               {"rules", figure.rules ? Json(rounded(*figure.rules)) : Json()}});
}

}  // namespace trawl
