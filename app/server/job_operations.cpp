#include "app/lines/json_lines.h"
#include "app/server/answers.h"
#include "core/input/site_list.h"
#include "core/jobs/job.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

using Words = std::vector<std::string>;

Json job_object(Service& service, Database& database, const JobRow& job) {
  auto object = Json::parse(job_line(job));
  object.update({{"samples", samples_of_job(database, job.id)}, {"problem", or_null(service.last_word_of(job.id))}});
  return object;
}

Delivery job_answer(Service& service, RowId id) {
  Json object;
  service.read([&](Database& database) {
    const auto job = find_job(database, id);
    if (!job) throw Refused(404, "there is no such job");
    object = job_object(service, database, *job);
  });
  return answer(object);
}

Delivery list_jobs(Service& service, const Invocation& call) {
  const long offset = call.integer("offset");
  const long limit = call.integer("limit", 20, 1, longest_page);
  Json items = Json::array();
  ListPage page;
  service.read([&](Database& database) {
    page = read_list(database, Listed::jobs, {.offset = offset, .limit = limit});
    for (const auto& row : page.rows) {
      items.push_back(
          job_object(service, database, *find_job(database, static_cast<RowId>(std::get<double>(row.front())))));
    }
  });
  return page_answer(page.total, offset, std::move(items));
}

Delivery steer(Service& service, const Invocation& call) {
  const auto workers = call.text("workers").empty() ? std::nullopt : std::optional(call.integer("workers"));
  job_answer(service, call.integer("id"));
  service.write([&](Database& database) {
    if (const auto job = find_job(database, call.integer("id")); job && !job->is_live()) {
      throw Refused(409, fmt::format("job {} is {}", job->id, job->state));
    }
    redirect_job(database, call.integer("id"), wish_names.find(call.text("wish")), workers);
  });
  return job_answer(service, call.integer("id"));
}

/// On the command line it could also be a file.
std::string checked_url(const std::string& name, const std::string& text) {
  const auto url = parse_site(text);
  if (!url) throw UsageError("{}: \"{}\" is no http or https URL", name, text);
  return url->text();
}

Words common_words(const Service& service, const Invocation& call, bool asks_engines) {
  Words words;
  if (call.text("keywords").empty() && call.text("url").empty()) {
    words = {"--domain", call.text("domain").empty() ? "" : service.subjects().at(call.text("domain"))};
  }
  for (const std::string name : {"max_pages", "max_requests", "keywords"}) {
    if (!call.text(name).empty()) words.push_back(fmt::format("--{}={}", replace_all(name, "_", "-"), call.text(name)));
  }
  for (const auto& seed : call.texts("seeds")) words.push_back("--seed=" + checked_url("seeds", seed));
  for (const auto& engine : asks_engines&& call.texts("seeds").empty() ? service.settings().engines : Words()) {
    words.push_back("--engine=" + engine);
  }
  return words;
}

Delivery discover(Service& service, const Invocation& call) {
  return job_answer(service, service.start_job("discover", common_words(service, call, true)));
}

Delivery harvest(Service& service, const Invocation& call) {
  if (call.text("domain").empty() == call.text("url").empty()) throw UsageError("give a domain or a URL, and not both");
  auto words = common_words(service, call, false);
  if (!call.text("url").empty()) words.push_back(checked_url("url", call.text("url")));
  return job_answer(service, service.start_job("harvest", words));
}

Delivery crawl(Service& service, const Invocation& call) {
  const int topics = !call.text("domain").empty() + !call.text("keywords").empty();
  if (topics == 2) throw UsageError("give a topic or keywords, and not both");
  if (topics == 0 && call.texts("seeds").empty()) throw UsageError("give seeds, a topic or keywords");
  return job_answer(service, service.start_job("crawl", common_words(service, call, topics > 0)));
}

}  // namespace

Operations job_operations(const Service& service) {
  using Form = Operation::Form;
  Words subjects;
  for (const auto& entry : service.subjects()) subjects.push_back(entry.first);
  const auto paging = paging_parameters();
  const Parameter id{"id", Kind::integer, "The job's", true};
  const Parameter seeds{"seeds", Kind::texts, "URLs to start from. Without any, the server's search engines are asked"};
  const Parameter max_pages{"max_pages", Kind::integer, "The most pages to request"};
  return {{"list_jobs",
           "GET",
           "/api/jobs",
           Rank::user,
           "The jobs: those at work, and then the latest",
           {paging[1], paging[2]},
           list_jobs,
           Form::page},
          {"get_job",
           "GET",
           "/api/jobs/{id}",
           Rank::user,
           "A job's state and counters, and samples of its requests and its yield",
           {id},
           [](Service& own, const Invocation& call) { return job_answer(own, call.integer("id")); },
           Form::object,
           true},
          {"steer_job",
           "PATCH",
           "/api/jobs/{id}",
           Rank::administrator,
           "Pause, resume or stop a job, or change its workers",
           {id,
            {"wish", Kind::text, "What it is to do", false, {"run", "pause", "stop"}},
            {"workers", Kind::integer, "Requests at once"}},
           steer,
           Form::object,
           true},
          {"discover",
           "POST",
           "/api/discoveries",
           Rank::administrator,
           "Start a job that finds a domain's search forms and keeps them as sources. get_job tells when it is done",
           {{"domain", Kind::text, "What the forms are for", true, service.pack_names()}, seeds, max_pages},
           discover,
           Form::object,
           true},
          {"harvest",
           "POST",
           "/api/harvests",
           Rank::administrator,
           "Start a job that gets all the records of a domain's sources, or of one form",
           {{"domain", Kind::text, "Whose sources", false, service.pack_names()},
            {"url", Kind::text, "Or else a page with a search form"},
            {"max_requests", Kind::integer, "Stop after this many"}},
           harvest},
          {"crawl",
           "POST",
           "/api/crawls",
           Rank::administrator,
           "Start a job that keeps pages on a topic, or the seeds' sites whole",
           {{"domain", Kind::text, "The topic", false, subjects},
            {"keywords", Kind::text, "Or else phrases between commas"},
            seeds,
            max_pages},
           crawl}};
}

}  // namespace trawl
