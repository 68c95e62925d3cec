#include "classify/forms/judge.h"
#include "classify/forms/training.h"
#include "classify/forms/veto.h"
#include "classify/sources/domain_model.h"
#include "core/base/files.h"
#include "core/domain/pack_file.h"
#include "core/html/parser.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

template <class Ask>
auto of_form(std::string_view html, Ask ask) {
  const auto page = parse_html(html);
  return ask(page, forms_of(page).at(0));
}

std::string_view kind_of(std::string_view html) { return form_kind_names[of_form(html, judge_form).kind]; }

std::string veto_of(const Document& page, const Form& form) { return veto(page, form, extract_schema(page, form)); }

bool is_airfares(std::string_view html) {
  return of_form(html, [](const Document& page, const Form& form) {
    return DomainModel(load_pack("airfares")).score(page, form, extract_schema(page, form)) >= DomainModel::threshold;
  });
}

TEST(Judge, TellsKindsApartInEnglishAndChinese) {
  EXPECT_EQ(kind_of("<form><input name=q><button>Search</button></form>"), "search");
  EXPECT_EQ(kind_of("<form method=post>出发城市<input name=a>到达城市<input name=b>日期<input "
                    "name=c><button>查询</button></form>"),
            "search");
  EXPECT_EQ(
      kind_of("<form method=post>用户名<input name=a>密码<input type=password name=b><button>登录</button></form>"),
      "login");
  EXPECT_EQ(kind_of("<form method=post>Name<input name=n>Email<input name=e>Message<textarea "
                    "name=m></textarea><button>Send</button></form>"),
            "contact");
  EXPECT_EQ(kind_of("<form method=post><input type=email name=email><button>Subscribe</button></form>"), "newsletter");
}

TEST(Veto, ForbidsWhatNoSearchNeeds) {
  EXPECT_THAT(of_form("<form><input type=password><button>Search</button>", veto_of), HasSubstr("password"));
  EXPECT_THAT(of_form("<form><input type=file><button>Search</button>", veto_of), HasSubstr("file"));
  EXPECT_THAT(of_form("<form><input name=cardNumber><button>Search</button>", veto_of), HasSubstr("payment"));
  EXPECT_THAT(of_form("<form><input name=from><input name=email><button>OK</button>", veto_of),
              HasSubstr("reach the visitor"));
  EXPECT_THAT(of_form("<form>出发地<input name=a>手机号<input name=b><button>提交</button>", veto_of),
              HasSubstr("reach the visitor"));
  EXPECT_THAT(of_form("<form><input name=from><button>Save search</button>", veto_of), HasSubstr("Save search"));
  EXPECT_THAT(of_form("<form>Your email<input name=a><button>Find me deals</button>", veto_of),
              HasSubstr("reach the visitor"));
  EXPECT_THAT(of_form("<form>Ticket number<input name=a><button>Submit</button>", veto_of),
              HasSubstr("who the visitor is"));
  EXPECT_EQ(of_form("<form><input name=from><button>Save search</button><button>Search and save</button>", veto_of),
            "");
}

TEST(DomainModel, TellsFlightsFromTheirNeighbours) {
  const std::string route = "<form>From<input name=a>To<input name=b>Depart<input name=c type=date></form>";
  EXPECT_TRUE(is_airfares("<title>Cheap flights</title>" + route));
  EXPECT_TRUE(is_airfares("<title>機票</title><form>出發地<input name=a>目的地<input name=b></form>"));
  EXPECT_FALSE(is_airfares("<title>Flight status</title>" + route));
  EXPECT_FALSE(is_airfares("<title>Train and bus tickets</title>" + route));
  EXPECT_FALSE(
      is_airfares("<title>Flights, airfares and airlines</title><form>Search our flights<input name=q></form>"));
}

TEST(Training, LearnsFromLabelledPagesAndNamesABadLine) {
  const TemporaryFolder folder;
  create_directory(folder.path() / "pages");
  write_file(folder.path() / "pages/a.html",
             "<form><input name=q></form><form method=post><input type=password></form>");
  std::string gold;
  for (int site = 0; site < 20; ++site) {
    gold += fmt::format(
        R"({{"page": "a.html", "site": "s{}", "forms": [{{"form": 0, "kind": "search"}}, {{"form": 1, "kind": "login"}}]}})"
        "\n",
        site);
  }
  write_file(folder.path() / "gold.jsonl", gold);
  const auto judge = train_judge({{folder.path()}});
  EXPECT_EQ(judge.forms, 40U);
  EXPECT_EQ(judge.kind_accuracy, 1);
  write_file(folder.path() / "gold.jsonl",
             gold + R"({"page": "a.html", "site": "s", "forms": [{"form": 2, "kind": "login"}]})");
  EXPECT_THAT(error_of([&] { train_judge({{folder.path()}}); }), HasSubstr("gold.jsonl:21: the page has no form 2"));
}

}  // namespace
}  // namespace trawl
