#include "core/domain/pack_file.h"

#include "core/base/files.h"
#include "core/text/ascii.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

constexpr std::string_view small_pack = R"(format: 1
name: teas
keywords: [tea, 茶]
fields:
  sku:
    type: code
    patterns:
      - regex: 'T-\d+'
        examples: {"item T-12": T12}
records:
  key: [sku]
)";

std::string error_with(std::string_view from, std::string_view to) {
  return error_of([&] { parse_pack(replace_all(small_pack, from, to), "teas.yaml"); });
}

TEST(PackFile, EachFaultHasItsFileAndLine) {
  EXPECT_EQ(error_with("keywords", "keywrods"), R"(teas.yaml:3: unknown key "keywrods"; did you mean "keywords"?)");
  EXPECT_THAT(error_with("type: code", "type: colour"),
              HasSubstr(R"(teas.yaml:6: "colour" is not one of text, number)"));
  EXPECT_THAT(error_with("\\d+", "(\\d+"), HasSubstr("teas.yaml:8: this is no RE2 pattern"));
  EXPECT_EQ(error_with(": T12}", ": T13}"), R"(teas.yaml:9: the pattern reads "item T-12" as T12, not as T13)");
  EXPECT_EQ(error_with("[sku]", "[skus]"), R"(teas.yaml:11: there is no field "skus"; did you mean "sku"?)");
  EXPECT_EQ(error_with("    type: code\n", ""), R"(teas.yaml:5: "type" is missing)");
  EXPECT_EQ(error_with("records:", "name: again\nrecords:"), R"(teas.yaml:10: "name" is given twice)");
  EXPECT_THAT(error_with("format: 1", "format: 2"),
              HasSubstr("teas.yaml:1: this release of trawl reads packs of format 1"));
  EXPECT_THAT(error_with("茶]", "茶"), HasSubstr("this is not valid YAML"));
  EXPECT_THAT(error_with("茶", "\xB2\xE8"), HasSubstr("teas.yaml:3: this is not UTF-8"));
}

TEST(PackFile, ReadsAFileAsNotepadSavesIt) {
  const auto windows = replace_all(small_pack, "\n", "\r\n");
  for (const auto& bytes : {"\xEF\xBB\xBF" + windows, "\xFF\xFE" + encode(windows, "UTF-16LE")}) {
    EXPECT_THAT(parse_pack(bytes, "teas.yaml").keywords, ElementsAre("tea", "茶"));
  }
}

TEST(PackFile, IsFoundByNameOrByPath) {
  const TemporaryFolder folder;
  write_file(folder.path() / "pack.yaml", small_pack);
  EXPECT_EQ(load_pack(folder.path()).name, "teas");
  for (const auto& name : shipped_packs()) EXPECT_EQ(load_pack(name).name, name);
  EXPECT_THAT(error_of([] { load_pack("airfare"); }), HasSubstr(R"(did you mean "airfares"?)"));
}

}  // namespace
}  // namespace trawl
