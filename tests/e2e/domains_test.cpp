#include <re2/re2.h>

#include "core/domain/pack_file.h"
#include "core/text/terminal.h"
#include "integrate/query/condition.h"
#include "tests/e2e/practice_web_test.h"

namespace trawl {
namespace {

using testing::UnorderedElementsAreArray;

class Domains : public PracticeWebTest {
 protected:
  Finished run(Words words) const {
    return trawl(std::move(words),
                 {"TRAWL_ALLOW_PRIVATE=true", "TRAWL_ONLY_HOSTS=*.localhost", "TRAWL_DELAY=0", "TRAWL_RENDER=never"});
  }

  std::string url(const std::string& site) const { return web.server().origin(site + ".localhost") + '/'; }

  static Words field_of(const Finished& finished, const char* name) {
    Words values;
    for (const auto& record : lines_of(finished, "record")) values.push_back(record["fields"].value(name, ""));
    return values;
  }
};

struct DomainCase {
  std::string domain, field;
  Words values;
};

class EachDomain : public Domains, public testing::WithParamInterface<DomainCase> {};

TEST_P(EachDomain, IsDiscoveredAndAnswersItsExampleFromAllItsSites) {
  const auto& [domain, field, values] = GetParam();
  Words sites{url(domain + "-table"), url(domain + "-cards"), url(domain + "-zh")};
  if (domain == "hotels") sites.push_back(url("skyline-hotels"));
  Words words{"discover", "--domain", domain, "--json"};
  for (const auto& site : web.sites()) words.insert(words.end(), {"--seed", site.url("/")});
  EXPECT_THAT(values_of(lines_of(run(words), "interface"), "url"), UnorderedElementsAreArray(sites));

  words = {"query", "--domain", domain, "--json"};
  const auto example = example_query(load_pack(domain));
  for (const auto condition : split(example, " '")) words.emplace_back(condition);
  const auto answer = run(words);
  EXPECT_EQ(answer.status, 0) << answer.out;
  EXPECT_THAT(field_of(answer, field.c_str()), UnorderedElementsAreArray(values));
}

INSTANTIATE_TEST_SUITE_P(
    Shipped, EachDomain,
    testing::Values(
        DomainCase{"hotels",
                   "name",
                   {"Harbour View Hotel", "Beacon Lodge", "The Copper Inn", "Common Suites", "海景酒店", "灯塔旅馆",
                    "公园套房酒店"}},
        DomainCase{"car-rentals", "model", {"Kia Rio", "Ford Focus", "Jeep Compass", "Nissan Versa"}},
        DomainCase{"automobiles", "vin", {"ZZ1B11HK5KU100001", "ZZ1B11HK5GU100003", "ZZ1B11HK5JU100004"}},
        DomainCase{"books", "title", {"Emma", "Persuasion", "Mansfield Park", "Northanger Abbey"}},
        DomainCase{"movies", "title", {"Vertigo", "Rear Window", "Psycho", "Notorious"}},
        DomainCase{"music", "title", {"Revolver", "Abbey Road", "Rubber Soul", "Let It Be"}},
        DomainCase{"jobs", "company", {"Example Analytics", "Example Robotics", "Example Bridges", "Example Studios"}}),
    [](const auto& own) { return replace_all(own.param.domain, "-", "_"); });

TEST_F(Domains, ClassifyNamesEachSitesDomainAndNoneForRecipes) {
  Words words{"classify", "--json"};
  std::map<std::string, Json> expected;
  for (const auto& site : web.sites()) {
    if (site.domain == "airfares") continue;
    words.push_back(site.url("/"));
    expected[words.back()] = site.domain == "recipes" ? Json() : Json(site.domain);
  }
  words.push_back(url("window-seat"));
  expected[words.back()] = nullptr;
  std::map<std::string, Json> called;
  for (const auto& line : lines_of(run(words))) called[line["input"]] = line["domain"];
  EXPECT_EQ(called, expected);
}

TEST_F(Domains, EveryShippedPatternHasExamplesThatItReads) {
  const auto check = run({"domain", "check"});
  EXPECT_EQ(check.status, 0);
  EXPECT_EQ(check.err, "");
  EXPECT_EQ(split(check.out, "\n").size(), 8U);

  write_file(folder.path() / "mine.yaml",
             replace_all(run({"domain", "show", "books"}).out, "9780135657553", "9780141439518"));
  const auto broken = run({"domain", "check", "mine"});
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.err, testing::ContainsRegex("mine.yaml:[0-9]+: the pattern reads"));
}

/// Runs each command of the tutorial, and expects the lines that it shows after it.
TEST_F(Domains, TheTutorialTakesANinthDomainFromExamplesToAMergedTable) {
  const auto port = std::string(cut(web.engine_url().substr(5), ':').second);
  const auto tutorial = replace_all(read_file("docs/new-domain.md"), "8471", port);
  const auto path = "PATH=" + shell_quote(std::filesystem::path(built("trawl")).parent_path().string()) + ":$PATH; ";
  std::string output;
  bool is_console = false;
  int commands = 0;
  for (const auto line : split(tutorial, "\n")) {
    if (line.starts_with("```")) {
      is_console = line == "```console";
    } else if (is_console && line.starts_with("$ ")) {
      const auto finished = Running({"/bin/sh", "-c", path + std::string(line.substr(2))}, folder.path(),
                                    {"TRAWL_ALLOW_PRIVATE=true", "TRAWL_ONLY_HOSTS=*.localhost", "TRAWL_DELAY=0"})
                                .finish();
      EXPECT_EQ(finished.status, 0) << line << '\n' << finished.err;
      output = join(split(finished.out + finished.err, " "), " ");
      ++commands;
    } else if (is_console) {
      EXPECT_THAT(output, HasSubstr(join(split(line, " "), " ")));
    }
  }
  EXPECT_GE(commands, 5);
}

TEST_F(Domains, ADraftKeepsWhatIsThereAndReportsASiteWithNoSearch) {
  const auto draft = run({"domain", "new", "菜谱", "--example", url("recipes-zh"), "--example", url("farebell")});
  EXPECT_EQ(draft.status, 3);
  EXPECT_THAT(draft.err, HasSubstr("has no search form"));
  EXPECT_THAT(field_of(run({"query", "--domain", "菜谱", "--json", "主料=番茄"}), "title"),
              ElementsAre("玛格丽特披萨", "面包沙拉"));
  EXPECT_THAT(run({"domain", "new", "菜谱", "--example", url("recipes-zh")}).err, HasSubstr("is left as it is"));
  for (const auto& call : web.server().log()) EXPECT_NE(call.path, "/alerts");
}

class BookSources : public Domains {
 protected:
  void SetUp() override {
    for (const auto* site : {"books-table", "books-cards"}) {
      ASSERT_EQ(run({"sources", "add", "--domain", "books", url(site)}).status, 0);
    }
  }

  Finished integrate(Words words) const {
    words.insert(words.begin(), {"integrate", "--domain", "books"});
    return run(std::move(words));
  }

  /// Each attribute of the unified form, with its number of members.
  std::string form() const {
    Words parts;
    for (const auto& line : lines_of(integrate({"--json"}))) {
      parts.push_back(fmt::format("{}:{}", line["name"].get<std::string>(), line["members"].size()));
    }
    return join(parts, " ");
  }
};

TEST_F(BookSources, ACorrectionSurvivesRefreshingRemovalAndRediscovery) {
  EXPECT_EQ(form(), "title:2 author:2 isbn:2 format:2");
  EXPECT_EQ(integrate({"--map", "2:written by=+translator", "--map", "1:f3=none"}).status, 0);
  const auto* const corrected = "title:2 author:1 isbn:2 format:1 translator:1";
  EXPECT_EQ(form(), corrected);
  run({"extract", "--domain", "books"});
  run({"sources", "remove", "2"});
  run({"discover", "--domain", "books", "--seed", url("books-cards"), "--seed", url("books-table")});
  EXPECT_EQ(form(), corrected);
  EXPECT_THAT(field_of(run({"query", "--domain", "books", "--json", "translator=Eliot"}), "title"),
              ElementsAre("Middlemarch"));

  EXPECT_THAT(integrate({"--map", "1:Title=none", "--map", "1:Author=auther"}).err,
              HasSubstr("did you mean \"author\""));
  EXPECT_THAT(integrate({"--map", "1:Colour=title"}).err, HasSubstr("\"Author:\" (f1)"));
  EXPECT_EQ(form(), corrected);
  integrate({"--map", "1:Format=auto"});
  EXPECT_THAT(form(), HasSubstr("format:2"));
}

TEST_F(BookSources, AnEditedOntologyChangesTheUnifiedForm) {
  for (const std::string file : {"books.ttl", "books.owl"}) {
    integrate({"--reset", "--export", file});
    EXPECT_THAT(integrate({"--import", file}).err, HasSubstr("changes nothing"));
    auto text = read_file(folder.path() / file);
    // Renamed by its IRI; merged, as an editor puts one IRI for the other; and removed, with its class undeclared.
    RE2::GlobalReplace(&text, R"(([#\s]:?)author(["\s]))", R"(\1Writer\2)");
    RE2::GlobalReplace(&text, R"(([#\s]:?)isbn(["\s]))", R"(\1title\2)");
    RE2::GlobalReplace(&text, R"((:format\s+a owl:|#format">\s*<rdf:type rdf:resource="[^"]*#)Class)", R"(\1Thing)");
    write_file(folder.path() / file, text);
    const auto imported = integrate({"--import", file});
    EXPECT_THAT(imported.err, HasSubstr("author is now writer"));
    EXPECT_EQ(form(), "title:4 writer:2") << text;
    EXPECT_THAT(integrate({"--import", file}).err, HasSubstr("changes nothing"));
    EXPECT_THAT(field_of(run({"query", "--domain", "books", "--json", "writer=Eliot"}), "title"),
                ElementsAre("Middlemarch"));
  }
  write_file(folder.path() / "cut.owl", read_file(folder.path() / "books.owl").substr(0, 900));
  EXPECT_THAT(integrate({"--import", "cut.owl"}).err, HasSubstr("this is not valid XML"));
  EXPECT_THAT(run({"integrate", "--domain", "music", "--import", "books.ttl"}).err,
              HasSubstr("is no ontology of music"));
  EXPECT_EQ(form(), "title:4 writer:2");
}

TEST_F(Domains, TrainingOnAUsersPagesTeachesWordsThatThePackLacks) {
  std::filesystem::create_directories(folder.path() / "mine/pages");
  const auto page = [](int site) {
    return fmt::format("<form>Painter<input name=a>Pigment<input name=b>Canvas {}<input name=c></form>", site);
  };
  std::string gold;
  for (int site = 0; site < 12; ++site) {
    write_file(folder.path() / fmt::format("mine/pages/{}.html", site), page(site));
    gold += fmt::format(R"({{"page": "{0}.html", "site": "s{0}", "domain": "paintings"}})", site) + '\n';
  }
  write_file(folder.path() / "mine/gold.jsonl", gold);
  write_file(
      folder.path() / "paintings.yaml",
      "format: 1\nname: paintings\nkeywords: [painting]\nfields: {painter: {type: text}}\nrecords: {key: [painter]}");
  const auto score = [&](const char* label) {
    return lines_of(trawl({"classify", "--all", "--json", "--domain", "paintings", "-"}, {},
                          replace_all(page(0), "Canvas", label)))
        .at(0)["score"]
        .get<double>();
  };
  EXPECT_THAT(run({"train", "sources", "mine"}).err, HasSubstr("gold.jsonl:1: there is no pack \"paintings\""));
  const double untrained = score("Frame");
  for (const auto* learner : {"svm", "neighbours", "bayes"}) {
    const auto trained = run({"train", "sources", "mine", "--pack", "paintings.yaml", "--learner", learner, "--json"});
    std::map<bool, int> right;
    for (const auto& cell : lines_of(trained, "confusion")) {
      right[cell["called"] == "paintings"] += cell["count"].get<int>();
    }
    EXPECT_EQ(right[true] + right[false], 12);
    EXPECT_GT(right[true], right[false]);
    EXPECT_GT(score("Frame"), untrained) << learner;
    EXPECT_EQ(score("Canvas"), 1) << learner;
  }
  write_file(folder.path() / "trawl.classifier", read_file(folder.path() / "trawl.classifier").substr(0, 1'000'000));
  EXPECT_THAT(run({"classify", url("books-zh")}).err, HasSubstr("cannot use trawl.classifier"));
}

}  // namespace
}  // namespace trawl
