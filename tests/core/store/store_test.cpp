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
    SourceRow source{.domain = "d", .site = "s", .signature = "old", .url = "/a", .found_by = insert_job(database, {})};
    EXPECT_TRUE(save_source(database, source));
    auto elsewhere = source;
    elsewhere.url = "/b";
    EXPECT_FALSE(save_source(database, elsewhere));
    source.signature = "new";
    source.found_by = insert_job(database, {});
    EXPECT_TRUE(save_source(database, source));
    EXPECT_THAT(sources_of(database, "d"), ElementsAre(testing::Field(&SourceRow::signature, "new")));
  }));
}

}  // namespace
}  // namespace trawl
