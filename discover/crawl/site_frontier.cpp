#include "discover/crawl/site_frontier.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/hash.h"
#include "core/text/ascii.h"
#include "core/url/wording.h"
#include "discover/crawl/url_filter.h"

namespace trawl {
namespace {

constexpr std::size_t most_leads = 500;
constexpr int most_twins = 3;
constexpr int most_of_pattern = 6;
constexpr int most_promises = 3;
constexpr int most_ways_out = 200;

/// The user gave it, or it held a source before: it is read whatever the budgets say.
bool is_due(const Lead& lead) {
  return has_clue(lead.clues, clue::named) || has_clue(lead.clues, clue::listed) || has_clue(lead.clues, clue::known);
}

bool promises_more(const Lead& lead) {
  const auto has = [&](std::string_view mark) { return has_clue(lead.clues, mark); };
  return has(clue::advanced) || has(clue::directory) ||
         (has(clue::search) && !has(clue::unlike) && !has(clue::wordy) && !has(clue::side));
}

double trust_from(const Lead& lead) {
  if (has_clue(lead.clues, clue::named) || has_clue(lead.clues, clue::known)) return 1;
  if (has_clue(lead.clues, clue::listed)) return 0.4;
  return lead.parent.empty() && has_clue(lead.clues, clue::hint) ? 0.15 : 0;
}

std::uint64_t twin_of(const Lead& lead, std::uint64_t pattern) {
  if (has_clue(lead.clues, clue::dated) && !has_clue(lead.clues, clue::search)) return stable_hash(clue::dated);
  std::uint64_t twin = 0;
  for (const auto word : split(lead.clues, " ")) {
    if (word.front() != '#' && word.front() != '/') twin = stable_hash(word, twin ^ pattern);
  }
  return twin;
}

}  // namespace

bool SiteFrontier::add(const Lead& lead) {
  trust_ = std::max(trust_, trust_from(lead));
  const auto url = parse_url(lead.url);
  if (!url) return false;
  Entry entry{lead, link_features(lead.clues, lead.depth), stable_hash(pattern_of(*url))};
  entry.twin = twin_of(lead, entry.pattern);
  entry.lead.state = LeadState::waiting;

  auto known = by_url_.find(lead.url);
  // Links that differ in nothing but a token are to one page.
  const auto alias = without_tokens(url->target()) == url->target() || entry.twin == 0
                         ? lead.url
                         : url->origin() + without_tokens(url->target()) + ' ' + std::to_string(entry.twin);
  if (known == by_url_.end() && lead.state == LeadState::waiting && by_url_.contains(alias)) return false;
  if (known != by_url_.end()) {
    static const LinkModel untrained;
    const auto merit = [](const Entry& one) { return std::pair(is_due(one.lead), untrained.chance(one.features)); };
    Entry& earlier = entries_[known->second];
    // A menu's link is met again on every page, each time further from the start.
    const bool is_deeper =
        lead.depth > earlier.lead.depth && lead.parent != earlier.lead.parent && !has_clue(lead.clues, clue::frame);
    const bool is_better = has_clue(earlier.lead.clues, clue::mapped) != has_clue(lead.clues, clue::mapped)
                               ? !has_clue(lead.clues, clue::mapped)
                               : !is_deeper && merit(entry) > merit(earlier);
    if (earlier.lead.state != LeadState::waiting || !is_better) return false;
    earlier = std::move(entry);
    return true;
  }
  const bool is_telling = has_clue(lead.clues, clue::search) || has_clue(lead.clues, clue::frame);
  if (entries_.size() >= most_leads * (is_telling ? 2 : 1) && !is_due(lead) && lead.state == LeadState::waiting) {
    return false;
  }
  by_url_[lead.url] = by_url_[alias] = entries_.size();
  entries_.push_back(std::move(entry));
  if (lead.state != LeadState::waiting) close(lead);
  return true;
}

void SiteFrontier::close(const Lead& lead) {
  Entry& entry = entries_[by_url_.at(lead.url)];
  entry.lead = lead;
  if (lead.state == LeadState::left) {
    ++left_;
    return;
  }
  ++(lead.state == LeadState::failed ? failed_ : read_);
  ++reads_[entry.pattern];
  if (entry.twin != 0) ++reads_[entry.twin];
  best_topic_ = std::max(best_topic_, lead.topic);
  if (lead.parent.empty() && parse_url(lead.url)->target() == "/") home_topic_ = lead.topic;
  topic_sum_ += lead.topic;
  topical_pages_ += lead.topic != 0;
  promises_read_ += promises_more(lead);
  is_fruitful_ |= lead.state == LeadState::found;
}

double SiteFrontier::topic() const { return home_topic_ != 0 ? home_topic_ : topic_sum_ / std::max(topical_pages_, 1); }

double SiteFrontier::relevance() const {
  return std::clamp((best_topic_ + std::max(topic(), -best_topic_ / 2)) / 0.8, trust_, 1.0);
}

double SiteFrontier::belief() const { return read_ == 0 ? 0.3 + 0.6 * trust_ : 0.05 + 0.85 * relevance(); }

int SiteFrontier::reads_of(std::uint64_t key) const {
  const auto reads = reads_.find(key);
  return reads == reads_.end() ? 0 : reads->second;
}

double SiteFrontier::value_of(const Entry& entry, const LinkModel& model) const {
  const auto has = [&](std::string_view mark) { return has_clue(entry.lead.clues, mark); };
  const int pages = read_ + failed_;
  if (is_due(entry.lead)) return has(clue::listed) ? 0.2 : 1;
  if (reads_of(entry.twin) >= most_twins || left_ >= most_ways_out) return 0;
  const double chance = model.chance(entry.features);
  // A fuller form may be a click away, but another site's first interface comes before it.
  if (is_fruitful_) {
    return promises_more(entry.lead) && promises_read_ < most_promises + has(clue::advanced) ? 0.01 * chance : 0;
  }
  const bool is_telling = has(clue::search) || has(clue::frame) || has(clue::language);
  const double budget = least_pages + (most_pages - least_pages) * relevance() + (is_telling ? 2 : 0);
  const bool is_one_of_many = !is_telling && (has(clue::wordy) || has(clue::dated) ||
                                              (entry.twin == 0 && !has(clue::mapped) && entry.lead.depth > 0));
  if (pages >= budget || (is_one_of_many && reads_of(entry.pattern) >= most_of_pattern)) return 0;
  return belief() * chance * std::pow(0.92, pages) * std::pow(is_one_of_many ? 0.7 : 0.95, reads_of(entry.pattern));
}

std::optional<SiteFrontier::Choice> SiteFrontier::best(const LinkModel& model) const {
  const bool is_down = read_ + left_ == 0 && failed_ >= 3;
  std::optional<Choice> best;
  for (const auto& entry : entries_) {
    if (entry.lead.state != LeadState::waiting || (is_down && !is_due(entry.lead))) continue;
    const double value = value_of(entry, model);
    if (value > (best ? best->value : 0)) best = {&entry.lead, value};
  }
  return best;
}

std::vector<LinkLesson> SiteFrontier::lessons() const {
  std::set<std::size_t> path;
  for (const auto& entry : entries_) {
    if (entry.lead.state != LeadState::found) continue;
    for (auto step = by_url_.find(entry.lead.url);
         step != by_url_.end() && !entries_[step->second].lead.parent.empty() && path.insert(step->second).second;) {
      step = by_url_.find(entries_[step->second].lead.parent);
    }
  }
  std::vector<LinkLesson> lessons;
  for (std::size_t index = 0; index < entries_.size() && !path.empty(); ++index) {
    const auto& entry = entries_[index];
    // A link that was never followed might have led there too.
    if (!entry.lead.parent.empty()) {
      lessons.push_back({&entry.features, path.contains(index), entry.lead.state == LeadState::waiting ? 0.3 : 1});
    }
  }
  return lessons;
}

std::vector<std::string_view> SiteFrontier::mentions() const {
  std::set<std::string_view> candidates;
  for (const auto& entry : entries_) {
    for (const auto candidate : split(entry.lead.mentions, "\n")) candidates.insert(candidate);
  }
  return {candidates.begin(), candidates.end()};
}

}  // namespace trawl
