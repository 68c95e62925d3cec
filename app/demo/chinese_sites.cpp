#include "app/demo/practice_site.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr int yuan_per_dollar = 7;

Served in_gbk(std::string_view title, std::string_view body) {
  const auto page = replace_all(html_page(title, body, "zh-CN"), "<head>",
                                R"(<head><meta http-equiv="Content-Type" content="text/html; charset=gb2312">)");
  return {encode(page, "GBK"), 200, "text/html"};
}

PracticeSite feiyan() {
  const auto home = in_gbk("飞燕网：特价机票，航班查询", R"(<h1>机票查询</h1><form action="/chaxun.asp"><table>
    <tr><td>出发城市：</td><td><input name="cfcs"></td></tr><tr><td>到达城市：</td><td><input name="ddcs"></td></tr>
    <tr><td>出发日期：</td><td><input name="cfrq" value="2027-01-15"></td></tr></table>
    <input type="submit" value="查询"></form>)");
  const auto search = [](const Call& call) {
    const auto city = [&](const char* name) {
      return is_ascii(call[name]) ? nullptr : find_airport(decode(call[name], "GBK"));
    };
    Trip trip{city("cfcs"), city("ddcs"), date_written(call["cfrq"], iso_format)};
    // Like many real sites, it answers a query that it cannot read with its default listing.
    if (!trip.is_valid()) trip = {find_airport("HKG"), find_airport("LAX"), today()};
    const auto fares = fares_of("feiyan", trip);
    if (fares.empty()) return in_gbk("飞燕网", "<p>很抱歉，没有找到符合条件的航班。</p>");
    const auto rows = each(fares, [&](const Fare& fare) {
      return fmt::format("<tr><td>{}<br>{}{}<td>{}<br>{}<td>{}<br>{}<td>¥{}起", fare.airline_in_chinese, fare.carrier,
                         fare.number, clock_24(fare.departs), trip.from->simplified, clock_24(fare.arrives),
                         trip.to->simplified, fare.dollars * yuan_per_dollar);
    });
    return in_gbk("飞燕网", fmt::format("<p>{}，共{}个航班</p><table><tr><td>航班<td>起飞<td>到达<td>价格\n{}</table>",
                                        format_date(trip.date, "YYYY年M月D日"), fares.size(), rows));
  };
  return {"feiyan", "Chinese in GBK, with prices in yuan", "/", {{"/", fixed(home)}, {"/chaxun.asp", search}}};
}

PracticeSite tianxing() {
  const auto form = [](const Call&) {
    const auto airports = airport_options([](const Airport& airport, std::size_t) {
      return fmt::format("<option value=\"{}\">{}</option>", airport.code, airport.traditional);
    });
    std::string months;
    for (int later = 0; later < 14; ++later) {
      const int count = today().year * 12 + today().month - 1 + later;
      const Date first{count / 12, count % 12 + 1, 1};
      months += fmt::format("<option value=\"{}\">{}</option>", format_date(first, "YYYY-MM"),
                            format_date(first, "YYYY年M月"));
    }
    return Served{html_page("機票搜尋",
                            fmt::format(R"(<form action="/widget/list">
      <label>出發地 <select name="a">{0}</select></label> <label>目的地 <select name="b">{0}</select></label>
      <span>出發日期 <select name="ym">{1}</select><select name="d">{2}</select>日</span>
      <button>搜尋航班</button></form>)",
                                        airports, months, number_options(1, 31)),
                            "zh-Hant")};
  };
  const auto search = [](const Call& call) {
    const Trip trip{find_airport(call["a"]), find_airport(call["b"]),
                    date_written(fmt::format("{}-{:0>2}", call["ym"], call["d"]), iso_format)};
    const auto items = each(fares_of("tianxing", trip), [&](const Fare& fare) {
      return fmt::format("<dt>{}{}</dt><dd>{} {} → {} {}，{}</dd><dd>US${}</dd>", fare.carrier, fare.number,
                         trip.from->code, clock_24(fare.departs), trip.to->code, clock_24(fare.arrives),
                         fare.stops ? "轉機1次" : "直飛", fare.dollars);
    });
    return Served{html_page("天行旅遊", items.empty() ? "<p>查無航班。</p>" : "<dl>" + items + "</dl>", "zh-Hant")};
  };
  const auto home = fixed_page(
      "天行旅遊：機票", R"(<h1>天行旅遊</h1><p>特價機票，航班查詢。</p><iframe src="/widget" width="800"></iframe>)",
      "zh-Hant");
  return {"tianxing",
          "Traditional Chinese, with its form in a frame",
          "/widget",
          {{"/", home}, {"/widget", form}, {"/widget/list", search}}};
}

}  // namespace

std::vector<PracticeSite> chinese_sites() { return {feiyan(), tianxing()}; }

}  // namespace trawl
