#include "core/domain/numbers.h"
#include "core/domain/pack_file.h"
#include "core/html/parser.h"
#include "core/text/ascii.h"
#include "extract/records/result_page.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

using Texts = std::vector<std::string>;

Document page_of(const std::string& html) {
  return parse_html("<meta charset=utf-8>" + html, parse_url("http://example.com/s?q=a"));
}

/// For each record, the named fields with `|` between them.
Texts cells(const ResultPage& page, const Texts& names) {
  Texts rows;
  for (const auto& record : page.records) {
    auto& row = rows.emplace_back();
    for (const auto& name : names) row += (&name == &names.front() ? "" : "|") + text_of(record.fields, name);
  }
  return rows;
}

class ListingTest : public testing::Test {
 protected:
  ResultPage read(const std::string& html, const Expectation& expected = {}) const {
    return read_result_page(page_of(html), &matcher, expected);
  }

  static std::string card(std::string_view title, std::string_view author, int price) {
    return fmt::format(
        "<li class=hit><a href='/b/{0}'><img src='/{2}.jpg'></a><h3><a "
        "href='/book/{0}'>{0}</a></h3><span>{1}</span><s>$99</s><b>${2}</b></li>",
        title, author, price);
  }

  Pack pack = load_pack("books");
  FieldMatcher matcher{pack};
  std::string three =
      card("Emma", "Jane Austen", 8) + card("Ulysses", "James Joyce", 12) + card("1984 Revisited", "Ann Other", 9);
};

TEST_F(ListingTest, NamesColumnsByPlaceCaptionAndMarkup) {
  EXPECT_THAT(cells(read("<ul>" + three), {"title", "author", "year", "price", "url", "image"}),
              testing::Contains(
                  "1984 Revisited|Ann Other||9|http://example.com/book/1984%20Revisited|http://example.com/9.jpg"));
  std::string chinese;
  for (const auto* title : {"活着", "兄弟", "文城"}) {
    chinese += fmt::format(
        "<dt><a href=/{0}>{0}（精装）</a><dd>作者：余华 出版社：作家出版社 <i itemprop=datePublished>2012-08</i> "
        "定价：¥45.00 售价：¥29.50",
        title);
  }
  EXPECT_THAT(cells(read("<dl>" + chinese), {"title", "author", "publisher", "year", "format", "price", "currency"}),
              testing::Contains("文城|余华|作家出版社|2012|hardcover|29.5|CNY"));
}

TEST_F(ListingTest, TakesAGridCellByCellAndLeavesTheMenu) {
  std::string html = "<nav><ul>";
  for (int item = 0; item < 30; ++item) {
    html += fmt::format("<li><a href=/c{0}>Category number {0}</a> <span>({0})</span>", item);
  }
  html += "</ul></nav><div class=results>";
  for (int item = 0; item < 7; ++item) {
    html += fmt::format(
        "{1}<div class=product><a href=/p{0}><img src=/{0}.png>Fine tea <b>blend</b> no. {0}</a><p>Picked in spring "
        "{0}</p><span>${0}.50</span></div>",
        item, item % 3 == 0 ? "</div><div class=row>" : "");
  }
  const auto titles =
      cells(read_result_page(page_of(replace_all(html, "<div class=results></div>", "<div class=results>")), nullptr),
            {"title"});
  ASSERT_EQ(titles.size(), 7U);
  EXPECT_EQ(titles.back(), "Fine tea blend no. 6");
}

TEST_F(ListingTest, LeavesBestsellersAloneAndKeepsColumnsUnderASpannedCell) {
  const auto side = "<div><h3>Bestsellers</h3><ul>" + three + "</ul></div>";
  EXPECT_THAT(read("<h1>Sorry</h1>" + side).records, testing::IsEmpty());
  const auto table = read(
      "<table><tr><th>Author<th>Title<th>Price<tr><td rowspan=2>Jane "
      "Austen<td>Emma<td>$8<sup>50</sup><tr><td>Sanditon<td>$7</table>" +
      side);
  EXPECT_THAT(cells(table, {"title", "author", "price"}),
              ElementsAre("Emma|Jane Austen|8.5", "Sanditon|Jane Austen|7"));
}

TEST_F(ListingTest, AlignsTheCellsOfATableThatIsAGrid) {
  std::string html = "<table>";
  for (int book = 0; book < 5; ++book) {
    html += fmt::format("{0}<td><a href=/{1}>Tale {2}</a><br>by Jane Austen<br>${1}.50", book % 3 == 0 ? "<tr>" : "",
                        book, "ABCDE"[book]);
  }
  EXPECT_THAT(cells(read(html), {"title"}), ElementsAre("Tale A", "Tale B", "Tale C", "Tale D", "Tale E"));
}

TEST_F(ListingTest, KeepsAListedRecordThatShowsNoPriceAndPrefersThePriceThatIsAsked) {
  const auto cars = load_pack("automobiles");
  const FieldMatcher of_cars(cars);
  const auto page = page_of(
      "<ul><li><h3>2019 Kia Rio</h3>MSRP: $9,000<br>Our price: 8500<li><h3>2020 Audi A4</h3>MSRP: $21,000<br>Our "
      "price: 19900"
      "<li><h3>2021 Ford Focus</h3>MSRP: ask<br>Our price: call us</ul>");
  EXPECT_THAT(cells(read_result_page(page, &of_cars), {"model", "price"}),
              ElementsAre("Rio|8500", "A4|19900", "Focus|"));
}

TEST_F(ListingTest, AWrapperReadsOneHitAsItDidManyAndNoticesANewLayout) {
  const auto wrapper = read("<main><ul>" + three).wrapper;
  EXPECT_EQ(wrapper.record, "main/ul/li.hit");
  EXPECT_THAT(wrapper.fields, testing::Contains(std::pair<const std::string, std::string>("li/span", "author")));
  const auto one = read("<main><ul>" + card("Kim", "kipling", 5) + "</ul><div>" + replace_all(three, "li", "p"),
                        {.wrapper = wrapper});
  EXPECT_TRUE(one.is_wrapped);
  EXPECT_THAT(cells(one, {"title", "author", "price"}), ElementsAre("Kim|kipling|5"));
  const auto changed = read("<section><ol>" + three, {.wrapper = wrapper});
  EXPECT_FALSE(changed.is_wrapped);
  EXPECT_EQ(changed.wrapper.record, "section/ol/li.hit");
}

TEST_F(ListingTest, ReadsRepliesAndEmbeddedStateThroughTheSameAnnotation) {
  const auto reply =
      read_json_reply(
          R"({"meta": {"total": 41, "next_cursor": "a b"}, "facets": [{"k": 1, "n": 2}, {"k": 2, "n": 3}, {"k": 3, "n": 4}],
      "hits": [{"name": "Emma: <A> Novel", "authors": [{"name": "Jane Austen"}], "offers": {"listPrice": 9, "price": 7.5, "priceCurrency": "GBP"}, "url": "/e"}]})",
          parse_url("http://example.com/api?q=a&cursor=0"), &matcher)
          .value();
  EXPECT_THAT(cells(reply, {"title", "author", "price", "currency", "url"}),
              ElementsAre("Emma: <A> Novel|Jane Austen|7.5|GBP|http://example.com/e"));
  EXPECT_EQ(reply.total, 41);
  EXPECT_EQ(reply.paging.next->target(), "/api?q=a&cursor=a%20b");

  const std::string books =
      R"([{"title": "Emma", "author": "Jane Austen", "isbn": "0141439580"}, {"title": "Kim", "author": "Rudyard Kipling", "isbn": ""}])";
  for (const auto& script :
       {"<script>window.__STATE__ = {\"search\": {\"results\": " + books + "}}; start();</script>",
        R"(<script type=application/ld+json>{"@type": "ItemList", "itemListElement": )" + books + "}</script>"}) {
    EXPECT_THAT(cells(read("<div id=app></div>" + script), {"title", "author", "isbn"}),
                ElementsAre("Emma|Jane Austen|9780141439587", "Kim|Rudyard Kipling|"));
  }
  for (const auto* shape :
       {R"({"books": {"b1": {"title": "Emma", "year": 1815}, "b2": {"title": "Kim", "year": 1901}}})",
        R"({"columns": ["title", "year"], "rows": [["Emma", 1815], ["Kim", 1901]]})"}) {
    EXPECT_THAT(cells(read_json_reply(shape, {}, &matcher).value(), {"title", "year"}),
                ElementsAre("Emma|1815", "Kim|1901"));
  }
  EXPECT_THAT(error_of([&] { read_json_reply(std::string(100'000, '['), {}, nullptr); }),
              HasSubstr("nested more than"));
}

TEST(Formats, ADateIsReadAsItsNeighboursShow) {
  const auto pack = load_pack("jobs");
  const FieldMatcher matcher(pack);
  const auto first_date = [&](std::string_view start, std::string_view other) {
    const auto html = fmt::format(
        "{}<table><tr><th>Job title<th>Company<th>Posted<tr><td>Nurse<td>Example "
        "Clinic<td>03/04/2027<tr><td>Cook<td>Example Diner<td>{}",
        start, other);
    return cells(read_result_page(parse_html(html), &matcher), {"posted_date"}).at(0);
  };
  EXPECT_EQ(first_date("", "25/03/2027"), "2027-04-03");
  EXPECT_EQ(first_date("<html lang=en-GB>", "03/25/2027"), "2027-03-04");
  EXPECT_EQ(first_date("<html lang=en-US>", "03/05/2027"), "2027-03-04");
  EXPECT_EQ(first_date("", "03/05/2027"), "");
}

TEST(Paging, SendsAPagersButtonOrPostbackButNoOtherForm) {
  const auto sent = [](const std::string& html) {
    const auto paging = read_paging(page_of(html));
    return paging.request    ? paging.request->url.target() + ' ' + paging.request->body
           : paging.has_more ? "script"
                             : "none";
  };
  EXPECT_EQ(sent("<form method=post><input type=hidden name=at value=10><button name=go "
                 "value=b>Previous</button><button name=go value=n>Next</button>"),
            "/s?q=a at=10&go=n");
  EXPECT_EQ(
      sent(
          R"x(<form method=post><input type=hidden name=__EVENTTARGET><input type=hidden name=__EVENTARGUMENT><span>1</span>
      <a href="javascript:__doPostBack('grid','Page$2')">2</a>)x"),
      "/s?q=a __EVENTTARGET=grid&__EVENTARGUMENT=Page%242");
  EXPECT_EQ(sent("<button data-url='/s?page=2'>Load more</button>"), "/s?page=2 ");
  EXPECT_EQ(sent("<button>Load more</button>"), "script");
  EXPECT_EQ(sent("<form method=post><input type=email name=e><button>Next</button>"), "script");
  EXPECT_EQ(sent("<div class=calendar><a href=/m5>»</a></div><a href=/about>View more</a>"), "none");
}

TEST(Amounts, AreReadAsEachCountryWritesThem) {
  const std::pair<const char*, double> amounts[] = {{"590 Kč", 590},   {"1\u00a0298,00 €", 1298}, {"$.75", 0.75},
                                                    {"35€ 99", 35.99}, {"£41-55k", 41000},        {"12.8万", 128000}};
  for (const auto& [text, amount] : amounts) EXPECT_EQ(read_number(text), amount) << text;
}

}  // namespace
}  // namespace trawl
