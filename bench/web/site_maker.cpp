#include "bench/web/site_maker.h"

#include <fmt/core.h>

#include "bench/web/chance.h"
#include "bench/web/wording.h"
#include "core/text/words.h"

namespace trawl {
namespace {

using Names = std::array<std::vector<std::string>, 2>;

Names names_by_popularity(const ValueList& list, Chance& chance) {
  auto items = list.items();
  chance.shuffle(items);
  Names names;
  for (const auto& item : items) {
    for (const bool in_chinese : {false, true}) names[in_chinese].push_back(list.name_of(item.code, in_chinese));
  }
  return names;
}

Trade trade_of(int number, int count) {
  constexpr std::pair<int, Trade> shares[] = {
      {100, Trade::airfares}, {103, Trade::aggregator}, {220, Trade::flight_blog}, {260, Trade::airport},
      {400, Trade::hotels},   {470, Trade::trains},     {650, Trade::city_guide}};
  for (const auto& [up_to, trade] : shares) {
    if (number * 1000 < up_to * count) return trade;
  }
  return Trade::shop;
}

class SiteMaker {
 public:
  SiteMaker(Chance& chance, const Names& cities, const Names& airlines, int number, Trade trade) : chance_(chance) {
    const bool has_hint = trade == Trade::airfares ? number % 2 == 0 : chance.of(trade <= Trade::airport ? 0.5 : 0.1);
    brand_ = chance.one_of(wording::syllables) + chance.one_of(wording::syllables);
    site_ = {fmt::format("{}{}{}.localhost", brand_, has_hint ? chance.one_of(wording::hints) : "", number),
             trade,
             chance.of(0.2),
             chance.of(0.15),
             chance.of(0.3),
             chance.of(0.4),
             std::exp(1.5 * chance.share())};
    has_opaque_paths_ = !has_hint || chance.of(0.3);
    for (int left = chance.between(2, 8); left > 0; --left) cities_.push_back(chance.by_zipf(cities[site_.is_chinese]));
    if (trade <= Trade::airport) airline_ = chance.by_zipf(airlines[site_.is_chinese]);
    for (int left = 2; left > 0; --left) offers_.push_back(say(wording::offers[static_cast<std::size_t>(trade)]));
  }

  GeneratedSite make() && {
    auto& home = site_.pages["/"];
    home = {brand_ + (chance_.of(0.7) ? ": " + offer() : ""), prose(cities_.size()) + airline_};
    home.is_indexed = true;
    for (int sections = chance_.between(6, 9); sections > 0; --sections) add_section();
    for (int articles = chance_.between(2, 8); articles > 0; --articles) {
      add_page(chance_.pick(sections_), offer() + ": " + say(wording::details), 3);
    }
    for (int trails = chance_.between(0, 2); trails > 0; --trails) {
      add_page(chance_.of(0.5) ? "" : chance_.pick(sections_), say(wording::false_trails));
    }
    if (chance_.of(0.3)) site_.menu.push_back({"/calendar?month=24324", site_.is_chinese ? "日历" : "What's on"});
    if (chance_.of(0.3)) {
      site_.menu.push_back(
          {chance_.one_of("/account/logout|/cart?do=addToCart&id=1"), site_.is_chinese ? "我的" : "Me"});
    }
    add_forms();
    chance_.shuffle(site_.menu);
    return std::move(site_);
  }

 private:
  std::string say(const wording::Choices& choices) { return chance_.one_of(choices[site_.is_chinese]); }
  std::string offer() { return replace_all(chance_.pick(offers_), "{}", chance_.pick(cities_)); }

  std::string prose(std::size_t offers) {
    std::string text = say(wording::details) + ". ";
    while (offers-- > 0) text += offer() + ". ";
    return text;
  }

  /// Its link is on the page `parent`, or in the menu if that is "". Gives its path.
  std::string add_page(const std::string& parent, const std::string& caption, std::size_t offers = 0) {
    auto path = parent + '/' + join(words(caption), "-");
    if (has_opaque_paths_ || site_.is_chinese || site_.pages.contains(path)) {
      path = fmt::format("/p/{}", site_.pages.size() * 37 % 1009);
    }
    site_.pages[path] = {caption + " | " + brand_, prose(offers + chance_.of(0.3))};
    site_.pages[path].is_indexed = chance_.of(0.2);
    auto& links = parent.empty() ? site_.menu : site_.pages[parent].links;
    links.insert(links.begin() + chance_.between(0, static_cast<int>(links.size())), {path, caption});
    return path;
  }

  void add_details(const std::string& parent, int levels) {
    for (int left = levels == 2 ? chance_.between(2, 5) : chance_.between(0, 2); left > 0; --left) {
      const auto path = add_page(parent, say(wording::details));
      if (levels > 1) add_details(path, levels - 1);
    }
  }

  void add_section() { add_details(sections_.emplace_back(add_page("", say(wording::sections))), 2); }

  std::string form(const wording::Choices& choices) {
    const auto choice = say(choices);
    const auto parts = split(choice, ",");
    std::string html = fmt::format("<form action=/results method={}>", chance_.one_of("get|post"));
    for (std::size_t index = 0; index + 1 < parts.size(); ++index) {
      html += fmt::format("<p><label>{} <input name=f{}{}></label>", parts[index], chance_.between(1, 99), index);
    }
    return html + fmt::format("<button>{}</button></form>", parts.back());
  }

  /// One link in ten on the way says no more than any other link.
  std::string add_way(int clicks) {
    std::string path = "/";
    for (int click = 0; click < clicks; ++click) {
      const double lot = chance_.share();
      path = add_page(click == 0 ? "" : path,
                      say(lot < 0.55  ? wording::telling_steps
                          : lot < 0.9 ? wording::untold_steps
                                      : wording::sections),
                      1);
      if (click + 1 < clicks) add_details(path, 2);
    }
    return path;
  }

  void add_interface() {
    const double lot = chance_.share();
    auto path = lot < 0.04 ? "/online" : add_way(chance_.between(0, 3));
    site_.has_sitemap |= lot < 0.04;
    if (lot > 0.92) {
      site_.pages[path].links.push_back({"/w", "", true});
      path = "/w";
    }
    auto& page = site_.pages[path];
    if (page.title.empty()) page.title = offer();
    page.form = form(wording::airfare_forms);
    page.has_interface = true;
    if (chance_.of(0.15)) {
      auto& copy = site_.pages[add_page(path, offer())];
      copy.form = page.form;
      copy.has_interface = true;
    }
  }

  void add_forms() {
    const auto somewhere = [&](const wording::Choices& choices) {
      site_.pages[add_page("", say(wording::details))].form = form(choices);
    };
    const Trade trade = site_.trade;
    if (trade == Trade::airfares) add_interface();
    if (trade == Trade::airport || (trade == Trade::airfares && chance_.of(0.2))) somewhere(wording::status_forms);
    if (trade <= Trade::flight_blog && chance_.of(0.2)) somewhere(wording::alert_forms);
    if (trade == Trade::hotels || trade == Trade::trains || trade == Trade::shop) {
      site_.pages[add_way(chance_.between(0, 2))].form = form(trade == Trade::hotels   ? wording::hotel_forms
                                                              : trade == Trade::trains ? wording::train_forms
                                                                                       : wording::shop_forms);
    }
  }

  Chance& chance_;
  GeneratedSite site_;
  std::string brand_, airline_;
  std::vector<std::string> cities_, offers_, sections_;
  bool has_opaque_paths_ = false;
};

}  // namespace

std::vector<GeneratedSite> make_sites(const Pack& pack, int count, std::uint64_t seed) {
  Chance chance(seed);
  const auto cities = names_by_popularity(*pack.candidates.at(0), chance);
  const auto airlines = names_by_popularity(*pack.candidates.at(1), chance);
  std::vector<GeneratedSite> sites;
  sites.reserve(count);
  for (int number = 0; number < count; ++number) {
    sites.push_back(SiteMaker(chance, cities, airlines, number, trade_of(number, count)).make());
  }
  for (auto& site : sites) {
    for (int left = site.trade == Trade::aggregator ? 15 : 0; left > 0; --left) {
      const auto& host = sites[chance.between(0, chance.of(0.7) ? count / 10 - 1 : count - 1)].host;
      site.pages["/"].links.push_back({host, host.substr(0, host.find('.'))});
    }
  }
  return sites;
}

}  // namespace trawl
