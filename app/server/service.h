#pragma once

#include <list>
#include <mutex>
#include <semaphore>

#include "app/server/accounts.h"
#include "app/server/operation.h"
#include "core/domain/pack.h"
#include "core/topic/topic.h"
#include "integrate/mediate/mediated_schema.h"

namespace trawl {

struct ServiceSettings {
  std::string db;
  std::vector<std::string> own_packs;    ///< Paths. Callers name packs and topics, and never a file.
  std::vector<std::string> engines;      ///< Nor can they name an engine, which may be at any address.
  std::vector<std::string> web_options;  ///< For each command that it starts.
  std::string judge;
  std::filesystem::path folder;  ///< That those run in; ours if empty.
};

/// What the operations share. Safe from any thread.
class Service {
 public:
  /// Creates the store if need be.
  explicit Service(ServiceSettings settings);

  const ServiceSettings& settings() const { return settings_; }

  /// It sees one state of the store, and waits for no writer.
  void read(const std::function<void(Database&)>& work);
  void write(const std::function<void(Database&)>& work);

  /// With the domains' fields as the store has them now.
  std::shared_ptr<const Operations> operations();

  const std::map<std::string, Pack>& packs() const { return packs_; }
  std::vector<std::string> pack_names() const;

  /// The packs and the topics, and for each what `--domain` takes.
  const std::map<std::string, std::string>& subjects() const { return subjects_; }

  std::shared_ptr<const MediatedSchema> schema(Database& database, const Pack& pack);
  std::shared_ptr<const std::vector<Topic>> topics(Database& database);

  /// Starts `command` with the server's own options and then `words`. Throws if too many are running.
  std::shared_ptr<Child> start(const std::string& command, const std::vector<std::string>& words,
                               bool has_output = false);

  /// The same for one that goes on by itself. Gives its job once it has one.
  RowId start_job(const std::string& command, const std::vector<std::string>& words);

  /// What a job that was started here said as it ended; or "".
  std::string last_word_of(RowId job);

  LoginThrottle throttle;

 private:
  template <class Value>
  struct Cached {
    std::uint64_t digest = 0;
    std::shared_ptr<const Value> value;
  };

  template <class Value, class Make>
  std::shared_ptr<const Value> cached(Cached<Value>& place, std::uint64_t digest, Make make);

  void with_connection(const std::function<void(Database&)>& work);
  void reap_jobs();

  ServiceSettings settings_;
  std::map<std::string, Pack> packs_;
  std::map<std::string, std::string> subjects_;
  std::counting_semaphore<> readers_{8};
  std::mutex mutex_, writing_, starting_;
  std::list<Database> idle_;
  std::map<std::string, Cached<MediatedSchema>> schemas_;
  Cached<std::vector<Topic>> topics_;
  Cached<Operations> operations_;
  std::list<std::weak_ptr<Child>> children_;
  std::map<RowId, std::shared_ptr<Child>> jobs_;
  std::map<std::string, RowId> started_;  // By their commands.
  std::map<RowId, std::string> last_words_;
};

}  // namespace trawl
