#include "core/store/store.h"

#include "core/async/task_group.h"
#include "core/base/files.h"
#include "core/store/job_rows.h"
#include "core/store/source_rows.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

class StoreTest : public testing::Test {
 protected:
  Loop loop;
  TemporaryFolder folder;
  std::string path = folder.path() / "test.db";
};

TEST_F(StoreTest, IsMadeInWalModeWithItsMigrationsNumbered) {
  const Store first(path);
  const Store second(path);
  Database database(path);
  EXPECT_EQ(database.execute("SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
  EXPECT_EQ(database.execute("SELECT min(version) = 1 AND max(version) = count(*) FROM trawl_migrations"), 1);
}

TEST_F(StoreTest, LeavesANewerStoreAndOtherFilesUntouched) {
  const auto refusal = [&] {
    const auto before = read_file(path);
    auto message = error_of([&] { const Store store(path); });
    EXPECT_EQ(read_file(path), before);
    return message;
  };
  Database(path).execute_script("CREATE TABLE photos (id)");
  EXPECT_THAT(refusal(), HasSubstr("another program's database"));
  Database(path).execute_script("CREATE TABLE trawl_migrations (version); INSERT INTO trawl_migrations VALUES (999)");
  EXPECT_THAT(refusal(), HasSubstr("has format 999"));
  write_file(path, repeated("my notes\n", 100));
  EXPECT_THAT(refusal(), HasSubstr("not a database"));
}

TEST_F(StoreTest, WorkThatFailsIsUndoneWithoutItsNeighbours) {
  Store store(path);
  const auto add = [&](int number) -> Task<> {
    try {
      co_await store.transact([&](Database& database) {
        insert_job(database, {.kind = "test"});
        if (number % 2 == 1) throw Error("odd");
      });
    } catch (const Error& error) {
      EXPECT_STREQ(error.what(), "odd");
    }
  };
  loop.run(TaskGroup::run([&](TaskGroup& group) -> Task<> {
    for (int number = 0; number < 100; ++number) group.spawn(add(number));
    co_return;
  }));
  EXPECT_EQ(Database(path).execute("SELECT count(*) FROM jobs"), 50);
}

TEST_F(StoreTest, AFormIsOneSourceOnManyPagesAndAfterItChanges) {
  Store store(path);
  loop.run(store.transact([](Database& database) {
    RowId job = insert_job(database, {});
    const auto save = [&](const char* url, std::initializer_list<const char*> signatures) {
      std::vector<SourceRow> page;
      for (const auto* signature : signatures) {
        page.push_back({.domain = "d", .site = "s", .signature = signature, .url = url, .score = 1, .found_by = job});
      }
      save_sources(database, page);
      return page.back().id;
    };
    const auto id = save("/a", {"old"});
    EXPECT_EQ(save("/b", {"old"}), id);
    EXPECT_EQ(sources_of(database, "d").at(0).url, "/a");
    job = insert_job(database, {});
    EXPECT_EQ(save("/a", {"new"}), id);
    job = insert_job(database, {});
    EXPECT_EQ(save("/a", {"another", "new"}), id);
    EXPECT_EQ(sources_of(database, "d").size(), 2U);
  }));
}

}  // namespace
}  // namespace trawl
