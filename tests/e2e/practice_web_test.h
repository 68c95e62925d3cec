#pragma once

#include "app/demo/practice_web.h"
#include "tests/support/trawl_test.h"

namespace trawl {

class PracticeWebTest : public TrawlTest {
 protected:
  void expect_all_interfaces(const Finished& discovery) const {
    Words expected;
    for (const auto& site : web.sites()) {
      if (!site.interface_path.empty() && site.domain == "airfares") expected.push_back(site.url(site.interface_path));
    }
    EXPECT_EQ(discovery.status, 0) << discovery.err;
    EXPECT_THAT(values_of(lines_of(discovery, "interface"), "url"), testing::UnorderedElementsAreArray(expected));
  }

  PracticeWeb web;
};

}  // namespace trawl
