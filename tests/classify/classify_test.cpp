#include "classify/forms/veto.h"
#include "classify/sources/domain_model.h"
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

std::string veto_of(const Document& page, const Form& form) { return veto(page, form, extract_schema(page, form)); }

bool is_airfares(std::string_view html) {
  return of_form(html, [](const Document& page, const Form& form) {
    static const auto pack = load_pack("airfares");
    return DomainModel(pack).score(page, form, extract_schema(page, form)) >= DomainModel::threshold;
  });
}

TEST(Veto, ForbidsWhatNoSearchNeeds) {
  EXPECT_THAT(of_form("<form><input type=password><button>Search</button>", veto_of), HasSubstr("password"));
  EXPECT_THAT(of_form("<form><input type=file><button>Search</button>", veto_of), HasSubstr("file"));
  EXPECT_THAT(of_form("<form><input name=cardNumber><button>Search</button>", veto_of), HasSubstr("payment"));
  for (const std::string field : {"Card number<input name=x>", "信用卡號<input name=x>",
                                  "<input name=x placeholder=Password>", "<iframe src=//js.stripe.com/v3></iframe>"}) {
    EXPECT_THAT(of_form("<meta charset=utf-8><form>From<input name=a><p>" + field + "<button>Search</button>", veto_of),
                HasSubstr("it has a pa"));
  }
  EXPECT_EQ(of_form("<form>Last name<input name=a><select name=b><option>Any</select><button>Apply</button>", veto_of),
            "");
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

}  // namespace
}  // namespace trawl
