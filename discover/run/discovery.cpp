#include "discover/run/discovery.h"

#include <algorithm>
#include <list>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/input/input_stream.h"
#include "core/jobs/job.h"
#include "core/text/terminal.h"
#include "discover/run/engine_asker.h"
#include "discover/run/findings_ledger.h"

namespace trawl {
namespace {

/// Tells one plan from another without keeping an engine's key.
std::string subject_of(const Pack& pack, const DiscoveryPlan& plan) {
  std::uint64_t digest = 0;
  for (const auto& entry : pack.feature_words) digest = stable_hash(entry.first, digest + 1);
  for (const auto& engine : plan.engines) digest = stable_hash(engine.url, digest + 1);
  for (const auto& seed : plan.seeds) digest = stable_hash(seed.text(), digest + 1);
  for (const auto& input : plan.inputs) digest = stable_hash(input, digest + 1);
  return fmt::format("{}, {} ({:08x})", counted(std::ssize(plan.engines), "engine"),
                     counted(std::ssize(plan.seeds) + std::ssize(plan.inputs), "input"), digest >> 32);
}

class Discovery {
 public:
  Discovery(Web& web, Store& store, const Pack& pack, const DiscoveryPlan& plan, FindingsLedger& ledger)
      : web_(web),
        store_(store),
        pack_(pack),
        plan_(plan),
        ledger_(ledger),
        examiner_(web, plan.judge, plan.classifier, pack) {}

  Task<> run(RowId job) {
    const auto reader = stable_hash(render_mode_names[web_.mode()],
                                    stable_hash(pack_.digest, plan_.judge.digest() ^ plan_.classifier.digest()));
    Crawl crawl{pack_.name, job, fmt::format("{:016x}", reader)};
    long pages_left = plan_.max_pages;
    co_await store_.transact([&](Database& database) {
      crawl.fresh_since = database.now() - plan_.fresh_for.count();
      budget_ = {job, read_counter(database, job, QueryBudget::counter), plan_.max_queries};
      pages_left -= pages_tried(database, crawl);
      fresh_listings_ = listings_of(database, pack_.name, std::min(crawl.fresh_since, start_of_job(database, job)));
    });
    co_await TaskGroup::run([&](TaskGroup& group) -> Task<> {
      crawler_.emplace(web_, store_, examiner_, crawl, pages_left, group, ledger_.crawl_observer());
      co_await crawler_->recall();
      co_await enter(plan_.seeds, clue::named);
      co_await TaskGroup::run([&](TaskGroup& feeders) { return feed(feeders); });
      co_await crawler_->finish();
    });
    ledger_.report.out_of_pages |= crawler_->has_leads();
  }

  void show_words(const DiscoveryObserver& observer) const {
    for (const auto& asker : askers_) observer.on_words(asker.engine(), asker.scores());
  }

 private:
  /// The next sites are chosen better once those in hand are read, but a slow site holds nothing up for long.
  Task<> let_crawl_catch_up() {
    const auto patience = std::chrono::seconds(2) + 2 * std::min(web_.fetcher().settings().delay, Duration(1000));
    co_await finishes_within(patience, crawler_->until_idle());
  }

  Task<> enter(std::vector<Url> urls, std::string_view mark) {
    for (const auto& url : urls) ledger_.expect_seed(examiner_.links().filter().canonical(url));
    co_await crawler_->enter(std::move(urls), mark);
  }

  Task<> feed(TaskGroup& feeders) {
    feeders.spawn(read_inputs(feeders));
    for (const auto& engine : plan_.engines) {
      askers_.emplace_back(engine, pack_, web_.fetcher(), store_, *crawler_, budget_);
    }
    for (const auto& listing : fresh_listings_) {
      for (auto& asker : askers_) {
        const bool is_own = co_await asker.replay(listing);
        ledger_.report.fresh_queries += is_own;
      }
    }
    for (auto& asker : askers_) feeders.spawn(ask(asker));
  }

  Task<> ask(EngineAsker& asker) {
    auto& report = ledger_.report;
    while (true) {
      if (!budget_.is_spent()) co_await let_crawl_catch_up();
      // Words may only seem barren, while their sites are not read through.
      if (!asker.has_more()) co_await crawler_->finish();
      if (!asker.has_more()) {
        report.out_of_words = true;
        co_return;
      }
      report.out_of_pages |= crawler_->is_spent();
      report.out_of_queries |= budget_.is_spent();
      if (budget_.is_spent() || (crawler_->is_spent() && plan_.max_pages > 0)) co_return;
      const auto problem = co_await asker.ask_next();
      ledger_.note_query(asker.engine().name(), problem, budget_.spent);
      if (!problem.empty()) co_return;
    }
  }

  Task<> read_inputs(TaskGroup& feeders) {
    constexpr std::size_t sites_in_batch = 500;
    InputStream inputs(plan_.inputs, Lists::of_sites, web_.fetcher().settings().max_bytes);
    Workers reader(1);
    std::vector<Url> listed;
    while (true) {
      auto input = co_await reader.compute([&] { return inputs.next(); });
      if (!input || listed.size() == sites_in_batch) {
        ledger_.report.out_of_pages |= !listed.empty() && input && crawler_->is_spent();
        if (!input || !crawler_->is_spent()) co_await enter(listed, clue::listed);
        listed.clear();
        if (!input) co_return;
        co_await crawler_->until_idle();
      }
      if (input->is_listed) {
        listed.push_back(*input->url);
      } else if (input->url) {
        std::vector<Url> named{*input->url};
        co_await enter(std::move(named), clue::named);
      } else {
        auto place = co_await saved_at_once_.acquire();
        feeders.spawn(read_saved(std::move(*input), std::move(place)));
      }
    }
  }

  Task<> read_saved(Input input, Semaphore::Permit /*place*/) {
    Response response;
    try {
      response =
          co_await web_.workers().compute([&] { return read_saved_page(input, web_.fetcher().settings().max_bytes); });
    } catch (const Error& error) {
      ledger_.note_bad_input(error.what());
      co_return;
    }
    auto findings = co_await examiner_.examine_saved(input.name, std::move(response));
    if (!findings.lead.site.empty() && !findings.sources.empty()) {
      for (auto& source : findings.sources) source.found_by = budget_.job;
      co_await store_.transact(
          [&](Database& database) { save_sources(database, findings.sources, Replacing::like_forms); });
    }
    ledger_.note_saved_page(findings);
  }

  Web& web_;
  Store& store_;
  const Pack& pack_;
  const DiscoveryPlan& plan_;
  FindingsLedger& ledger_;
  PageExaminer examiner_;
  QueryBudget budget_;
  std::vector<ListingRow> fresh_listings_;
  std::optional<InterfaceCrawl> crawler_;
  std::list<EngineAsker> askers_;
  Semaphore saved_at_once_{std::size_t{3} * web_.workers().count()};
};

}  // namespace

Task<DiscoveryReport> discover(Web& web, Store& store, const Pack& pack, const DiscoveryPlan& plan,
                               const DiscoveryObserver& observer) {
  auto counting = observer;
  counting.on_interface = [&](const SourceRow& source) {
    ++web.fetcher().yield;
    observer.on_interface(source);
  };
  FindingsLedger ledger(counting);
  Discovery discovery(web, store, pack, plan, ledger);
  const JobRow job{
      .kind = plan.max_pages > 0 ? "discover" : "plan", .domain = pack.name, .subject = subject_of(pack, plan)};
  const auto end =
      co_await run_job(store, web.fetcher(), job, std::chrono::hours(24), [&](RowId id) { return discovery.run(id); });
  if (!end.interrupted) {
    const auto sources = co_await store.transact([&](Database& database) {
      settle_one_box_sources(database, pack.name);
      return sources_of(database, pack.name);
    });
    ledger.note_settled(sources);
    if (observer.on_words) discovery.show_words(observer);
  }
  ledger.report.resumed = end.resumed;
  ledger.report.interrupted = end.interrupted;
  co_return ledger.report;
}

}  // namespace trawl
