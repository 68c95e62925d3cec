#include "classify/forms/judge.h"

#include <numeric>

#include "classify/forms/appendix.h"
#include "classify/forms/form_features.h"
#include "classify/forms/training.h"
#include "classify/forms/written_forms.h"
#include "core/html/parser.h"
#include "core/learn/calibration.h"
#include "tests/support/trawl_test.h"

namespace trawl {
namespace {

FormSketch sketch(std::string_view html) {
  const auto page = parse_html(html);
  return sketch_of(page, forms_of(page).at(0));
}

std::string form_with(std::string_view fields, std::string_view button) {
  return written_markup("post", fields, button);
}

TEST(Judge, TellsKindsApartInEnglishAndChinese) {
  const std::array<const char*, 3> cases[] = {
      {"search", " ", "Search"},
      {"search", "Title,Author,Format:Any/Hardcover", "Submit"},
      {"contact", "Name,Email,Message+", "Send"},
      {"newsletter", "Email", "Subscribe"},
      {"search", " ", "搜索"},
      {"search", "出发城市,到达城市,日期", "查询"},
      {"search", "出發地,目的地,去程日期,艙等:經濟艙/商務艙", "搜尋"},
      {"search", "书名,作者,出版社,分类:全部/文学", "提交"},
      {"search", "城市,入住日期,离店日期,酒店名称", "确定"},
      {"search", "职位名称,工作地点,月薪:不限/5000以上", "找工作"},
      {"search", "品牌:请选择/大众,车系:请选择,价格:不限/5万以下", "立即选车"},
      {"login", "用户名,密码*", "登录"},
      {"login", "帳號,密碼*,驗證碼", "登入"},
      {"login", "手机号,验证码", "登录"},
      {"contact", "您的称呼,联系电话", "免费咨询"},
      {"registration", "用户名,邮箱,密码*,确认密码*", "立即注册"},
      {"registration", "手机号,短信验证码,设置密码*", "同意协议并注册"},
      {"recovery", "注册邮箱,验证码", "找回密码"},
      {"contact", "姓名,电话,留言内容+", "提交"},
      {"newsletter", "您的邮箱", "订阅"},
      {"order", "颜色:红/蓝,数量", "加入购物车"},
      {"other", "您最喜欢哪个栏目:新闻/体育", "投票"},
  };
  for (const auto& [kind, labels, button] : cases) {
    const auto verdict = Judge().judge(sketch(form_with(labels, button)));
    EXPECT_EQ(form_kind_names[verdict.kind], std::string(kind)) << labels << ' ' << verdict.score;
  }
}

TEST(Judge, ItsEvidenceSumsToItsScore) {
  const auto form = sketch(form_with("Title,Email", "Find"));
  const auto evidence = Judge().explain(form);
  const double sum = std::accumulate(evidence.begin(), evidence.end(), 0.0,
                                     [](double so_far, auto& one) { return so_far + one.for_search; });
  EXPECT_NEAR(logistic(sum), Judge().judge(form).score, 1e-4);
  EXPECT_THAT(evidence, testing::Contains(testing::AllOf(testing::Field(&Evidence::cause, "buttons: [search]"),
                                                         testing::Field(&Evidence::for_search, testing::Gt(0)))));
}

TEST(Judge, DressesGeneratedFormsInRealMarkupOfEveryKind) {
  std::vector<LabelledForm> forms{{sketch("<form action=/login><input type=password>"), FormKind::login},
                                  {sketch("<form action=/search><input>"), FormKind::search}};
  std::map<std::size_t, int> by_donor;
  for (int site = 0; site < 40; ++site) {
    forms.resize(2);
    forms.push_back({sketch("<form>Title<input>"), FormKind::search, Origin::generated, std::to_string(site)});
    const auto dressed = examples_of(forms).back();
    ASSERT_EQ(dressed.origin, Origin::dressed);
    ++by_donor[dressed.features.size()];
  }
  EXPECT_THAT(by_donor,
              ElementsAre(testing::Pair(testing::_, testing::Gt(9)), testing::Pair(testing::_, testing::Gt(9))));
}

class Teaching : public TrawlTest {
 protected:
  void SetUp() override {
    write_file(folder.path() / "odd.html",
               "<form method=post action=/mail>Email<input name=email><button>Go</button></form>");
  }
  Json verdict(const Words& options = {}) const {
    Words words{"judge", "--json", "odd.html"};
    words.insert(words.end(), options.begin(), options.end());
    return lines_of(trawl(words)).at(0);
  }
};

TEST_F(Teaching, ACorrectionHoldsUntilItIsCorrected) {
  ASSERT_NE(verdict()["kind"], "search");
  const auto corrected = trawl({"correct", "odd.html", "--form", "0", "--kind", "Search"});
  EXPECT_EQ(corrected.status, 0);
  EXPECT_THAT(corrected.err, HasSubstr("never submitted all the same"));
  EXPECT_EQ(verdict()["kind"], "search");
  EXPECT_THAT(verdict({"--explain"})["veto"].get<std::string>(), HasSubstr("reach the visitor"));
  EXPECT_THAT(trawl({"correct", "odd.html", "--form", "0", "--kind", "order"}).err, HasSubstr("with 1 form of yours"));
  EXPECT_EQ(verdict()["kind"], "order");
  EXPECT_THAT(trawl({"correct", "odd.html", "--form", "1", "--kind", "order"}).err, HasSubstr("has 1 form"));
}

TEST_F(Teaching, AModelOfOtherFeaturesIsTrainedAnewFromItsForms) {
  trawl({"correct", "odd.html", "--form", "0", "--kind", "order"});
  const auto bytes = read_file(folder.path() / "trawl.judge");
  const auto blank = std::vector(8, Plane(feature_places + 1));
  write_file(folder.path() / "old.judge", LinearModel::serialize("forms-0", blank, LinearModel(bytes).appendix()));
  EXPECT_EQ(verdict({"--judge", "old.judge"})["kind"], "order");
  EXPECT_THAT(trawl({"judge", "odd.html", "--judge", "odd.html"}).err, HasSubstr("it is no model"));
}

TEST_F(Teaching, TrainingAddsToTheBuiltInFormsAndNamesABadLine) {
  create_directories(folder.path() / "mine/pages");
  copy(folder.path() / "odd.html", folder.path() / "mine/pages");
  std::string gold;
  for (int site = 0; site < 20; ++site) {
    gold += Json{{"page", "odd.html"}, {"site", std::to_string(site)}, {"forms", {{{"form", 0}, {"kind", "order"}}}}}
                .dump() +
            '\n';
  }
  write_file(folder.path() / "mine/gold.jsonl", gold);
  const auto figures = lines_of(trawl({"train", "forms", "mine", "--json"}));
  EXPECT_EQ(figures.at(0)["figure"], "search F1");
  EXPECT_GT(figures.at(0)["forms"], 700);
  EXPECT_GT(figures.at(0)["svm"], figures.at(0)["rules"]);
  EXPECT_EQ(verdict()["kind"], "order");
  write_file(folder.path() / "mine/gold.jsonl",
             gold + R"({"page": "odd.html", "site": "s", "forms": [{"form": 2, "kind": "login"}]})");
  EXPECT_THAT(trawl({"train", "forms", "mine"}).err, HasSubstr("gold.jsonl:21: the page has no form 2"));
}

}  // namespace
}  // namespace trawl
