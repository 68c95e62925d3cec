#include "discover/pages/thumbnails.h"

#include <deque>

#include "core/browser/visit.h"

namespace trawl {
namespace {

constexpr int thumbnail_side = 240;
constexpr long least_side = 48;
constexpr std::size_t most_in_batch = 12;

class ThumbnailCrawl final : public CrawlAim {
 public:
  ThumbnailCrawl(Web& web, const PageObserver& observer, CrawlReport& report)
      : web_(web), observer_(observer), report_(report) {}

  std::map<std::string, std::deque<ImageRow>> waiting;  ///< By site.

  std::optional<double> value_of(const std::string& site) override {
    return waiting.at(site).empty() || has_no_browser_ ? std::nullopt : std::optional(1.0);
  }

  Errand errand_at(const std::string& site) override {
    return {site, [this, site](SiteLease& lease) { return take_batch(waiting.at(site), lease); }};
  }

  double least_value(double /*best_in_hand*/) const override { return 0; }

 private:
  struct Download {
    ImageRow image;
    std::string bytes, jpeg;
  };

  /// One page in the browser serves several images, which costs a tenth as much.
  Task<bool> take_batch(std::deque<ImageRow>& images, SiteLease& lease) {
    std::vector<Download> batch;
    std::size_t size = 0;
    for (; !images.empty() && batch.size() < most_in_batch && size < web_.fetcher().settings().max_bytes / 4;
         images.pop_front()) {
      auto url = *parse_url(images.front().url);
      Response response;
      if (!may_change_something(url) || !url.query) {
        response = co_await web_.fetcher().get(std::move(url), Purpose::file);
      }
      --web_.fetcher().backlog;
      // What may pass is tried again by the next crawl.
      if (response.status >= 500 || (response.failure && response.failure->reason < Drop::too_large)) continue;
      size += response.body.size();
      batch.push_back({images.front(), response.ok() ? std::move(response.body) : ""});
    }
    std::size_t done = 0;
    bool has_opened = false;
    Response blank{.status = 200, .body = "<title></title>"};
    const auto failure =
        co_await web_.browser().visit(std::move(blank), Provenance::unlocated, [&](Visit& visit) -> Task<> {
          co_await visit.snapshot();
          has_opened = true;
          for (; done < batch.size(); ++done) {
            auto small = co_await visit.shrink(batch[done].bytes, thumbnail_side);
            batch[done].image.width = small.width;
            batch[done].image.height = small.height;
            batch[done].jpeg = std::move(small.jpeg);
          }
        });
    if (failure && !has_opened && !std::exchange(has_no_browser_, true)) {
      observer_.on_problem("images get no thumbnails, as " + failure->message);
    }
    // The one that cost us the page has failed, and those after it wait.
    batch.resize(std::min(batch.size(), done + has_opened));
    co_await lease.commit([&](Database& database) {
      for (const auto& [image, bytes, jpeg] : batch) {
        const bool is_icon = !jpeg.empty() && std::min(image.width, image.height) < least_side;
        is_icon ? remove_image(database, image.id) : save_thumbnail(database, image, jpeg);
        made_ += !is_icon && !jpeg.empty();
      }
    });
    report_.thumbnails = made_;
    observer_.on_progress(report_);
    co_return true;
  }

  Web& web_;
  const PageObserver& observer_;
  CrawlReport& report_;
  std::atomic<long> made_ = 0;
  bool has_no_browser_ = false;
};

}  // namespace

Task<> make_thumbnails(Web& web, Store& store, const CrawlPlan& plan, const PageObserver& observer,
                       CrawlReport& report) {
  auto images = co_await store.transact(
      [&](Database& database) { return waiting_images(database, plan.subject(), plan.max_images); });
  ThumbnailCrawl aim(web, observer, report);
  web.fetcher().backlog = std::ssize(images);
  for (auto& image : images) aim.waiting[site_of(*parse_url(image.url))].push_back(std::move(image));
  std::optional<Crawler> crawler;
  co_await TaskGroup::run([&](TaskGroup& group) -> Task<> {
    crawler.emplace(web.fetcher(), store, aim, plan.max_images, group);
    for (const auto& entry : aim.waiting) crawler->rank(entry.first);
    crawler->dispatch();
    co_return;
  });
}

}  // namespace trawl
