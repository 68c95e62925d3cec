#include "bench/web/topic_web.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>
#include <span>

#include "bench/web/chance.h"

namespace trawl {
namespace {

constexpr int per_site = 100, seed_sites = 5;

struct Theme {
  std::string_view subjects, words;
};

/// The first is the topic. Some of its names are in no pack, and the next five themes borrow others.
constexpr Theme themes[] = {
    {"aircraft|airplane|aeroplane|plane|airliner|jetliner|helicopter|biplane|seaplane|fighter jet|warplane|Boeing "
     "747|A380|Cessna 172|F-16|Spitfire|"
     "airship|sailplane|business jet|crop duster|Tiger Moth|Twin Otter|客机|战斗机|直升机",
     "wing|fuselage|cockpit|pilot|runway|range|payload|hangar|altitude|engine|crew|prototype"},
    {"jet ski|jet lag|jet washer|jet stream|jet", "water|sleep|pump|holiday|pressure|engine|weather|nozzle"},
    {"plane|plane geometry|hand plane|inclined plane", "angle|theorem|line|blade|timber|surface|vector|workshop"},
    {"fighter|street fighter|prize fighter", "ring|boxing|round|coach|punch|title|gym|champion"},
    {"Mustang|chopper|Raptor", "engine|wheel|garage|road|gearbox|dealer|paint|mileage"},
    {"airport parking|hotel|luggage|city break|train ticket", "plane|booking|room|fare|terminal|beach|taxi|visa"},
    {"sourdough|risotto|curry|apple pie|红烧肉", "oven|flour|pan|salt|recipe|butter|kitchen|spice"},
    {"mortgage|pension|savings account|index fund|基金", "rate|bank|tax|loan|market|income|risk|fee"},
    {"roses|compost|tomatoes|hedges", "soil|seed|spring|shade|water|root|prune|frost"},
    {"football|tennis|marathon|cricket|足球", "team|wing|season|score|league|coach|match|goal"},
    {"laptop|database|compiler|router", "memory|code|server|update|screen|driver|port|file"},
};
constexpr std::string_view filler =
    "the|a|of|and|in|with|for|was|is|new|old|first|many|people|year|design|story|good|large|made|after|before|often|"
    "work";

int page_in(std::string_view url) {
  static const RE2 address(R"(site(\d+)\.localhost[^/]*/(?:p/(\d+))?$)");
  int site = 0;
  std::string page;
  return RE2::PartialMatch(url, address, &site, &page) ? site * per_site + to_number<int>(page).value_or(0) : -1;
}

std::string sentence(Chance& chance, const Theme& theme, const std::string& subject, double of_subject) {
  std::string text;
  for (int left = chance.between(8, 16); left > 0; --left) {
    text += (chance.of(of_subject) ? subject : chance.one_of(chance.of(0.15) ? theme.words : filler)) + ' ';
  }
  return text + ". ";
}

}  // namespace

TopicWeb::TopicWeb(std::uint64_t seed, int pages)
    : seed_(seed), pages_(pages), server_([this](const Call& call) { return serve(call); }) {
  Chance chance(seed);
  std::vector<std::vector<int>> by_theme(std::size(themes));
  const auto other_theme = [&] { return static_cast<std::size_t>(chance.between(1, std::size(themes) - 1)); };
  for (int first = 0; first < pages; first += per_site) {
    // One site in ten is mostly about aircraft, and any other has a few such pages.
    const auto usual = first / per_site % 10 == 9 ? 0 : other_theme();
    for (int page = first; page < first + per_site; ++page) {
      auto& own = pages_[page];
      own.theme = chance.of(0.62) || page == first ? usual : chance.of(0.11) ? 0 : other_theme();
      own.subject = chance.one_of(themes[own.theme].subjects);
      own.title = chance.of(0.7) ? chance.one_of("All about the |Notes on the |The new |My ") + own.subject
                                 : chance.one_of("A day out|Looking back|Questions answered");
      by_theme[own.theme].push_back(page);
    }
  }
  for (int page = 0; page < pages; ++page) {
    const int home = page - page % per_site;
    auto& links = pages_[page].links;
    links = {home, home + (page + 1) % per_site};
    for (int left = chance.between(4, 12); left > 0; --left) {
      links.push_back(chance.of(0.6)   ? home + chance.between(1, per_site - 1)
                      : chance.of(0.5) ? chance.pick(by_theme[pages_[page].theme])
                                       : chance.between(0, pages - 1));
    }
  }
}

std::string TopicWeb::url_of(int page) const {
  return server_.origin(fmt::format("site{}.localhost", page / per_site)) +
         (page % per_site == 0 ? "/" : fmt::format("/p/{}", page % per_site));
}

std::vector<std::string> TopicWeb::seeds() const {
  std::vector<std::string> urls;
  urls.reserve(seed_sites);
  for (int site = 0; site < seed_sites; ++site) urls.push_back(url_of(site * per_site));
  return urls;
}

bool TopicWeb::is_on_topic(const std::string& url) const { return pages_.at(page_in(url)).theme == 0; }

std::vector<int> TopicWeb::requested() const {
  std::vector<int> pages;
  for (const auto& call : server_.log()) {
    if (const int page = page_in(call.host + call.path); page >= 0) pages.push_back(page);
  }
  return pages;
}

long TopicWeb::requested_on_topic() const {
  return std::ranges::count_if(requested(), [&](int page) { return pages_[page].theme == 0; });
}

double TopicWeb::harvest_rate() const {
  return static_cast<double>(requested_on_topic()) / static_cast<double>(requested().size());
}

double TopicWeb::breadth_first_rate(int count) const {
  std::vector<int> queue;
  for (const auto& url : seeds()) queue.push_back(page_in(url));
  std::set seen(queue.begin(), queue.end());
  double on_topic = 0;
  for (int next = 0; next < count; ++next) {
    const auto& page = pages_[queue.at(next)];
    on_topic += page.theme == 0;
    std::ranges::copy_if(page.links, std::back_inserter(queue), [&](int link) { return seen.insert(link).second; });
  }
  return on_topic / count;
}

Served TopicWeb::serve(const Call& call) const {
  const int number = page_in(call.host + call.path);
  if (number < 0) return {"", 404};
  Chance chance(seed_ * 1'000'003 + number);
  const auto& [theme, subject, title, links] = pages_.at(number);
  auto html = fmt::format("<title>{0}</title><nav><a href='{1}'>Home</a> <a href='{2}'>Next</a></nav><h1>{0}</h1>",
                          title, url_of(links[0]), url_of(links[1]));
  for (const int link : std::span(links).subspan(2)) {
    const auto& target = pages_[link];
    html +=
        "<p>" + sentence(chance, themes[theme], subject, 0.03) + sentence(chance, themes[theme], subject, 0.03) + "<p>";
    if (chance.of(0.3)) html += sentence(chance, themes[target.theme], target.subject, 0.08);
    html += fmt::format("<a href='{}'>{}</a>", url_of(link),
                        chance.of(0.6) ? target.title : chance.one_of("Read more|here|Details"));
  }
  return {html};
}

}  // namespace trawl
