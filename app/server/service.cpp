#include "app/server/service.h"

#include <thread>

#include "core/base/hash.h"
#include "core/base/scope_exit.h"
#include "core/domain/pack_file.h"
#include "core/store/job_rows.h"
#include "core/store/keyword_rows.h"
#include "core/store/migrate.h"
#include "core/store/queue_rows.h"
#include "core/text/ascii.h"
#include "core/topic/topic_file.h"
#include "integrate/search/search.h"

namespace trawl {

Service::Service(ServiceSettings settings) : settings_(std::move(settings)) {
  auto names = shipped_packs();
  names.insert(names.end(), settings_.own_packs.begin(), settings_.own_packs.end());
  for (const auto& name : shipped_topics()) subjects_[name] = name;
  for (const auto& name : names) {
    const bool is_topic = std::ranges::count(settings_.own_packs, name) > 0 && !names_pack(name);
    const auto own = is_topic ? load_topic(name).name : load_pack(name, PackDepth::without_patterns).name;
    if (!is_topic) packs_[own] = load_pack(name, PackDepth::without_patterns);
    subjects_[own] = name;
    schemas_[own];
  }
  read([](Database&) {});
}

void Service::with_connection(const std::function<void(Database&)>& work) {
  std::list<Database> own;
  if (const std::lock_guard lock(mutex_); !idle_.empty()) own.splice(own.end(), idle_, idle_.begin());
  if (own.empty()) {
    migrate(own.emplace_back(settings_.db));
    own.back().add_word_counter();
  }
  const ScopeExit give_back([&] {
    const std::lock_guard lock(mutex_);
    idle_.splice(idle_.begin(), own);
  });
  work(own.back());
}

void Service::read(const std::function<void(Database&)>& work) {
  readers_.acquire();
  const ScopeExit leave([&] { readers_.release(); });
  with_connection([&](Database& database) { database.snapshot([&] { work(database); }); });
}

void Service::write(const std::function<void(Database&)>& work) {
  const std::lock_guard lock(writing_);
  with_connection([&](Database& database) { database.transaction([&] { work(database); }); });
}

template <class Value, class Make>
std::shared_ptr<const Value> Service::cached(Cached<Value>& place, std::uint64_t digest, Make make) {
  if (const std::lock_guard lock(mutex_); place.value && place.digest == digest) return place.value;
  auto value = std::make_shared<const Value>(make());
  const std::lock_guard lock(mutex_);
  place = {digest, value};
  return value;
}

std::vector<std::string> Service::pack_names() const {
  std::vector<std::string> names;
  names.reserve(packs_.size());
  for (const auto& entry : packs_) names.push_back(entry.first);
  return names;
}

std::shared_ptr<const MediatedSchema> Service::schema(Database& database, const Pack& pack) {
  return cached(schemas_.at(pack.name), static_cast<std::uint64_t>(schema_version(database)),
                [&] { return stored_schema(database, pack); });
}

std::shared_ptr<const Operations> Service::operations() {
  std::uint64_t version = 0;
  read([&](Database& database) { version = static_cast<std::uint64_t>(schema_version(database)); });
  return cached(operations_, version, [&] {
    Operations all;
    for (auto own : {account_operations(), query_operations(*this), source_operations(*this), job_operations(*this),
                     page_operations()}) {
      std::ranges::move(own, std::back_inserter(all));
    }
    return all;
  });
}

std::shared_ptr<const std::vector<Topic>> Service::topics(Database& database) {
  std::uint64_t digest = 0;
  for (const auto& texts : {subjects_of(database), keyword_sets(database)}) {
    for (const auto& [name, text] : texts) digest = stable_hash(text, stable_hash(name, digest + 1) + 1);
  }
  return cached(topics_, digest, [&] { return known_topics(database); });
}

void Service::reap_jobs() {
  std::erase_if(jobs_, [&](auto& entry) {
    if (!entry.second->process().has_ended()) return false;
    last_words_[entry.first] = entry.second->process().wait() == 1 ? entry.second->message() : "";
    return true;
  });
}

std::shared_ptr<Child> Service::start(const std::string& command, const std::vector<std::string>& words,
                                      bool has_output) {
  constexpr std::size_t most_children = 16;
  std::vector<std::string> all{command};
  all.insert(all.end(), settings_.web_options.begin(), settings_.web_options.end());
  if (command != "correct") all.insert(all.end(), {"--db", settings_.db});
  if (command != "crawl" && command != "catalog" && !settings_.judge.empty()) {
    all.insert(all.end(), {"--judge", settings_.judge});
  }
  all.insert(all.end(), words.begin(), words.end());
  const std::lock_guard lock(mutex_);
  reap_jobs();
  std::erase_if(children_, [](auto& child) { return child.expired(); });
  if (children_.size() >= most_children) {
    throw Refused(503,
                  fmt::format("{} queries and jobs are running, which is the most; try again soon", most_children));
  }
  auto child = std::make_shared<Child>(std::move(all), settings_.folder, has_output);
  children_.push_back(child);
  return child;
}

RowId Service::start_job(const std::string& command, const std::vector<std::string>& words) {
  const std::lock_guard one_at_a_time(starting_);
  const auto wish = command + ' ' + join(words, " ");
  if (const std::lock_guard lock(mutex_); reap_jobs(), jobs_.contains(started_[wish])) {
    throw Refused(409, fmt::format("job {} is doing just that", started_[wish]));
  }
  Timestamp since = 0;
  read([&](Database& database) { since = database.now(); });
  const auto child = start(command, words);
  std::optional<RowId> job;
  for (bool has_ended = false; !job && !has_ended; std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
    has_ended = child->process().has_ended();
    read([&](Database& database) { job = job_of_process(database, child->process().id(), since); });
  }
  if (!job) throw Refused(child->process().wait() == 2 ? 400 : 409, child->message());
  const std::lock_guard lock(mutex_);
  jobs_.try_emplace(*job, child);
  started_[wish] = *job;
  return *job;
}

std::string Service::last_word_of(RowId job) {
  const std::lock_guard lock(mutex_);
  reap_jobs();
  return last_words_.contains(job) ? last_words_.at(job) : "";
}

}  // namespace trawl
