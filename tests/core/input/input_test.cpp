#include "core/input/input_stream.h"
#include "core/text/ascii.h"
#include "tests/support/testing.h"
#include "tests/support/warc.h"

namespace trawl {
namespace {

/// Each input's name and body, or its problem.
Words inputs_in(std::string_view bytes) {
  const TemporaryFolder folder;
  const auto path = (folder.path() / "file").string();
  write_file(path, bytes);
  InputStream stream({path}, Lists::of_sites, 1 << 20);
  Words found;
  while (auto input = stream.next()) {
    try {
      found.push_back(input->url ? input->name : input->name + ' ' + read_saved_page(*input, 1 << 20).body);
    } catch (const Error& error) {
      found.push_back(replace_all(error.what(), path, "file"));
    }
  }
  return found;
}

TEST(Warc, GivesItsPagesDecodedAndSkipsTheRest) {
  const auto packed = gzipped("<p>b");
  const Words records{warc_record("warcinfo", "", "software: any"),
                      warc_record("request", "http://a.com/", "GET / HTTP/1.1\r\n\r\n"),
                      warc_response("<http://a.com/>", "<p>a"),
                      warc_response("http://a.com/x.png", repeated("png", 100'000), "Content-Type: image/png"),
                      warc_record("response", "http://a.com/gone", "HTTP/1.1 404 Not Found\r\n\r\n<p>no"),
                      warc_response("http://b.com/", fmt::format("{:x}\r\n{}\r\n0\r\n\r\n", packed.size(), packed),
                                    "Transfer-Encoding: chunked\r\nContent-Encoding: gzip"),
                      warc_response("http://c.com/", "<p>c", "Transfer-Encoding: chunked\r\nContent-Encoding: gzip"),
                      warc_response("http://d.com/", gzipped(repeated(" ", 2 << 20)), "Content-Encoding: gzip")};
  std::string by_record;
  for (const auto& record : records) by_record += gzipped(record);
  for (const auto& bytes : {join(records, ""), gzipped(join(records, "")), by_record}) {
    EXPECT_THAT(inputs_in(bytes), ElementsAre("http://a.com/ <p>a", "http://b.com/ <p>b", "http://c.com/ <p>c",
                                              HasSubstr("larger than the limit")));
  }
}

TEST(Warc, DamageIsNamedAndCostsOnlyWhatFollows) {
  const auto first = warc_response("http://a.com/", "<p>a");
  const auto second = warc_response("http://b.com/", repeated("<p>b", 50));
  for (const auto& bytes :
       {first + second.substr(0, 200), first + "junk\n", gzipped(first) + gzipped(second).substr(0, 60)}) {
    EXPECT_THAT(inputs_in(bytes),
                ElementsAre("http://a.com/ <p>a", testing::ContainsRegex("cannot read file: .*cut short")));
  }
}

TEST(SiteList, IsReadAsPeopleKeepIt) {
  for (const std::string_view text :
       {"http://a.com/\nhttp://b.cn/x?y=1,2&z=3\n",
        "\xEF\xBB\xBF# mine\r\nA.COM\r\n\r\n  HTTP://B.cn/x?y=1,2&z=3  # later\r\n",
        "Our airlines\n;;\nName;Website;Notes\nOther.com;a.com;see c.com\n\"B; Ltd\";http://b.cn/x?y=1,2&z=3;\n",
        "名称,网址\n甲,a.com\n乙,\"http://b.cn/x?y=1,2&z=3\"\n",
        "1\tTrip.com\thttp://a.com/\n2\tB\t<http://b.cn/x?y=1,2&z=3>\n", "http://a.com/,http://b.cn/x?y=1,2&z=3",
        "http://a.com/,Alpha\rhttp://b.cn/x?y=1,2&z=3,Beta",
        "// http://no.com/\n国航：a.com。\n（http://b.cn/x?y=1,2&z=3）\n",
        "Logo URL,Website URL,Notes\nhttp://c.com/,a.com,\"<b>two</b>\nlines\"\n,\"http://b.cn/x?y=1,2&z=3\",",
        "<urlset><loc>http://a.com/</loc><loc>http://b.cn/x?y=1,2&amp;z=3</loc></urlset>",
        "{\"url\": \"a.com\", \"action\": \"http://c.com/\"}\n{\"URL\": \"http://b.cn/x?y=1,2&z=3\"}"}) {
    EXPECT_THAT(inputs_in(text), ElementsAre("http://a.com/", "http://b.cn/x?y=1,2&z=3")) << text;
  }
}

TEST(SiteList, ALineThatNamesNoSiteIsAnErrorOfItsOwn) {
  EXPECT_THAT(inputs_in("a.com\nnotes.txt\n3.5\nb.com"),
              ElementsAre("http://a.com/", HasSubstr("file:2: \"notes.txt\" names no site"), HasSubstr("file:3"),
                          "http://b.com/"));
  EXPECT_THAT(inputs_in("Name,URL\n"), ElementsAre(HasSubstr("it lists no site")));
}

}  // namespace
}  // namespace trawl
