#include "integrate/harvest/emptying.h"

#include <algorithm>

#include "core/text/terminal.h"
#include "integrate/harvest/word_probes.h"

namespace trawl {
namespace {

std::vector<Control::Option> options_in(const ChoiceAxis& axis, const Slice& slice) {
  const auto leader = std::ranges::find(slice.settings, axis.depends_on, &Setting::key);
  auto options = axis.options;
  if (!axis.depends_on.empty()) {
    std::erase_if(options, [&](auto& own) {
      return leader == slice.settings.end() || (!own.when.empty() && own.when != leader->value);
    });
  }
  return options;
}

}  // namespace

Emptying::Emptying(Slices& slices, const Date& now)
    : slices_(slices), source_(slices.conversation().source()), now_(now) {}

Task<std::pair<Catch, bool>> Emptying::ask(const Slice& slice) {
  const Slices::ReadsOn reads_on = [this](const Catch& first_page) { return cap_.reads_on(first_page); };
  auto got = co_await slices_.take(slice, reads_on);
  const bool may_hold_more = got.is_answer() && cap_.judge(got);
  has_answered_ |= got.is_answer();
  if (got.shown > 0 && cap_.size() > 0 && cap_.is_sure(got, slices_.found().size())) {
    slices_.conversation().search().source().handling.cap = cap_.size();
  }
  co_return std::pair(std::move(got), may_hold_more);
}

void Emptying::give_up(const Slice& slice, const Catch& got) { open_.emplace_back(slice, got).second.ids = {}; }

Splitting Emptying::splitting_with(const Unused& unused) {
  return {slices_,
          cap_,
          source_,
          [this](const Slice& slice) { return ask(slice); },
          [this, unused](const Slice& slice, const Catch& whole, IdSet& found) {
            return split(slice, whole, unused, found);
          },
          [this](const Slice& slice, const Catch& got) { give_up(slice, got); }};
}

/// With a count to go by, the smallest that should do; else the largest.
std::optional<std::size_t> Emptying::best_choice(const Slice& slice, const Catch& whole, const Unused& unused) const {
  std::optional<std::size_t> best;
  const bool has_range = !unused.ranges.empty();
  for (const std::size_t place : unused.choices) {
    const auto size = std::ssize(options_in(axes_.choices[place], slice));
    const bool suffices =
        !has_range && cap_.has_true_claims() && whole.claimed && 2 * size * cap_.size() >= 3 * *whole.claimed;
    if (size > 0 && (!best || suffices)) best = place;
  }
  return best;
}

Task<bool> Emptying::enumerate(std::size_t place, const Slice& slice, const Catch& whole, const Unused& rest,
                               IdSet& found) {
  const auto& axis = axes_.choices[place];
  const auto options = options_in(axis, slice);
  const auto slice_for = [&](const Control::Option& option) {
    return slice.with({{axis.key, option.value}}, axis.label + '=' + option.text);
  };
  if (!is_heeded_.contains(&axis) || !whole.has_any()) {
    // It matters if its options do not all give the same.
    constexpr std::size_t most_tries = 4;
    bool is_heeded = false;
    std::optional<Catch> first;
    for (const auto& option : std::span(options).first(std::min(options.size(), most_tries))) {
      const auto own = slice_for(option);
      auto got = co_await slices_.glance(own);
      is_heeded = whole.has_any() || axis.is_forced
                      ? !got.is_same_as(axis.is_forced && first ? *first : whole) && (first || !axis.is_forced)
                      : got.has_any();
      if (is_heeded) break;
      if (!first) first = std::move(got);
    }
    if (whole.has_any()) is_heeded_[&axis] = is_heeded;
    if (!is_heeded) co_return false;
  } else if (!is_heeded_.at(&axis)) {
    co_return false;
  }
  is_split_by_force_ |= axis.is_forced;
  for (const auto& option : options) {
    if (!axis.is_forced && cap_.has_true_claims() && whole.claimed && std::ssize(found) >= *whole.claimed) break;
    const auto own = slice_for(option);
    co_await take(own, rest, found);
  }
  co_return true;
}

/// Splits by the next axis that the source heeds, and leaves in `unused` those that were not tried. False if none is
/// left.
Task<bool> Emptying::split_once(const Slice& slice, const Catch& whole, Unused& unused, IdSet& found) {
  while (true) {
    const auto fine = std::ranges::find_if(unused.ranges, [&](auto place) { return axes_.ranges[place].is_fine(); });
    const auto choice = best_choice(slice, whole, unused);
    // Years are few, so they are best left until choices have made a slice so thin that each of them fits.
    const auto thick = too_thick_.find(unused.choices.size());
    const bool is_thick =
        !unused.has_used_choice || (thick != too_thick_.end() && whole.claimed.value_or(0) >= thick->second);
    if (fine == unused.ranges.end() && choice && (unused.ranges.empty() || is_thick)) {
      std::erase(unused.choices, *choice);
      auto rest = unused;
      rest.has_used_choice = true;
      const bool is_heeded = co_await enumerate(*choice, slice, whole, rest, found);
      if (is_heeded) co_return true;
      continue;
    }
    if (unused.ranges.empty()) co_return false;
    const std::size_t place = fine == unused.ranges.end() ? unused.ranges.front() : *fine;
    std::erase(unused.ranges, place);
    auto& axis = axes_.ranges[place];
    const auto splitting = splitting_with(unused);
    bool is_heeded = is_heeded_.contains(&axis) && is_heeded_.at(&axis);
    if (!is_heeded_.contains(&axis)) is_heeded = co_await try_range(splitting, axis, slice, whole, now_);
    if (is_heeded || whole.has_any()) is_heeded_[&axis] = is_heeded;
    if (!is_heeded) continue;
    if (axis.scale == RangeAxis::Scale::days) {
      slices_.conversation().search().source().handling.guess.date_format = axis.date_format;
    }
    const long full_before = axis.full_units;
    auto left = co_await sweep(splitting, axis, slice, whole, found);
    if (axis.full_units > full_before) too_thick_[unused.choices.size()] = whole.claimed.value_or(0);
    if (!left.empty()) unsearched_ = std::move(left);
    co_return true;
  }
}

Task<> Emptying::split(const Slice& slice, const Catch& whole, Unused unused, IdSet& found) {
  constexpr int most_futile_retries = 2;
  const auto all = unused;
  const auto open_before = open_.size();
  IdSet own;
  bool is_split = co_await split_once(slice, whole, unused, own);
  // A record with no price is in no slice by price, so another axis may be needed to find it.
  const auto is_short = [&] {
    const auto strays = std::ranges::count_if(whole.ids, [&](RowId id) { return !own.contains(id); });
    return whole.shown == std::ssize(whole.ids) && open_.size() == open_before &&
           (cap_.has_true_claims() && whole.claimed ? 100 * std::ssize(own) < 99 * *whole.claimed : strays > 0);
  };
  bool has_gap = false;
  while (is_split && futile_retries_ < most_futile_retries && (has_gap = is_short())) {
    const auto before = own.size();
    IdSet more;
    const bool has_other = co_await split_once(slice, whole, unused, more);
    if (!has_other) break;
    own.merge(more);
    futile_retries_ += own.size() == before;
  }
  // It may insist on a span of dates and a choice at once.
  if (!is_split && !whole.has_any() && !all.ranges.empty() && !all.choices.empty()) {
    auto rest = all;
    std::erase(rest.choices, all.choices.front());
    const auto& axis = axes_.choices[all.choices.front()];
    for (const auto& option : options_in(axis, slice)) {
      const auto chosen = slice.with({{axis.key, option.value}}, axis.label + '=' + option.text);
      Unused ranges{rest.ranges, rest.choices, true, true};
      const bool works = co_await split_once(chosen, whole, ranges, own);
      is_split |= works;
      if (!is_split) break;
    }
  }
  own.insert(whole.ids.begin(), whole.ids.end());
  bool has_run_dry = false;
  if ((!is_split || has_gap) && all.has_words) {
    Unused rest = whole.has_any() ? Unused() : all;
    rest.has_words = false;
    const auto splitting = splitting_with(rest);
    for (const auto& axis : axes_.words) {
      const auto before = own.size();
      const bool ran_dry = co_await probe_words(splitting, axis, slice, whole, own);
      has_run_dry |= ran_dry;
      has_probed_ |= own.size() > before;
      if (ran_dry && (whole.claimed <= std::ssize(own) || own.size() == before)) break;
    }
  }
  const bool is_met = whole.claimed > whole.shown ? whole.claimed <= std::ssize(own) : has_run_dry;
  if (all.has_words && (!is_split || (has_gap && !whole.claimed)) && !is_met &&
      (whole.has_any() || !whole.is_answer())) {
    give_up(slice, whole);
  }
  found.merge(own);
}

Task<> Emptying::take(const Slice& slice, Unused unused, IdSet& found) {
  const auto [got, may_hold_more] = co_await ask(slice);
  const bool is_root = !root_;
  if (is_root) root_ = got;
  if (got.ending.outcome == Outcome::unsupported || got.ending.outcome == Outcome::failed ||
      (!got.is_answer() && got.shown > 0)) {
    found.insert(got.ids.begin(), got.ids.end());
    give_up(slice, got);
    co_return;
  }
  // A choice that has no "any" hides its other options' records even from a slice that is not capped.
  for (const std::size_t place : std::vector(unused.choices)) {
    if (!axes_.choices[place].is_forced) continue;
    std::erase(unused.choices, place);
    const bool is_heeded = co_await enumerate(place, slice, got, unused, found);
    if (is_heeded) co_return;
  }
  if (may_hold_more || !got.is_answer() ||
      (!got.has_any() && (is_root || !root_->has_any()) && slices_.found().empty())) {
    co_await split(slice, got, std::move(unused), found);
  } else {
    found.insert(got.ids.begin(), got.ids.end());
  }
}

Task<> Emptying::run() {
  axes_ = axes_of(slices_.conversation().search().setup().pack, source_, slices_.query(), now_);
  Unused unused;
  for (std::size_t place = 0; place < axes_.ranges.size(); ++place) unused.ranges.push_back(place);
  for (std::size_t place = 0; place < axes_.choices.size(); ++place) unused.choices.push_back(place);
  IdSet found;
  const Slice all;
  co_await take(all, std::move(unused), found);
}

Emptied Emptying::result() const {
  const auto found = slices_.found().size();
  const bool is_filtered = root_ && root_->shown != std::ssize(root_->ids);
  const bool is_counted =
      root_ && !is_split_by_force_ && (root_->claimed != root_->shown || root_->claimed >= static_cast<long>(found));
  Emptied result{.claimed = is_counted ? root_->claimed : std::nullopt};
  std::optional<Ending> fault;
  for (const auto& [slice, got] : open_) {
    if (got.is_answer() && !cap_.is_sure(got, found)) continue;
    if (!got.is_answer() && !fault) fault = got.ending;
    result.open_slices.push_back(slice.name.empty() ? "the blank form" : slice.name);
  }
  const bool has_all_claimed = result.claimed && *result.claimed <= static_cast<long>(found);
  if (has_all_claimed && root_->claimed > root_->shown) {
    result.open_slices.clear();
    fault.reset();
  }
  const auto open = std::ssize(result.open_slices);
  if (found == 0 && (fault || !has_answered_)) {
    result.ending = fault.value_or(root_ ? root_->ending : Ending{Outcome::failed, "interrupted"});
    result.open_slices.clear();
  } else if (fault) {
    result.ending = {fault->outcome, fmt::format("{} could not be read: {}", counted(open, "slice"), fault->detail)};
  } else if (result.claimed && !has_all_claimed && !is_filtered) {
    result.ending = {Outcome::capped, fmt::format("{} of {} claimed", found, *result.claimed)};
  } else if (open > 0) {
    result.ending = {Outcome::capped, counted(open, "slice is", "slices are") + " still capped"};
  } else if (found == 0 && !is_filtered) {
    result.ending = {Outcome::empty};
  } else if (has_probed_ && !has_all_claimed) {
    result.ending.detail = "words found no more, though that proves nothing";
  } else if (!unsearched_.empty()) {
    result.ending.detail = "after years with no record, it was not asked for " + unsearched_;
  } else {
    result.is_whole = !slices_.has_left_out();
  }
  return result;
}

}  // namespace trawl
