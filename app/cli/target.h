#pragma once

#include "app/cli/arguments.h"
#include "app/lines/record_lines.h"
#include "integrate/mediate/mediated_schema.h"

namespace trawl {

std::vector<Option> access_options();
/// By `--header`, `--cookie` and `--accept`.
Access access_of(const Arguments& arguments);

std::vector<Option> pricing_options();
Pricing pricing_of(const Arguments& arguments);

/// A number of seconds, or one with `s`, `m`, `h` or `d`. Nothing if the option is unset.
std::optional<Duration> duration_of(const Arguments& arguments, const std::string& name);

/// What a command's records are of: a domain's enabled sources, or the one search at a URL.
class Target {
 public:
  /// Without `web`, a URL has to be in the store.
  Target(const Arguments& arguments, Loop& loop, Web* web);

  Store& store() { return *store_; }
  const Judge& judge() const { return judge_; }
  /// The operands, but for the URL.
  const std::vector<std::string>& conditions() const { return conditions_; }
  const std::vector<MappedSource>& sources() const { return sources_; }
  SourceUrls urls() const;
  /// What kept us from reading the form at a URL. Then there are no sources.
  const std::optional<SourceReport>& wall() const { return wall_; }
  /// How to name it in another command.
  std::string words() const;

  /// It lasts until the next `take`. A plain one has the columns that were known at that call.
  const Pack& pack() const { return pack_; }
  /// Makes the pack take these conditions, as far as the sources have their fields.
  void take(const std::vector<std::string>& conditions);
  /// Throws a `UsageError` for a condition that cannot be meant.
  Query parse(const std::vector<std::string>& conditions) const;
  /// After a run: throws a `UsageError` if a site turned out to have no such field.
  void check_columns(const Query& query);
  /// The fields that a site is known to show, from left to right; or the pack's.
  std::vector<std::string> field_order() const;

 private:
  void read_site(const Url& url);
  void reload_site();

  const Arguments& arguments_;
  Loop& loop_;
  Web* web_;
  Judge judge_;
  std::unique_ptr<Store> store_;
  std::optional<Url> url_;
  std::vector<std::string> conditions_;
  std::unique_ptr<Pack> domain_;
  std::optional<MediatedSchema> schema_;
  std::vector<MappedSource> sources_;
  std::optional<SourceReport> wall_;
  Pack pack_;
};

}  // namespace trawl
