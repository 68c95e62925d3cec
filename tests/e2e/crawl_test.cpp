#include "bench/web/topic_web.h"
#include "core/store/database.h"
#include "core/text/encoding.h"
#include "tests/e2e/pages_test.h"

namespace trawl {
namespace {

using Crawling = PagesTest;

std::string prose(const std::string& subject, int sentences = 12) {
  std::string text;
  for (int number = 0; number < sentences; ++number) {
    text +=
        fmt::format("The {} was seen on day {} near field {}. ", subject, number, stable_hash(subject) % 97 + number);
  }
  return text;
}

TEST_F(Crawling, FindsThreeTimesAsMuchAsBreadthFirst) {
  const TopicWeb web(3, 4000);
  auto words = web.seeds();
  words.insert(words.end(), {"--domain", "aircraft", "--max-pages", "300"});
  const auto kept = values_of(lines_of(crawl(words), "page"), "url");
  EXPECT_GE(web.harvest_rate(), 3 * web.breadth_first_rate(300));
  EXPECT_GE(std::ranges::count_if(kept, [&](auto& own) { return web.is_on_topic(own); }),
            0.9 * static_cast<double>(kept.size()));
}

TEST_F(Crawling, KeepsSynonymsAndNotOtherSensesAndTunnelsOnlySoFar) {
  pages = {{"a/",
            {"<title>Home</title><a href=/liner>One</a> <a href=/ski>Two</a> <a href=/zh>Three</a> <a "
             "href=/t1>Four</a> <a href=/logout>Leave</a>"}},
           {"a/liner", {"<title>A jetliner</title>" + prose("airliner")}},
           {"a/ski", {"<title>Jet ski hire</title>" + prose("jet")}},
           {"a/zh", {"<title>戰鬥機簡介</title>" + prose("战斗机")}},
           {"a/t1", {"<a href=/t2>On</a>"}},
           {"a/t2", {"<a href=/near>On</a> <a href=/t3>On</a>"}},
           {"a/t3", {"<a href=/far>On</a>"}},
           {"a/near", {"<title>Helicopters</title>" + prose("helicopter")}},
           {"a/far", {"<title>Airships</title>" + prose("airship")}}};
  EXPECT_THAT(values_of(lines_of(crawl({"--domain", "aircraft", url("a/")}), "page"), "title"),
              UnorderedElementsAre("A jetliner", "戰鬥機簡介", "Helicopters"));
  EXPECT_EQ(requests_for("/far") + requests_for("/logout"), 0);
  EXPECT_THAT(values_of(lines_of(crawl({"--keywords", "jet", url("a/")}), "page"), "title"),
              ElementsAre("Jet ski hire"));
}

TEST_F(Crawling, TakesAnOwlFileAndAnEnginesHits) {
  write("birds.ttl", R"(@prefix : <http://example.org/birds#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
    :SeaBird rdfs:subClassOf :Bird . :Auk rdfs:subClassOf :SeaBird ; rdfs:label "auk", "海雀" . :Owl rdfs:subClassOf :Bird .)");
  pages = {{"engine/rss",
            {"<rss><channel><item><link>" + url("a/auk") + "</link></item><item><link>" + url("b/owl") +
                 "</link></item></channel></rss>",
             200, "text/xml"}},
           {"a/auk", {"<title>Auks</title>" + prose("auk")}},
           {"b/owl", {"<title>Owls</title>" + prose("owl")}}};
  const auto found = crawl({"--domain", "birds.ttl", "--concept", "sea bird", "--engine",
                            "opensearch=" + url("engine/rss?q={searchTerms}")});
  EXPECT_THAT(values_of(lines_of(found, "page"), "title"), ElementsAre("Auks")) << found.err;
  std::filesystem::remove(folder.path() / "birds.ttl");
  EXPECT_THAT(titles_found({"bird"}), ElementsAre("Auks"));
}

TEST_F(Crawling, TakesASiteWholeWithCopiesOnceAndAsksAgainConditionally) {
  pages = {
      {"a/robots.txt", {"Sitemap: /map.txt", 200, "text/plain"}},
      {"a/map.txt", {url("a/orphan"), 200, "text/plain"}},
      {"a/",
       {"<title>Home</title><a href=/one>1</a> <a href=/print>1</a> <a href=/two>2</a> <a "
        "href=/how-to-delete.html>3</a> <a href=/secret>4</a> <a href=" +
        url("b/") + ">5</a>"}},
      {"a/one", {"<title>One</title><meta name=description content=First><a href=/two>2</a>" + prose("otter", 30)}},
      {"a/print", {"<title>One</title>Printed today. " + prose("otter", 30)}},
      {"a/two", {"<title>Two</title>" + prose("stoat")}},
      {"a/how-to-delete.html", {"<title>Deleting</title>"}},
      {"a/secret", {"<title>Secret</title><meta name=robots content=noindex>"}},
      {"a/orphan", {"<title>Orphan</title>"}},
      {"b/", {"<title>Elsewhere</title>"}}};
  EXPECT_THAT(values_of(lines_of(crawl({url("a/")}), "page"), "title"),
              UnorderedElementsAre("Home", "One", "Two", "Deleting", "Orphan"));
  pages["a/two"].body = "<title>Two</title>" + prose("weasel");
  pages.erase("a/orphan");
  const auto again = crawl({url("a/")});
  EXPECT_THAT(values_of(lines_of(again, "page"), "change"),
              UnorderedElementsAre("unchanged", "unchanged", "changed", "unchanged"));
  EXPECT_THAT(again.err, HasSubstr("1 gone"));
  EXPECT_GE(
      std::ranges::count_if(server.log(), [](auto& call) { return !header(call.headers, "If-None-Match").empty(); }),
      5);
  EXPECT_THAT(titles_found({"stoat"}), IsEmpty());
  EXPECT_THAT(titles_found({"weasels"}), ElementsAre("Two"));
  const auto stored = lines_of(trawl({"export", "--pages"}));
  EXPECT_EQ(stored.front().at("out_links").size(), 6U);
  EXPECT_GE(std::ranges::find(stored, "Two", [](auto& page) { return page.at("title"); })->at("in_links"), 1);
}

TEST_F(Crawling, FollowsArticlesButNoCommandOrEndlessCalendarAndNoticesWhatIsUnlinked) {
  pages = {{"a/",
            {"<title>Home</title><a href=/cancellation-policy>Cancellation policy</a> <a href=/n?id=1>英国退出欧盟</a> "
             "<a href=/x/5>Delete</a> <a href=/2020/1>Events</a>"}},
           {"a/cancellation-policy", {"<title>Policy</title>"}},
           {"a/n", {"<title>News</title><div class=menu>Soup of the day</div>"}}};
  for (int month = 1; month < 12; ++month) {
    pages[fmt::format("a/2020/{}", month)] = {fmt::format("<title>{}</title><a href={}>Next</a>", month, month + 1)};
  }
  EXPECT_THAT(values_of(lines_of(crawl({url("a/")}), "page"), "title"),
              UnorderedElementsAre("Home", "Policy", "News", "1", "2", "3"));
  EXPECT_EQ(requests_for("/x/5"), 0);
  EXPECT_THAT(titles_found({"soup"}), ElementsAre("News"));
  pages = {{"a/", {"<title>Home</title>"}}};
  crawl({url("a/")});
  EXPECT_THAT(values_of(lines_of(trawl({"export", "--pages"})), "title"), ElementsAre("Home"));
}

TEST_F(Crawling, ReadsWapPagesAndWritesAnArchiveThatItCanRead) {
  pages = {
      {"a/",
       {encode(
            R"(<?xml version="1.0" encoding="GBK"?><wml><card title="新闻"><p><anchor>更多<go href="/more"/></anchor></p></card></wml>)",
            "GBK"),
        200, "text/vnd.wap.wml"}},
      {"a/more",
       {"<html><head><title>More</title></head><body><form><input name='q'/></form></body></html>", 200,
        "application/vnd.wap.xhtml+xml"}}};
  EXPECT_THAT(values_of(lines_of(crawl({url("a/"), "--warc", "a.warc.gz"}), "page"), "title"),
              ElementsAre("新闻", "More"));
  EXPECT_THAT(values_of(lines_of(trawl({"judge", "--json", "--render", "never", "a.warc.gz"})), "input"),
              ElementsAre(url("a/more")));
}

TEST_F(Crawling, KeepsImagesWithCaptionsAndThumbnails) {
  constexpr int side = 300;
  const auto number = [](int value) { return std::string(reinterpret_cast<const char*>(&value), 4); };
  const auto bitmap = "BM" + number(54 + 3 * side * side) + number(0) + number(54) + number(40) + number(side) +
                      number(side) + number(1 + (24 << 16)) + std::string(24, '\0') +
                      std::string(std::size_t{3} * side * side, '\x70');
  pages = {{"a/",
            {"<title>Photos</title><figure><img src=/a.bmp><figcaption>An airliner at "
             "dusk</figcaption></figure><p><img src=/b.png alt=Broken>" +
             prose("aircraft")}},
           {"a/a.bmp", {bitmap, 200, "image/bmp"}},
           {"a/b.png", {"no image", 200, "image/png"}}};
  const auto crawled = crawl({"--domain", "aircraft", url("a/")});
  const auto images = lines_of(trawl({"search", "--json", "--in", "images", "aeroplane"}));
  ASSERT_THAT(values_of(images, "title"), ElementsAre("An airliner at dusk"));
  EXPECT_EQ(images[0].at("width"), side) << crawled.err;
  EXPECT_EQ(images[0].at("category"), "airliner");
  EXPECT_EQ(
      Database(folder.path() / "trawl.db").execute("SELECT count(*) FROM images WHERE hex(thumbnail) LIKE 'FFD8%'"), 1);
}

TEST_F(Crawling, IsSteeredFromAnotherProcessAndGoesOnAfterAStop) {
  constexpr int size = 60;
  pages["a/robots.txt"] = {"User-agent: *\nCrawl-delay: 0.1", 200, "text/plain"};
  for (int page = 0; page < size; ++page) {
    pages[fmt::format("a/{}", page)] = {
        fmt::format("<title>{}</title><a href=/{}>On</a> <a href=/x.pdf>File</a>", page, (page + 1) % size)};
  }
  auto running = start(on_sites({"crawl", url("a/0")}));
  const auto job = [&] { return lines_of(trawl({"status", "--json"})).at(0); };
  ASSERT_TRUE(eventually([&] { return requests_for("/2") > 0; }));
  trawl({"status", "workers", "1", "3"});
  trawl({"status", "pause", "1"});
  ASSERT_TRUE(eventually([&] { return job().at("state") == "paused"; }));
  const auto paused = job();
  EXPECT_EQ(paused.at("workers"), 3);
  EXPECT_EQ(paused.at("queued"), 1);
  EXPECT_GT(paused.at("counters").at("dropped.filter"), 0);
  const auto before = server.log().size();
  EXPECT_TRUE(eventually([&] { return job().at("updated_at") > paused.at("updated_at"); }));
  EXPECT_EQ(server.log().size(), before);
  trawl({"status", "resume", "1"});
  EXPECT_TRUE(eventually([&] { return server.log().size() > before; }));
  trawl({"status", "stop", "1"});
  const auto first = running.finish();
  EXPECT_EQ(first.status, 130);
  EXPECT_THAT(trawl({"status", "resume", "1"}).err, HasSubstr("job 1 is stopped"));
  EXPECT_EQ(lines_of(first).size() + lines_of(crawl({url("a/0")})).size(), size);
}

}  // namespace
}  // namespace trawl
