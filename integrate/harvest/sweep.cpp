#include "integrate/harvest/sweep.h"

#include <algorithm>
#include <cmath>

namespace trawl {
namespace {

using Scale = RangeAxis::Scale;
using Ends = RangeAxis::Ends;

Slice span_of(const Splitting& splitting, const RangeAxis& axis, const Slice& slice, long low, long high) {
  return slice.with(axis.settings(splitting.source, low, high).value_or(std::vector<Setting>()), axis.name(low, high));
}

class Sweep {
 public:
  Sweep(const Splitting& splitting, RangeAxis& axis, const Slice& slice, const Catch& whole, IdSet& found)
      : splitting_(splitting),
        axis_(axis),
        slice_(slice),
        found_(found),
        high_(axis.top),
        wall_(axis.bottom),
        width_(static_cast<double>(axis.top - axis.opening)),
        total_(splitting.cap.has_true_claims() ? whole.claimed : std::nullopt) {
    if (!whole.has_any()) wall_.reset();
  }

  Task<std::string> run() {
    while (high_ > axis_.bottom && !(total_ && std::ssize(found_) >= *total_)) {
      // Where each bite can be only a few weeks, the centuries before the first record are not worth asking.
      constexpr long long_silence = 3L * 365, unbroken_silence = 20L * 365;
      if (axis_.scale == Scale::days && axis_.widest < 400 &&
          silence_ > (found_.empty() ? unbroken_silence : long_silence)) {
        co_return axis_.name(axis_.bottom, high_ - 1);
      }
      const long low = next_low();
      const auto bite = bite_from(low);
      const auto [got, may_hold_more] = co_await splitting_.ask(bite);
      const bool is_refused = axis_.is_strict && got.ending.outcome == Outcome::broken && got.shown == 0;
      if ((may_hold_more || is_refused) && high_ - low > 1) {
        shrink(low, got);
      } else if (may_hold_more) {
        co_await split_unit(low, bite, got);
      } else if (is_refused && !found_.empty()) {
        break;
      } else {
        if (!got.is_answer() && !is_refused) splitting_.give_up(bite, got);
        advance(low, got);
      }
    }
    axis_.closing = std::min(axis_.closing, lowest_found_);
    co_return "";
  }

 private:
  Slice bite_from(long low) const {
    const bool is_closed =
        axis_.ends == Ends::closed && (axis_.scale != Scale::cents || high_ % 100 != 0 || high_ - low == 1);
    return span_of(splitting_, axis_, slice_, low, is_closed ? high_ - 1 : high_);
  }

  bool is_number() const { return axis_.scale == Scale::whole || axis_.scale == Scale::cents; }

  /// Numbers span orders of magnitude.
  long middle(long low) const {
    const auto least = static_cast<double>(std::max(low, 1L));
    const bool is_vast = is_number() && static_cast<double>(high_) > 8 * least;
    return is_vast ? std::lround(std::sqrt(least * static_cast<double>(high_))) : low + (high_ - low) / 2;
  }

  long next_low() const {
    const bool fits =
        (high_ <= closing_ && !wall_) || (total_ && *total_ - std::ssize(found_) <= splitting_.cap.size() && !wall_);
    const long width = std::clamp(fits ? LONG_MAX : std::lround(std::min(width_, 1e15) - 0.3), 1L, axis_.widest);
    long low = std::max(axis_.bottom, high_ - std::min(width, high_ - axis_.bottom));
    if (wall_ && low <= *wall_) low = middle(*wall_);
    if (axis_.scale == Scale::cents && high_ - low > 300) low += (100 - low % 100) % 100;
    return std::min(low, high_ - 1);
  }

  void shrink(long low, const Catch& got) {
    const auto width = static_cast<double>(high_ - low);
    if (!wall_) splitting_.cap.note_miss();
    wall_ = low;
    width_ = static_cast<double>(high_ - middle(low));
    if (got.claimed > splitting_.cap.size() && splitting_.cap.has_true_claims() &&
        high_ - middle(low) <= middle(low) - low + 1) {
      width_ = width * std::min(0.8, splitting_.cap.target() / static_cast<double>(*got.claimed));
    }
    recent_width_ = recent_count_ = 0;
  }

  void advance(long low, const Catch& got) {
    const auto width = static_cast<double>(high_ - low);
    const auto is_known = [&](RowId id) { return std::ranges::count(last_ids_, id) > 0; };
    if (axis_.ends == Ends::unknown && !is_number() && std::ranges::any_of(got.ids, is_known)) {
      axis_.ends = Ends::closed;
    }
    if (got.shown > 0 && found_.empty()) axis_.opening = low;
    if (got.shown > 0 && low > axis_.bottom) lowest_found_ = low;
    last_ids_ = got.ids;
    found_.insert(got.ids.begin(), got.ids.end());
    widest_taken_ = high_ == axis_.top ? widest_taken_ : std::max(widest_taken_, high_ - low);
    silence_ = got.shown > 0 ? 0 : silence_ + high_ - low;
    const bool is_first = high_ == axis_.top;
    high_ = low;
    // A span that was too much, and yet holds nothing, was too wide.
    if (wall_ && high_ <= *wall_ && got.shown == 0 && axis_.scale == Scale::days && high_ > axis_.bottom) {
      axis_.widest = std::max(widest_taken_, 1L);
    }
    if (got.shown > 0 || (wall_ && high_ <= *wall_)) wall_.reset();
    recent_width_ = got.shown == 0 || is_first ? 0 : recent_width_ / 2 + width;
    recent_count_ = got.shown == 0 || is_first ? 0 : recent_count_ / 2 + static_cast<double>(got.shown);
    width_ = is_first && is_number()                                    ? static_cast<double>(high_ - axis_.bottom) / 2
             : is_first && got.shown == 0 && axis_.scale == Scale::days ? 365
             : is_first && got.shown > 0 && axis_.scale != Scale::days
                 ? splitting_.cap.target() / static_cast<double>(got.shown)
             : is_first       ? 2
             : got.shown == 0 ? 4 * width
                              : std::min(4 * width, recent_width_ * splitting_.cap.target() / recent_count_);
  }

  /// One unit holds too many, or two do while slices overlap.
  Task<> split_unit(long low, const Slice& bite, const Catch& got) {
    for (const long unit : {low, high_}) {
      if (axis_.ends != Ends::unknown) break;
      const auto point = span_of(splitting_, axis_, slice_, unit, unit);
      const auto alone = co_await splitting_.slices.glance(point);
      if (!alone.has_any()) continue;
      axis_.ends = Ends::closed;
      co_return;
    }
    if (axis_.ends == Ends::unknown) axis_.ends = Ends::open;
    IdSet own(got.ids.begin(), got.ids.end());
    co_await splitting_.go_deeper(bite, got, own);
    found_.merge(own);
    lowest_found_ = low;
    ++axis_.full_units;
    high_ = low;
    wall_.reset();
    silence_ = 0;
    width_ = axis_.scale == Scale::cents ? 100 : 1;
  }

  const Splitting& splitting_;
  RangeAxis& axis_;
  const Slice& slice_;
  IdSet& found_;
  long high_;                 // All from here up is done.
  std::optional<long> wall_;  // From here up to `high_` is known to be too much.
  double width_;
  std::optional<long> total_;
  double recent_width_ = 0, recent_count_ = 0;
  long silence_ = 0, widest_taken_ = 0;
  long lowest_found_ = LONG_MAX;
  long closing_ = axis_.closing == LONG_MAX ? LONG_MIN : axis_.closing;
  RowIds last_ids_;
};

}  // namespace

Task<bool> try_range(const Splitting& splitting, RangeAxis& axis, const Slice& slice, const Catch& whole,
                     const Date& now) {
  const auto glance = [&](long low, long high) -> Task<Catch> {
    const auto span = span_of(splitting, axis, slice, low, high);
    co_return co_await splitting.slices.glance(span);
  };
  const bool is_guessed =
      axis.scale == Scale::days && axis.range.low->format.empty() && !is_date_part(axis.range.low->main().role);
  const auto usual = axis;
  for (int guess = 0; guess < (is_guessed ? Guess::date_formats : 1); ++guess) {
    axis = usual;
    axis.date_format = (usual.date_format + guess) % Guess::date_formats;
    if (!axis.settings(splitting.source, axis.bottom, axis.top - 1)) continue;
    // Days that cannot be months show a wrong format up.
    const long first = axis.scale == Scale::days ? std::min(axis.bottom + 12, axis.top - 1) : axis.bottom;
    if (!whole.has_any() && axis.scale != Scale::steps) axis.has_open_bottom = axis.has_open_top = false;
    auto wide = whole;
    if (axis.scale == Scale::days || !whole.has_any()) wide = co_await glance(first, axis.top - 1);
    if (!wide.has_any() && axis.scale == Scale::days) {
      const long recent = std::clamp(day_number({now.year - 1, 12, 14}), axis.bottom, axis.top - 1);
      const auto narrow = co_await glance(recent, std::min(recent + 6, axis.top - 1));
      if (!narrow.has_any() && !(narrow.is_answer() && !wide.is_answer())) continue;
      axis.is_strict = true;
      axis.top = std::min(axis.top, day_number(now) + 1);
      axis.opening = axis.top - 30;
      axis.ends = Ends::unknown;
      co_return true;
    }
    if (!wide.has_any()) continue;
    if (axis.top - axis.bottom == 1) co_return true;
    const auto lowest = co_await glance(first, first + (axis.scale == Scale::steps));
    const auto is_like_wide = [&](const Catch& own) {
      return own.is_same_as(wide) || (own.shown == 0 && own.says_too_many);
    };
    if (!is_like_wide(lowest)) co_return true;
    const auto highest = co_await glance(axis.top - 1, axis.top - 1 + (axis.scale == Scale::steps));
    if (!is_like_wide(highest) || (wide.shown == 0 && (axis.scale == Scale::steps || axis.top - axis.bottom < 100))) {
      co_return true;
    }
  }
  axis = usual;
  co_return false;
}

Task<std::string> sweep(const Splitting& splitting, RangeAxis& axis, const Slice& slice, const Catch& whole,
                        IdSet& found) {
  Sweep own(splitting, axis, slice, whole, found);
  co_return co_await own.run();
}

}  // namespace trawl
