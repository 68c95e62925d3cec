#include "app/lines/json_lines.h"

#include "app/lines/json_line.h"
#include "classify/forms/figures.h"
#include "classify/interfaces/interfaces.h"
#include "core/text/ascii.h"
#include "discover/coverage/coverage.h"
#include "discover/run/refresh.h"
#include "discover/words/word_ranking.h"
#include "extract/schema/source.h"
#include "extract/walk/page_walk.h"

namespace trawl {
namespace {

Json source_object(const SourceRow& source) {
  return {{"type", "interface"},
          {"url", source.url},
          {"domain", source.domain},
          {"score", rounded(source.score)},
          {"id", source.id > 0 ? Json(source.id) : Json()},
          {"status", source_status_names[source.status]},
          {"robots", permission_names[source.robots]},
          {"last_outcome", or_null(source.last_outcome)}};
}

}  // namespace

Json json_of(const Value& value) {
  const auto whole = value.number ? to_number<std::int64_t>(value.text) : std::nullopt;
  return whole ? Json(*whole) : value.number ? Json(*value.number) : Json(value.text);
}

Json json_of(const Fields& fields) {
  Json object = Json::object();
  for (const auto& [name, value] : fields) object[name] = json_of(value);
  return object;
}

std::string verdict_line(const std::string& input, const Interface& interface, const Explanation* explanation) {
  auto object = place_of(input, interface);
  object.update({{"kind", form_kind_names[interface.verdict.kind]},
                 {"searchable", interface.verdict.is_search()},
                 {"score", rounded(interface.verdict.score)}});
  if (explanation) {
    object["veto"] = or_null(explanation->veto);
    object["evidence"] = Json::array();
    for (const auto& [cause, for_search, for_kind] : explanation->evidence) {
      object["evidence"].push_back({{"cause", cause}, {"search", rounded(for_search)}, {"kind", rounded(for_kind)}});
    }
  }
  return line(object);
}

std::string domain_line(const std::string& input, const Interface& interface, const std::string& domain, double score) {
  auto object = place_of(input, interface);
  object.update({{"domain", or_null(domain)}, {"score", rounded(score)}});
  return line(object);
}

std::string refreshed_line(const RefreshedSource& refreshed) {
  return line({{"type", "source"},
               {"url", refreshed.source.url},
               {"id", refreshed.source.id},
               {"change", change_names[refreshed.change]},
               {"details", refreshed.details}});
}

std::string result_page_line(const std::string& input, const WalkedPage& walked) {
  const auto& page = walked.result;
  Json records = Json::array();
  for (const auto& record : page.records) {
    records.push_back({{"text", record.text}, {"fields", json_of(record.fields)}});
  }
  return line({{"input", input},
               {"records", std::move(records)},
               {"next", or_null(page.paging.next ? page.paging.next->text() : "")},
               {"total", or_null(page.total)},
               {"page", or_null(walked.url)},
               {"has_more", page.paging.has_more},
               {"notice", walked.notice == Notice::none ? Json() : Json(notice_names[walked.notice])}});
}

std::string interface_line(const SourceRow& source) { return line(source_object(source)); }

std::string exported_source_line(const SourceRow& row, const Source& source) {
  auto object = source_object(row);
  object.update({{"language", or_null(source.language)},
                 {"form", or_null(source.form)},
                 {"action", source.action},
                 {"method", source.method},
                 {"needs_browser", source.needs_browser},
                 {"attributes", attributes_of(source.schema)}});
  return line(object);
}

std::pair<std::optional<int>, SourceStatus> read_exported(std::string_view line) {
  auto object = Json::parse(line, nullptr, false);
  if (!object.is_object()) object = Json::object();
  const auto status = source_status_names.find(object["status"].is_string() ? object["status"].get<std::string>() : "");
  return {object["form"].is_number_unsigned() ? std::optional<int>(object["form"]) : std::nullopt,
          status.value_or(SourceStatus::enabled)};
}

std::string words_line(const std::string& engine, const WordScore& score) {
  const auto measured = [&](auto value) { return score.pages > 0 ? Json(value) : Json(); };
  return line({{"type", "words"},
               {"engine", engine},
               {"words", score.words->text()},
               {"language", score.words->language},
               {"score", rounded(score.expected)},
               {"named_by", score.mentions},
               {"pages", score.pages},
               {"popularity", measured(score.popularity)},
               {"sites", measured(score.sites)},
               {"yield", measured(rounded(score.yield))}});
}

std::string coverage_line(const std::string& domain, const Coverage& coverage, const std::vector<KnownSite>& known) {
  const auto estimated = [&](long Estimate::* part) {
    return coverage.all_sites ? Json(*coverage.all_sites.*part) : Json();
  };
  Json missed = Json::array();
  for (const auto& [site, why_missed] : known) {
    if (!why_missed.empty()) missed.push_back({{"site", site}, {"why", why_missed}});
  }
  return line({{"type", "coverage"},
               {"domain", domain},
               {"sites", coverage.sites},
               {"estimate", estimated(&Estimate::likely)},
               {"least", estimated(&Estimate::least)},
               {"most", estimated(&Estimate::most)},
               {"known", known.size()},
               {"known_found", known.size() - missed.size()},
               {"missed", missed}});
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
               {"workers", job.steering.workers},
               {"busy", job.gauges.busy},
               {"queued", job.gauges.queued},
               {"rate", rounded(job.gauges.rate)},
               {"counters", job.counters}});
}

std::string figure_line(const Figure& figure) {
  return line({{"figure", figure.name},
               {"forms", figure.forms},
               {"svm", rounded(figure.svm)},
               {"rules", figure.rules ? Json(rounded(*figure.rules)) : Json()}});
}

}  // namespace trawl
