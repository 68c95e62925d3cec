#include "core/text/encoding.h"
#include "core/text/phrases.h"
#include "core/text/terminal.h"
#include "core/text/words.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

TEST(Words, FoldCaseWidthAndScript) {
  EXPECT_THAT(words("Ｆlight UA123, 機票"), ElementsAre("flight", "ua", "123", "机", "票"));
  EXPECT_EQ(collapse_space(" a\u00a0\n b\u3000"), "a b");
}

TEST(Phrases, MatchTheLongestAcrossInflectionAndScript) {
  const std::vector<std::string> list{"depart", "departure date", "舱位"};
  const Phrases phrases(list);
  std::vector<std::size_t> ids;
  for (const auto& match : phrases.find(terms("Departing: departure dates, 選擇艙位"))) ids.push_back(match.id);
  EXPECT_THAT(ids, ElementsAre(0, 1, 2));
  EXPECT_TRUE(phrases.include("DEPART:"));
  EXPECT_FALSE(phrases.include("depart now"));
}

TEST(Encoding, WritesWhatAnEncodingLacksAsAReference) {
  EXPECT_EQ(encode("北京", "GBK"), "\xB1\xB1\xBE\xA9");
  EXPECT_EQ(encode("é北😀", "windows-1252"), "\xE9&#21271;&#128512;");
  EXPECT_EQ(decode("a\xFF", utf8), "a\uFFFD");
}

TEST(Terminal, ShowsNoControlCharactersAndCountsWideOnes) {
  EXPECT_EQ(printable("a\x1b[2Jb\u009b\u202e"), "a [2Jb  ");
  EXPECT_EQ(display_width("a北京"), 5U);
  EXPECT_EQ(shorten("北京首都机场", 6), "北京…");
  EXPECT_EQ(shell_quote("price<=4'0"), R"('price<=4'\''0')");
}

}  // namespace
}  // namespace trawl
