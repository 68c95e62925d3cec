#include <random>

#include "tests/support/trawl_test.h"

namespace trawl {
namespace {

class MergeFiles : public TrawlTest {
 protected:
  Finished merge(const std::map<std::string, std::string>& files, Words words = {}) const {
    words.insert(words.begin(), {"merge", "--json"});
    for (const auto& [name, content] : files) {
      write_file(folder.path() / name, content);
      words.push_back(name);
    }
    return trawl(words);
  }

  /// Each entity's rows, as `a0b1`.
  static Words groups_of(const Finished& finished) {
    Words groups;
    for (const auto& entity : lines_of(finished)) {
      auto& group = groups.emplace_back();
      for (const auto& member : entity.at("members")) {
        group += member.at("input").get<std::string>().substr(0, 1) + member.at("row").dump();
      }
    }
    return groups;
  }

  const std::string shop =
      "Product,Brand,Cost\nSony KDL-40V4100 LCD TV,Sony,899.00\nSony KDL-46V4100 LCD TV,Sony,999.00\nCanon Pixma "
      "iP4600 Printer,Canon,79.99\n";
};

TEST_F(MergeFiles, MatchesColumnsWithOtherNamesAndRowsWithOtherWords) {
  const auto merged =
      merge({{"a.csv", shop}, {"b.jsonl", R"({"name": "Canon PIXMA IP4600 printer", "maker": "Canon", "price": 75}
{"name": "Sony 46\" LCD TV KDL46V4100", "maker": "Sony"}
{"name": "Sony KDL-52V4100 LCD TV", "maker": "Sony"})"}});
  EXPECT_THAT(groups_of(merged), ElementsAre("a0", "a1b1", "a2b0", "b2"));
  EXPECT_EQ(lines_of(merged).back().at("fields"), (Json{{"Product", "Sony KDL-52V4100 LCD TV"}, {"Brand", "Sony"}}));
}

TEST_F(MergeFiles, ATableReadsTheSameHoweverItWasSaved) {
  const auto clean = merge({{"a.csv", shop}, {"b.csv", shop}}).out;
  for (const auto& saved :
       {"\xEF\xBB\xBF" + replace_all(shop, "\n", "\r\n"), "Price list;;\n\n" + replace_all(shop, ",", ";") + ";;\n",
        "sep=|\n" + replace_all(shop, ",", "|"), replace_all(replace_all(shop, ",", "\t"), "Product", "PRODUCT ")}) {
    EXPECT_EQ(merge({{"a.csv", shop}, {"b.csv", saved}}).out, clean) << saved;
  }
  EXPECT_THAT(merge({{"a.csv", shop + "Desk, oak,Ikea,10\n"}}).err, HasSubstr("a.csv:5: 4 cells under a header of 3"));
  EXPECT_THAT(merge({{"a.csv", shop + "\"Desk,Ikea,10\nLamp,Ikea,5\n"}}).err,
              HasSubstr("a.csv:5: a quote is never closed"));
  EXPECT_THAT(merge({{"a.csv", shop}}, {"--key", "prodcut"}).err, HasSubstr("did you mean \"Product\""));
}

TEST_F(MergeFiles, AWrongSourceGainsNothingByItsCopies) {
  std::mt19937 chance(3);  // NOLINT(bugprone-random-generator-seed): the cases have to repeat.
  std::map<std::string, std::string> files;
  constexpr int rows = 200;
  for (int row = 0; row < rows; ++row) {
    const auto told = [&](unsigned percent_right) {
      return fmt::format("K{},{}\n", row, chance() % 100 < percent_right ? 0 : 1 + chance() % 9);
    };
    const auto copied = told(50);
    for (const auto* name : {"a", "b", "c", "d"}) files[name] += (row == 0 ? "id,gate\n" : "") + copied;
    for (const auto* name : {"x", "y", "z"}) files[name] += (row == 0 ? "id,gate\n" : "") + told(85);
  }
  const auto entities = lines_of(merge(files, {"--key", "id"}));
  EXPECT_GE(std::ranges::count_if(entities, [](auto& entity) { return entity.at("fields").at("gate") == "0"; }),
            0.92 * rows);
}

}  // namespace
}  // namespace trawl
