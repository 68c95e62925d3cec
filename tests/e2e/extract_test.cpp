#include "tests/e2e/sites_test.h"

namespace trawl {
namespace {

class Extract : public SitesTest {
 protected:
  std::vector<Json> extract(const std::string& html, Words options = {}) {
    pages["a/"] = "<!doctype html><title>Search</title>" + html;
    options.insert(options.begin(), {"extract", url("a/")});
    const auto finished = trawl(on_loopback(options));
    EXPECT_EQ(finished.status, 0) << finished.err;
    return lines_of(finished);
  }

  static Words labels_of(const Json& interface) { return values_of(interface["attributes"], "label"); }
  static Words options_of(const Json& attribute) { return values_of(attribute["controls"][0]["options"], "text"); }

  const std::string books = "<p>Title <input name=t><p>Author <input name=a><p><button>Search</button>";
};

TEST_F(Extract, ReadsInterfacesWithNoFormTagInShadowRootsAndInOtherSitesFrames) {
  pages["b/"] = "<form>ISBN <input name=i> Publisher <input name=p><button>Search</button></form>";
  const auto found = extract(
      "<header><input placeholder=Email><button>Subscribe</button></header><book-finder></book-finder><iframe "
      "src=@b/></iframe>"
      "<script>document.querySelector('book-finder').attachShadow({mode: 'open'}).innerHTML = '" +
      books + "'</script>");
  ASSERT_EQ(found.size(), 2U);
  EXPECT_TRUE(found[0]["form"].is_null());
  EXPECT_THAT(labels_of(found[0]), ElementsAre("Title", "Author"));
  EXPECT_EQ(found[1]["frame"], url("b/"));
  EXPECT_THAT(labels_of(found[1]), ElementsAre("ISBN", "Publisher"));
}

TEST_F(Extract, DeclinesConsentAndOpensTabsAndTogglesButSendsNothing) {
  const auto found = extract(R"html(
<div id=c>We use cookies. <button onclick="fetch('/accepted')">Accept all</button><button onclick="c.remove(); t.hidden = false">Reject all</button></div>
<div id=t hidden><a role=tab aria-selected=true>Home</a> <a role=tab href=# onclick="p.innerHTML = f.innerHTML">Books</a> <a role=tab href=/away>Away</a></div>
<div id=p></div>
<template id=f><form action=/sent><p>Title <input name=t><p>Author <input name=a><div id=m></div>
<button onclick="m.innerHTML = 'Year <input name=y>'; fetch('/pref', {method: 'PUT'})">Advanced</button>
<button type=button onclick="fetch('/upgrade')">Upgrade to Advanced</button><button>Search</button></form></template>)html");
  ASSERT_EQ(found.size(), 1U);
  EXPECT_THAT(labels_of(found[0]), ElementsAre("Title", "Author", "Year"));
  EXPECT_EQ(found[0]["openers"], Json({"Books", "Advanced"}));
  EXPECT_THAT(paths_asked(server), ElementsAre("/"));
}

const std::string widgets = R"html(<title>Flights</title><div class=search>
<p>From <input id=from><p>To <input id=to>
<p>Depart <input id=day readonly class=datepicker onclick="days.hidden = false"><span id=days hidden><a onclick="day.value = '28.01.2027'">28</a></span>
<p><span id=l>Cabin</span><span id=cabin role=combobox aria-labelledby=l onmousedown="list.innerHTML = choices.innerHTML">Economy</span>
<p><button onclick="location = `/fares?${from.value},${to.value},${day.value},${cabin.textContent}`">Search flights</button></div>
<ul id=list role=listbox onclick="cabin.textContent = event.target.textContent; list.innerHTML = ''"></ul>
<template id=choices><li role=option>Economy<li role=option>Business</template>)html";

TEST_F(Extract, OpensCustomSelectsAndDatePickersAndAQueryWorksThem) {
  const auto attributes = extract(widgets).at(0)["attributes"];
  EXPECT_THAT(values_of(attributes, "label"), ElementsAre("From", "To", "Depart", "Cabin"));
  EXPECT_EQ(attributes[2]["format"], "DD.MM.YYYY");
  EXPECT_THAT(options_of(attributes[3]), ElementsAre("Economy", "Business"));

  trawl(on_loopback({"discover", url("a/")}));
  trawl(on_loopback({"query", "origin=BOS", "destination=SFO", "depart_date=2099-03-14", "cabin=business"}));
  EXPECT_THAT(server.log(), testing::Contains(testing::Field(&Call::target, "/fares?BOS,SFO,14.03.2099,Business")));
}

TEST_F(Extract, ReadsSelectsThatWaitForAnother) {
  pages["a/ford"] = "<option>Fiesta<option>Focus";
  pages["a/kia"] = "<option>Rio";
  const auto model =
      extract(
          R"html(<form>Make <select name=make onchange="fetch(value).then(r => r.text()).then(t => model.innerHTML = t)">
<option value="">Any<option>ford<option>kia</select><br>Model <select name=model><option value="">Any</select><button>Search</button></form>)html")
          .at(0)["attributes"][1];
  EXPECT_EQ(model["depends_on"], "make");
  EXPECT_THAT(options_of(model), ElementsAre("Any", "Fiesta", "Focus", "Rio"));
  EXPECT_EQ(model["controls"][0]["options"][3]["when"], "kia");
}

TEST_F(Extract, TakesLabelsFromWhereStylesPutThem) {
  const auto found = extract(
      "<form style='display:grid;grid-template-columns:200px 200px'><div>Title</div><div>Author</div>"
      "<input name=a><input name=b><button>Search</button></form>");
  EXPECT_THAT(labels_of(found.at(0)), ElementsAre("Title", "Author"));
}

TEST_F(Extract, WritesATreeAJsonSchemaAndAPicture) {
  write_file(folder.path() / "a.html",
             "<form>Title * <input name=t><br>Price <input name=a> to <input name=b> ($)<br>"
             "Sort by <select name=s><option value=1>Date<option value=2 selected>Price</select><input type=hidden "
             "name=h><button>Search</button></form>");
  EXPECT_EQ(trawl({"extract", "a.html", "--picture", "a.png"}).out, R"(a.html, form 0: GET
├─ Title * (text, required)  t
├─ Price (range, $)
│  ├─ minimum  a
│  └─ maximum  b
├─ Sort by (choice, sort order)  s: Date, Price = Price
└─ hidden: h

)");
  const auto png = read_file(folder.path() / "a.png");
  EXPECT_THAT(png, testing::StartsWith("\x89PNG"));
  EXPECT_GT(png.size(), 3000U) << "a blank page is smaller";
  const auto schema = lines_of(trawl({"extract", "a.html", "--json-schema"})).at(0);
  EXPECT_EQ(schema["required"], Json({"t"}));
  EXPECT_EQ(schema["properties"]["s"]["oneOf"][1], Json({{"const", "2"}, {"title", "Price"}}));
  EXPECT_EQ(schema["properties"]["a"]["properties"]["b"]["x-role"], "maximum");
}

TEST_F(Extract, ABatchThatIsKilledGoesOnWhereItStopped) {
  Words words{"extract", "--render", "never", "--allow-private", "--delay", "0.02", "absent.html"};
  for (int page = 0; page < 40; ++page) {
    pages["a/" + std::to_string(page)] = "<form>" + books;
    words.push_back(url("a/" + std::to_string(page)));
  }
  auto whole = words;
  whole.emplace_back("--json");
  words.insert(words.end(), {"--out", "all.jsonl"});
  auto running = start(words);
  ASSERT_TRUE(eventually([&] { return paths_asked(server).size() > 10; }));
  running.signal(SIGKILL);
  running.finish();
  EXPECT_FALSE(exists(folder.path() / "all.jsonl"));
  EXPECT_EQ(trawl(words).status, 3);
  EXPECT_LT(paths_asked(server).size(), 48U);
  EXPECT_EQ(read_file(folder.path() / "all.jsonl"), trawl(whole).out);
}

TEST_F(Extract, WithNoInputRefreshesTheSourcesAndSaysWhichChanged) {
  pages = {{"a/", flight_form}, {"b/", flight_form}, {"c/", flight_form}};
  run({"discover", url("a/"), url("b/"), url("c/")});
  pages["b/"] = replace_all(flight_form, "name=b>", "name=dest>Adults<input name=n>");
  pages["c/"] = "<p>Closed";
  const auto changes = [&] {
    const auto finished = run({"extract"});
    EXPECT_EQ(finished.status, 3);
    auto lines = lines_of(finished);
    std::sort(lines.begin(), lines.end(), [](auto& a, auto& b) { return a["url"] < b["url"]; });
    return lines;
  };
  const auto first = changes();
  EXPECT_THAT(values_of(first, "change"), ElementsAre("same", "changed", "gone"));
  EXPECT_EQ(first.at(1)["details"], Json({R"("To" is sent as dest, not b)", R"("Adults" is new)"}));
  EXPECT_THAT(values_of(changes(), "change"), ElementsAre("same", "same", "gone"));
}

}  // namespace
}  // namespace trawl
