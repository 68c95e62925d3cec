#include "core/domain/pack_file.h"
#include "core/html/parser.h"
#include "core/text/ascii.h"
#include "discover/crawl/link_reader.h"
#include "discover/crawl/site_frontier.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

Url at(std::string_view target) { return *resolve_url(*parse_url("https://example.com/"), target); }

TEST(UrlFilter, DropsOnlyWhatIsPlainlyUnrelatedOrChanging) {
  const UrlFilter filter(load_pack("airfares"));
  for (const auto* url :
       {"https://en.wikipedia.org/wiki/Airline", "/fares.PDF", "/account?action=logOut", "/dologout.php",
        "/item?do=del&id=4", "/cart/add/7", "/deleteitem/7", "/tuichu.php", "/exit.asp"}) {
    EXPECT_FALSE(filter.passes(at(url))) << url;
  }
  EXPECT_TRUE(filter.passes(at("/pdf")));
  EXPECT_TRUE(filter.passes(at("/flights/del-bom")));
  EXPECT_EQ(filter.canonical(at("/a;jsessionid=0A1B2C3D4E?sid=5&PHPSESSID=0a1b2c3d4e&utm_source=x#top")).text(),
            "https://example.com/a?sid=5");
}

/// Crawls a site of made-up pages as the crawler does, and gives the targets in the order read.
std::vector<std::string> crawl(const std::function<std::string(const std::string&)>& page_at,
                               const LinkModel& model = {}, double topic = 1) {
  static const LinkReader reader(load_pack("airfares"));
  SiteFrontier frontier;
  for (const auto& lead : reader.entrances(at("/"), clue::hit)) frontier.add(lead);
  std::vector<std::string> targets;
  while (const auto choice = frontier.best(model)) {
    auto lead = *choice->lead;
    const auto page = parse_html(page_at(targets.emplace_back(at(lead.url).target())), at(lead.url));
    lead.state = LeadState::read;
    lead.topic = topic;
    for (const auto& next : reader.leads_on(page, links_of(page), lead)) frontier.add(next);
    frontier.close(lead);
  }
  return targets;
}

TEST(Frontier, ReadsTheBestLinkFirstAndNoneThatChanges) {
  const auto home = [](auto&) {
    return "<a href=/a>Privacy</a><a href=/book/b>Our fleet</a><a href=/c>Book a flight</a><a href=/d "
           "data-method=delete>Book</a>"
           "<a href=/e onclick='return confirm(1)'>Book</a><a href=//other.com/>Book</a>"
           "<a href=/f>放入购物车</a><a href=/g>Cancel booking</a><a href=/h title=Remove>x</a><a href=/i><i class='fa "
           "fa-trash'></i></a>"
           "<a href=/j>Book</a><a href=/j>Log me out</a>";
  };
  EXPECT_THAT(crawl(home), ElementsAre("/", "/c", "/book/b", "/a"));
}

TEST(Frontier, CalendarsAndSessionIdsCostAFewPages) {
  std::uint64_t visits = 0;
  const auto trap = [&](auto&) {
    ++visits;
    return fmt::format(
        "<a href=/on/2027-01-{0}>{0}</a><a href=/on/2027-02-{0}>Later</a><a href=/us?t=a1b2c3d4e5f{0}>Our story</a>"
        "<a href=/list?page={0}>More</a>",
        visits);
  };
  const auto targets = crawl(trap);
  const auto count = [&](const char* start) {
    return std::count_if(targets.begin(), targets.end(), [&](auto& one) { return one.starts_with(start); });
  };
  EXPECT_EQ(count("/on"), 3);
  EXPECT_EQ(count("/us"), 1);
  EXPECT_EQ(count("/list"), 3);
}

TEST(Frontier, ASiteGetsPagesByHowMuchItIsOnTopic) {
  const auto wide = [](auto&) {
    std::string html;
    for (char first = 'a'; first <= 'z'; ++first) {
      html += fmt::format("<a href=/{0}x>{0}x</a><a href=/{0}z>{0}z</a><a href=/{0}q>{0}q</a>", first);
    }
    return html;
  };
  EXPECT_EQ(crawl(wide, {}, 0).size(), SiteFrontier::least_pages);
  EXPECT_EQ(crawl(wide, {}, 1).size(), SiteFrontier::most_pages);
}

TEST(LinkModel, LearnsTheWordsThatLedToInterfaces) {
  const auto home = [](auto&) { return "<a href=/a>Gallery</a><a href=/b>Get going</a>"; };
  EXPECT_THAT(crawl(home), ElementsAre("/", "/a", "/b"));
  SiteFrontier earlier;
  earlier.add({"s", "http://s.com/", "", 0, "#hit", LeadState::read});
  earlier.add({"s", "http://s.com/1", "http://s.com/", 1, "get go", LeadState::read});
  earlier.add({"s", "http://s.com/2", "http://s.com/", 1, "galleri", LeadState::read});
  earlier.add({"s", "http://s.com/3", "http://s.com/1", 2, "onlin", LeadState::found});
  LinkModel model;
  model.learn(earlier.lessons());
  EXPECT_THAT(crawl(home, model), ElementsAre("/", "/b", "/a"));
}

}  // namespace
}  // namespace trawl
