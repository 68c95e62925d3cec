#include "tests/support/site.h"
#include "tests/support/trawl_test.h"

namespace trawl {
namespace {

constexpr std::string_view flight_page =
    "<title>Flights</title><form method=post action=/in><input name=u><input type=password name=p><button>Log "
    "in</button></form>"
    "<form action=/s>From<input name=a>To<input name=b>Depart<input type=date name=c><button>Search</button></form>";

using CommandLine = TrawlTest;

TEST_F(CommandLine, EveryCommandHasHelpWithExamples) {
  const auto overview = trawl({"--help"});
  for (const std::string name : {"demo", "discover", "integrate", "query", "sources", "coverage", "status", "judge",
                                 "extract", "classify", "records", "correct", "train"}) {
    EXPECT_THAT(overview.out, HasSubstr("\n  " + name));
    EXPECT_THAT(trawl({name, "--help"}).out, HasSubstr("Examples:\n  trawl " + name));
  }
}

TEST_F(CommandLine, AWrongCallIsStatus2WithTheCause) {
  const std::pair<Words, const char*> cases[] = {
      {{"discovr"}, R"(did you mean "discover"?)"},
      {{"judge", "--jsno", "x"}, R"(did you mean "--json"?)"},
      {{"judge"}, "at least one input"},
      {{"judge", "--delay", "soon", "x"}, R"(--delay: "soon" is not a number)"},
      {{"discover"}, "name a domain"},
      {{"discover", "--domain", "airfares", "--engine", "bing=x"}, "mojeek, mwmbl"},
      {{"query", "--domain", "airfares", "depart_date=2027-02-30"}, "February 2027 has 28 days"}};
  for (const auto& [words, message] : cases) {
    const auto finished = trawl(words);
    EXPECT_EQ(finished.status, 2) << message;
    EXPECT_THAT(finished.err, HasSubstr(message));
  }
  EXPECT_THAT(trawl({"query", "--domain", "airfares", "origin=BOS"}).err, HasSubstr("there is no store trawl.db"));
  EXPECT_TRUE(is_empty(folder.path()));
}

TEST_F(CommandLine, AnOptionOutranksTheEnvironmentWhichOutranksTheFile) {
  write_file(folder.path() / "trawl.yaml", "db: file.db\nAllow_Private: yes\n");
  EXPECT_THAT(trawl({"status"}).err, HasSubstr("file.db"));
  EXPECT_THAT(trawl({"status"}, {"TRAWL_DB=variable.db"}).err, HasSubstr("variable.db"));
  EXPECT_THAT(trawl({"status", "--db=option.db"}, {"TRAWL_DB=variable.db"}).err, HasSubstr("option.db"));
  write_file(folder.path() / "trawl.yaml", "db: file.db\ndelya: 2\n");
  EXPECT_THAT(trawl({"status"}).err, HasSubstr(R"(trawl.yaml:2: there is no setting "delya"; did you mean "delay"?)"));
}

TEST_F(CommandLine, DiscoverSaysWhatItCouldNotReachAndWhatToTry) {
  const auto engine = fmt::format("127.0.0.1:{}", free_port());
  const auto seed = fmt::format("http://127.0.0.1:{}/", free_port());
  const auto finished = trawl(
      {"discover", "--domain", "airfares", "--engine", "searxng=http://" + engine, "--seed", seed, "--allow-private"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, testing::AllOf(HasSubstr(engine), HasSubstr(seed), HasSubstr("no engine or seed answered"),
                                           HasSubstr("--seed URL")));
  EXPECT_THAT(trawl({"discover", "--domain", "airfares", "--seed", seed}).err, HasSubstr("--allow-private"));
}

TEST_F(CommandLine, InputsOfEachKindComeOutInOrderAndABadOneCostsNoOther) {
  const LocalServer server(routed({{"/", markup(std::string(flight_page))}}));
  create_directory(folder.path() / "saved");
  for (const auto* name : {"saved/b.HTM", "saved/a.html", "saved/notes.txt"}) {
    write_file(folder.path() / name, flight_page);
  }
  const auto finished =
      trawl({"classify", "--json", "--allow-private", "--delay", "0", server.origin(), "missing.html", "saved", "-"},
            {}, flight_page);
  EXPECT_EQ(finished.status, 3);
  EXPECT_EQ(finished.err, "error: cannot read missing.html: No such file or directory\n");
  EXPECT_THAT(values_of(lines_of(finished), "input"), ElementsAre(server.origin(), "saved/a.html", "saved/b.HTM", "-"));
  EXPECT_THAT(values_of(lines_of(finished), "domain"), testing::Each("airfares"));
  EXPECT_EQ(lines_of(trawl({"judge", "--json", "-"}, {}, "\xEF\xBB\xBFsaved/a.html\r\n\r\n\"saved/b.HTM\"\r\n")).size(),
            4U);
}

TEST_F(CommandLine, SinglePageCommandsKeepTheirKeys) {
  const auto line = [&](Words words) {
    words.insert(words.end(), {"--json", "-"});
    return lines_of(trawl(words, {}, flight_page)).at(0);
  };
  auto verdict = line({"judge"});
  EXPECT_LT(verdict.at("score"), 0.5);
  verdict.erase("score");
  EXPECT_EQ(verdict, R"({"input": "-", "form": 0, "kind": "login", "searchable": false})"_json);
  const auto schema = line({"extract"});
  EXPECT_EQ(Json({schema.at("form"), schema.at("action"), schema.at("method")}), R"([1, "/s", "GET"])"_json);
  EXPECT_EQ(
      schema.at("attributes").at(0).at("controls").at(0),
      R"({"name": "a", "type": "text", "label": "From", "role": "value", "key": "a", "widget": false, "default": null, "options": []})"_json);
  const auto origin = line({"integrate", "--domain", "airfares"});
  const auto& member = origin.at("members").at(0);
  EXPECT_EQ(Json({origin.at("name"), member.at("input"), member.at("form"), member.at("controls")}),
            R"(["origin", "-", 1, ["a"]])"_json);
  EXPECT_EQ(
      line({"records", "--domain", "airfares"}),
      R"({"input": "-", "records": [], "next": null, "total": null, "page": null, "has_more": false, "notice": null})"_json);
}

TEST_F(CommandLine, APagesTextCannotCommandTheTerminal) {
  const auto table =
      trawl({"extract", "--all", "-"}, {}, "<form><label>a\u009b2J\x1b[31m<input name='x\x07'></label></form>").out;
  EXPECT_THAT(table, HasSubstr("[31m"));
  for (const auto* control : {"\x1b", "\x07", "\u009b"}) EXPECT_THAT(table, Not(HasSubstr(control)));
}

TEST_F(CommandLine, ThePackInTheManualTakesANewDomainFromDiscoveryToRecords) {
  const auto manual = read_file("docs/packs.md");
  const auto start = manual.find("format: 1");
  write_file(folder.path() / "wines.yaml", manual.substr(start, manual.find("```", start) - start));
  const auto search = [](const Call& call) {
    return Served{call["g"] != "Riesling"
                      ? "No results"
                      : "<table><tr><th>Wine name<th>Winery<th>Bottle<th>Price<tr><td>Slate Riesling<td>Example "
                        "Estate<td>75 cl<td>£17.99"
                        "<tr><td>Late Harvest Riesling<td>Example Estate<td>50 cl<td>£15.99</table>"};
  };
  const LocalServer server(routed({{"/", markup("<title>Wine shop</title><form action=/s>Winery<input "
                                                "name=w>Grape<input name=g><button>Search</button></form>")},
                                   {"/s", search}}));
  const Words settings{"TRAWL_DOMAIN=wines.yaml", "TRAWL_ALLOW_PRIVATE=1", "TRAWL_DELAY=0", "TRAWL_JSON=true"};
  trawl({"discover", server.origin()}, settings);
  const auto records = lines_of(trawl({"query", "grape=Riesling"}, settings), "record");
  ASSERT_EQ(records.size(), 2U);
  EXPECT_EQ(
      records[0].at("fields"),
      R"({"title": "Late Harvest Riesling", "producer": "Example Estate", "volume": 50, "price": 15.99, "currency": "GBP"})"_json);
}

}  // namespace
}  // namespace trawl
