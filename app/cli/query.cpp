#include <algorithm>
#include <filesystem>

#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/query_plan.h"
#include "app/cli/record_output.h"
#include "app/cli/source_reports.h"
#include "core/base/hash.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

class QueryCall {
 public:
  explicit QueryCall(const Arguments& arguments)
      : arguments_(arguments),
        is_offline_(arguments.flag("offline") || arguments.flag("last")),
        json_(arguments.flag("json")),
        outlet_(outlet_of(arguments, Format::table)),
        is_taken_(outlet_.path.empty() && outlet_.format != Format::table && !json_),
        pricing_(pricing_of(arguments)),
        plan_(plan_of(arguments)),
        web_(is_offline_ ? nullptr : open_web(arguments)),
        target_(arguments, loop_, web_.get()) {}

  Exit run() {
    if (const auto& wall = target_.wall()) {
      print_reports(arguments_, {*wall}, is_taken_);
      return Exit::failed;
    }
    asked_ = queries_of(arguments_, target_);
    sort_keys_of(arguments_, target_);
    chosen_columns(arguments_, target_);
    if (!is_offline_ && (arguments_.flag("explain") || arguments_.flag("dry-run"))) {
      print_plan(arguments_, target_, asked_, is_taken_);
    }
    if (arguments_.flag("dry-run")) return asked_.bad_rows > 0 ? Exit::in_part : Exit::done;
    if (!is_offline_) ask();
    target_.check_columns(asked_.queries.front());
    read_results();
    write_outcomes();
    write_records();
    return conclude();
  }

 private:
  static QueryPlan plan_of(const Arguments& arguments) {
    if (!arguments.text("min-sources").empty()) arguments.integer("min-sources", 1, INT32_MAX);
    if (!arguments.text("outcomes").empty()) outlet_at(arguments, arguments.text("outcomes"), "");
    return {.limits = {arguments.text("limit").empty() ? LONG_MAX : arguments.integer("limit", 1, INT32_MAX),
                       arguments.integer("max-pages", 1, INT32_MAX), arguments.flag("unverified")},
            .deadline = *duration_of(arguments, "deadline"),
            .max_time = duration_of(arguments, "max-time"),
            .fresh = arguments.text("queries").empty() ? Duration(-1) : *duration_of(arguments, "fresh")};
  }

  bool is_batch() const { return !asked_.marks.empty(); }

  void ask() {
    const auto& sources = target_.sources();
    const auto& first = asked_.queries.front();
    plan_.queries = asked_.queries;
    auto digest = stable_hash("");
    for (const auto& query : asked_.queries) digest = stable_hash(join(words_of(query), " ") + '\n', digest);
    plan_.subject =
        is_batch() ? fmt::format("{} #{:08x}", std::filesystem::path(arguments_.text("queries")).filename().string(),
                                 digest >> 32)
                   : join(target_.conditions(), " ");
    // A count that depends on the commonest currency is known only at the end.
    const bool is_final = json_ && !is_batch() && !target_.pack().is_plain() &&
                          std::ranges::none_of(first, [](auto& own) { return own.field->type == FieldType::money; });
    std::size_t answers = 0;
    const OnAnswer on_answer = [&](std::size_t place, const SourceReport& report, const std::vector<Finding>& offers) {
      for (const auto& offer : arguments_.flag("stream") ? std::span(offers) : std::span<const Finding>()) {
        print(offer_line(report.url, offer, asked_.mark(place)));
      }
      if (is_final && reported_.insert(report.id).second) print(source_line(report));
      show_progress(fmt::format("{} of {} answers", ++answers, sources.size() * plan_.queries.size()));
    };
    const auto matcher = target_.pack().is_plain() ? nullptr : std::make_unique<FieldMatcher>(target_.pack());
    const Setup setup{*web_, target_.judge(), target_.pack(), matcher.get()};
    loop_.cancel_on_interrupt();
    end_ = loop_.run(run_queries(setup, target_.store(), sources, plan_, on_answer));
  }

  void read_results() {
    const auto& pack = target_.pack();
    const auto unasked =
        end_.ran_out ? out_of_time
                     : Ending{Outcome::failed, end_.interrupted ? "interrupted" : "another process took the site over"};
    const auto keys = sort_keys_of(arguments_, target_);
    for (const auto& query : asked_.queries) {
      auto& result = results_.emplace_back(loop_.run(target_.store().transact([&](Database& database) {
        if (is_offline_ && !arguments_.flag("last")) {
          return stored_result(database, pack, target_.sources(), query, pricing_);
        }
        const auto job = is_offline_ ? last_job_of(database, query_id(database, pack.name, words_of(query))) : end_.job;
        if (!job) throw Error("{} has not been asked yet", join(words_of(query), " "));
        return result_of(database, pack, target_.sources(), *job, query, pricing_, unasked);
      })));
      sort_records(pack, result.pricing, keys, result.records);
      if (std::ssize(result.records) > plan_.limits.most_records) {
        result.records.resize(static_cast<std::size_t>(plan_.limits.most_records));
      }
      for (auto& change : result.changes) changes_.emplace_back(std::move(change), asked_.mark(results_.size() - 1));
    }
  }

  /// For a file of queries, a table has the count of each outcome at each source.
  void write_outcomes() {
    const auto path = arguments_.text("outcomes");
    const auto file = path.empty() ? nullptr
                                   : std::make_unique<Output>(
                                         outlet_at(arguments_, path, ""),
                                         Row{"line", "query", "source", "outcome", "records", "claimed", "detail"});
    std::map<std::pair<std::string, Outcome>, std::pair<long, SourceReport>> counts;
    for (std::size_t place = 0; place < results_.size(); ++place) {
      const auto* mark = asked_.mark(place);
      for (const auto& report : results_[place].sources) {
        if (json_ && !reported_.contains(report.id)) print(source_line(report, mark));
        auto& [count, sum] = counts.try_emplace({report.url, report.ending.outcome}, 0, report).first->second;
        sum.records += count++ > 0 ? report.records : 0;
        const auto number = [](auto value) { return number_value(static_cast<double>(value)); };
        if (file && file->format() == Format::jsonl) file->add_line(source_line(report, mark));
        if (!file || file->format() == Format::jsonl) continue;
        file->add_row({mark ? number(mark->line) : Value(), text_value(mark ? mark->query : plan_.subject),
                       text_value(report.url), text_value(std::string(outcome_names[report.ending.outcome])),
                       number(report.records), report.claimed ? number(*report.claimed) : Value(),
                       text_value(report.ending.detail)});
      }
    }
    if (file) file->finish();
    if (json_ || is_offline_) return;
    std::vector<Row> rows;
    for (const auto& [key, entry] : counts) {
      auto& row = rows.emplace_back(row_of(entry.second));
      row.insert(row.begin() + 2, is_batch() ? std::to_string(entry.first) : "");
    }
    print_rows({"source", "outcome", "queries", "records", "why"}, std::move(rows), is_taken_);
  }

  void write_records() {
    std::set<std::string> present;
    for (const auto& result : results_) {
      records_ += std::ssize(result.records);
      add_present(result.records, present);
    }
    if (json_ && !(arguments_.flag("changes") && outlet_.path.empty())) {
      write_changes({Format::jsonl}, target_, changes_);
    }
    // Last night's file is better than one that says that there is nothing.
    const auto has_failed = [&](const QueryResult& result) {
      return exit_for(arguments_, result.sources) == Exit::failed;
    };
    if (!outlet_.path.empty() && !is_offline_ && std::ranges::all_of(results_, has_failed)) {
      return tell(outlet_.path + " is not written, as no source answered.");
    }
    if (outlet_.format == Format::table && !is_offline_ && records_ > 0) print("\n");
    if (arguments_.flag("changes")) return write_changes(outlet_, target_, changes_);
    RecordOutput output(arguments_, outlet_, target_, present, is_batch());
    for (std::size_t place = 0; place < results_.size(); ++place) {
      for (const auto& record : results_[place].records) output.add(record, asked_.mark(place));
    }
    output.finish();
  }

  void warn() const {
    const auto& pack = target_.pack();
    const auto is_priced_in_it = [&](const QueryResult& result) {
      return std::ranges::any_of(
          result.records, [&](auto& record) { return text_of(record.fields, currency_field) == pricing_.currency; });
    };
    if (!pricing_.currency.empty() && pricing_.rates.empty() && records_ > 0 &&
        std::ranges::none_of(results_, is_priced_in_it)) {
      tell(fmt::format("warning: no source has prices in {}, and trawl converts only by --rate", pricing_.currency));
    }
    const Field* money = pack.money_field();
    if (const auto& period = results_.front().pricing.period;
        !period.empty() && is_given(asked_.queries.front(), money->name)) {
      tell(fmt::format("{} is compared by the {}, the commonest {}.", money->name, period, money->per));
    }
    for (const auto& name : pack.key) {
      if (!is_offline_ && pack.field(name)->type == FieldType::date && !is_given(asked_.queries.front(), name)) {
        tell(fmt::format("warning: no {} was given, so each source chose its own", name));
      }
    }
  }

  Exit conclude() const {
    const auto& sources = results_.front().sources;
    const auto answers = std::ranges::count_if(sources, [](auto& own) { return own.ending.is_answer(); });
    const auto from = is_offline_  ? "in the store"
                      : is_batch() ? fmt::format("for {} at {}", counted(std::ssize(results_), "query", "queries"),
                                                 counted(std::ssize(sources), "source"))
                                   : fmt::format("from {} of {}", answers, counted(std::ssize(sources), "source"));
    if (end_.resumed) tell("This went on with an unfinished run; --fresh 0 would have begun anew.");
    tell(fmt::format("{}{} {}.{}",
                     end_.interrupted ? "Interrupted, with "
                     : end_.ran_out   ? "Stopped at --max-time, with "
                                      : "",
                     counted(records_, "record"), from, summary_of(changes_)));
    if ((end_.interrupted || end_.ran_out) && is_batch()) {
      tell(fmt::format("The same command goes on from here, within {} of the start (--fresh).",
                       arguments_.text("fresh")));
    }
    warn();
    if (end_.interrupted) return Exit::interrupted;
    std::set<Exit> exits;
    for (const auto& result : results_) exits.insert(is_offline_ ? Exit::done : exit_for(arguments_, result.sources));
    return exits.size() > 1 || (asked_.bad_rows > 0 && exits.contains(Exit::done)) || (end_.ran_out && is_batch())
               ? Exit::in_part
               : *exits.begin();
  }

  const Arguments& arguments_;
  bool is_offline_, json_;
  Outlet outlet_;
  bool is_taken_;  // Standard output has a file's content.
  Pricing pricing_;
  QueryPlan plan_;
  Loop loop_;
  std::unique_ptr<Web> web_;
  Target target_;
  Queries asked_;
  RunEnd end_;
  std::set<RowId> reported_;
  std::vector<QueryResult> results_;
  MarkedChanges changes_;
  long records_ = 0;
};

Exit run(const Arguments& arguments) {
  if (arguments.flag("stream") && !arguments.flag("json")) {
    throw UsageError("--stream writes lines of JSON; give --json too");
  }
  if (arguments.flag("offline") && (arguments.flag("changes") || arguments.flag("dry-run"))) {
    throw UsageError("--changes and --dry-run are about a run, and --offline makes none");
  }
  return QueryCall(arguments).run();
}

}  // namespace

Command query_command() {
  return {
      "query",
      "Ask a domain's sources at once, or one site, and merge the records",
      "[URL] CONDITION...",
      "A CONDITION is field=value, 'field<=value' or 'field>=value'. `trawl integrate` lists a domain's fields.\n"
      "With a URL and no --domain, the fields are that form's own labels.",
      with_web_options(joined({{domain_option(),
                                db_option(),
                                {"queries", "FILE", "a CSV file with a query in each row"},
                                {"offline", "", "answer from the store, and send nothing"},
                                {"last", "", "write again what the last run of this query got"},
                                {"explain", "", "show what each source is sent, and what is filtered here"},
                                {"dry-run", "", "only explain, and estimate the requests and hours"},
                                {"limit", "N", "at most this many records"},
                                {"sort", "A,B:desc", "the order of the records"},
                                {"unverified", "", "keep, marked, the records of which a condition cannot be checked"},
                                {"changes", "", "write what is new, changed or gone instead of the records"},
                                {"stream", "", "with --json, also write each offer as it comes"},
                                {"outcomes", "FILE", "write the outcome of each query at each source"}},
                               record_options(),
                               pricing_options(),
                               {{"deadline", "TIME", "for one source's answer to one query", "10m"},
                                {"max-time", "TIME", "for the whole run"},
                                {"max-pages", "N", "of one answer", "1000"},
                                {"fresh", "TIME", "how long an unfinished run of --queries is resumed", "12h"},
                                min_sources_option(),
                                {"form", "N", "with a URL, which of the page's forms"}},
                               access_options(),
                               {judge_option()}})),
      {"--domain airfares origin=Boston destination=SFO depart_date=2027-03-14 'price<=400'",
       "--domain books --queries isbns.csv --out offers.csv --outcomes outcomes.csv --max-time 6h",
       "--domain books --offline author=Austen --sort year:desc --columns title,year,price",
       "https://example.com/register name=Smith 'received>=2026-01-01'"},
      run};
}

}  // namespace trawl
