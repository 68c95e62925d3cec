#include "app/demo/practice_site.h"
#include "core/html/parser.h"
#include "extract/schema/source.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

/// Each attribute as `label type format: controls`.
std::vector<std::string> attributes_of(const std::string& html) {
  const auto page = parse_html("<form>" + html + "</form>");
  std::vector<std::string> lines;
  for (const auto& attribute : extract_schema(page, forms_of(page).at(0)).attributes) {
    auto& line = lines.emplace_back(
        fmt::format("{} {}{}:", attribute.label, value_type_names[attribute.type], attribute.format));
    for (const auto& control : attribute.controls) {
      line += ' ' + control.name + (control.role == Role::value ? "" : fmt::format("={}", role_names[control.role]));
    }
  }
  return lines;
}

TEST(Schema, FindsLabelsWhereverPagesPutThem) {
  EXPECT_THAT(
      attributes_of("<input id=i name=a><label for=i>For</label><label>Around <input name=b></label>"
                    "<p>Before <input name=c></p><p><input name=d placeholder=Inside></p><p><input name=e> After</p>"),
      ElementsAre("For text: a", "Around text: b", "Before text: c", "Inside text: d", "After text: e"));
  EXPECT_THAT(
      attributes_of("<table><tr><td>From</td> <td>To</td></tr> <tr><td><input name=a><td><input name=b></table>"),
      ElementsAre("From text: a", "To text: b"));
}

TEST(Schema, ADateInPartsIsOneAttribute) {
  EXPECT_THAT(attributes_of(fmt::format("日期<select name=y>{}</select>年<select name=m>{}</select>月<select "
                                        "name=d>{}</select>日 <br>人数<select name=n>{}</select>",
                                        number_options(2027, 2029), number_options(1, 12), number_options(1, 31),
                                        number_options(1, 12))),
              ElementsAre("日期 date: y=year m=month d=day", "人数 number: n"));
}

TEST(Schema, ARangeIsOneAttributeButARouteIsTwo) {
  EXPECT_THAT(
      attributes_of("<p>Price <input name=a> to <input name=b></p><p>From <input name=c> To <input name=d></p>"),
      ElementsAre("Price range: a=minimum b=maximum", "From text: c", "To text: d"));
}

TEST(Schema, ReadsFormatsAndChoicesAndLeavesOutWhatIsHidden) {
  EXPECT_THAT(attributes_of("<p>Leave <input name=a> (dd.mm.yyyy)</p><p>Trip: <input type=radio name=t>One way <input "
                            "type=radio name=t>Return</p>"
                            "<input type=hidden name=h><input name=trap style=display:none><input type=submit>"),
              ElementsAre("Leave dateDD.MM.YYYY: a", "Trip: choice: t"));
}

TEST(Schema, SelectorsAndOperatorsGoWithTheirBoxes) {
  EXPECT_THAT(
      attributes_of("<p>Search by <select name=f><option>Title<option>Author</select><input name=q>"
                    "<p>Keywords <input name=k><input type=radio name=m>All words <input type=radio name=m>Exact phrase"
                    "<p>检索词 <input name=w><select name=o><option>精确<option>模糊</select>"
                    "<p>Leave <input type=date name=d><select name=t><option>Morning<option>Evening</select>"
                    "<p>Within <input name=r><select name=u><option>km<option>miles</select>"),
      ElementsAre("Search by text: f=field q", "Keywords text: k m=operator", "检索词 text: w o=operator",
                  "Leave dateYYYY-MM-DD: d t=time", "Within text: r u=unit"));
}

TEST(Schema, RangesAndCheckboxSetsAreOneAttributeEach) {
  EXPECT_THAT(
      attributes_of(
          "<div><label>Min price <input name=a></label></div><div><label>Max price <input name=b></label></div>"
          "<fieldset><legend>Format</legend><label><input type=checkbox name=cd>CD</label><label><input type=checkbox "
          "name=vinyl>Vinyl</label></fieldset>"
          "<p>出版日期 <input type=date name=c> 至 <input type=date name=e>"
          "<p><input placeholder=From name=origin><input placeholder=To name=destination>"),
      ElementsAre("Min price range: a=minimum b=maximum", "Format choice: cd vinyl",
                  "出版日期 rangeYYYY-MM-DD: c=minimum e=maximum", "From text: origin", "To text: destination"));
}

TEST(Schema, KeepsStateAndTrapsApartAndMarksWhatIsConcealed) {
  const auto page = parse_html(
      "<form>Title<input name=t required><input type=hidden name=token><input name=code hidden>"
      "<div style='position:absolute;left:-9999px'>Name<input name=a></div><div hidden>Website<input name=url></div>"
      "<div class=x>Leave this field blank<input name=b></div><div id=more hidden>Year<input name=y><br>Language<input "
      "name=l></div>"
      "<p>Show <select name=n><option>10<option>50</select> per page</form>");
  const auto schema = extract_schema(page, forms_of(page).at(0));
  std::vector<std::string> found;
  found.reserve(schema.hidden.size() + schema.attributes.size());
  for (const auto& [name, is_trap] : schema.hidden) found.push_back(name + (is_trap ? " trap" : " state"));
  for (const auto& attribute : schema.attributes) {
    found.push_back(attribute.main().name + (attribute.is_required             ? " required"
                                             : attribute.is_concealed          ? " concealed"
                                             : attribute.use == Use::page_size ? " page size"
                                                                               : ""));
  }
  EXPECT_THAT(found, ElementsAre("token state", "code state", "a trap", "url trap", "b trap", "t required",
                                 "y concealed", "l concealed", "n page size"));
}

TEST(Source, SurvivesItsYamlWhateverThePageSays) {
  const auto page = parse_html(
      "<form method=post><label>null<select name='a: b'><option value=''>~<option value=' 1'>\"北京\" "
      "#&#1;</select></label><input id=x></form>",
      parse_url("http://example.com/"));
  const auto forms = forms_of(page);
  const auto source = learn_source(page, forms[0], extract_schema(page, forms[0]));
  const auto copy = parse_source(to_yaml(source), "test");
  EXPECT_EQ(to_yaml(copy), to_yaml(source));
  EXPECT_EQ(copy.schema.attributes.at(0).label, "null");
  EXPECT_EQ(copy.schema.attributes[0].controls[0].options.at(1).value, " 1");
  EXPECT_EQ(find_form(copy, forms), forms.data());
}

}  // namespace
}  // namespace trawl
