#include "extract/records/listing.h"

#include <algorithm>
#include <cmath>

#include "core/html/page_text.h"
#include "core/text/words.h"
#include "extract/records/annotation.h"
#include "extract/records/asides.h"
#include "extract/records/election.h"
#include "extract/records/lone_record.h"
#include "extract/records/plain_listing.h"
#include "extract/records/region_choice.h"
#include "extract/records/titled_records.h"
#include "extract/records/wrapping.h"

namespace trawl {
namespace {

using Stretches = std::vector<Stretch>;

class PackReader {
 public:
  PackReader(const Document& page, const FieldMatcher& matcher, const Expectation& expected)
      : page_(page), matcher_(matcher), pack_(matcher.pack()), expected_(expected), matches_(matcher.find(page)) {
    // A query checks a flight's date by itself, and a guess there would cost records.
    formats_ = settle_formats(matches_, expected.formats, pack_.title.empty() ? "" : language_of(page));
    expected_.formats = formats_.used;
  }

  struct Reading {
    Listing listing;
    double substance = 0;  ///< The mean, over all the stretches.
  };

  /// Keeps the stretches that are records of the domain.
  Reading read(const Stretches& stretches, bool is_elected = false) const {
    TitledRecords records;
    if (pack_.title.empty()) {
      Annotator annotator(page_, pack_, matches_, stretches);
      for (const auto stretch : stretches) records.by_stretch.push_back(annotator.annotate(stretch));
    } else {
      records = annotate_titled(page_, matcher_, matches_, stretches, expected_);
    }
    Reading reading{{.formats = formats_}};
    Stretches kept;
    const auto is_whole = [&](const std::vector<Record>& own) { return substance_of(own.front()) > 0; };
    const bool is_list =
        !pack_.title.empty() && 2 * std::ranges::count_if(records.by_stretch, is_whole) >= std::ssize(stretches);
    for (std::size_t index = 0; index < stretches.size(); ++index) {
      const auto& record = records.by_stretch[index].front();
      const double own = substance_of(record);
      reading.substance += own / static_cast<double>(stretches.size());
      // Among whole records, one with "call for a price" or with no title is a record too.
      if (own == 0 && !is_elected && !(is_list && record.fields.size() >= 2)) continue;
      reading.listing.rows.push_back({kept.emplace_back(stretches[index]), std::move(records.by_stretch[index])});
    }
    constexpr std::size_t least_to_learn_from = 3;
    if (kept.size() >= least_to_learn_from && !pack_.title.empty()) {
      reading.listing.wrapper = wrapper_for(page_, kept);
      reading.listing.wrapper.fields = std::move(records.fields);
    }
    return reading;
  }

  Listing find() const {
    if (pack_.title.empty()) {
      const auto elected = elect_records(page_, pack_, matches_);
      return read(elected.empty() ? main_region(page_) : elected, !elected.empty()).listing;
    }
    auto found = find_titled();
    if (expected_.wrapper.record.empty()) return found;
    // A layout table has the same paths all over, so the wrapper's rows have to have most of what it was learned with.
    auto wrapped = read(wrapped_records(page_, expected_.wrapper)).listing;
    std::set<std::string> learned;
    for (const auto& entry : expected_.wrapper.fields) learned.insert(entry.second);
    std::erase_if(wrapped.rows, [&](const Listing::Row& row) {
      return 2 * std::count_if(learned.begin(), learned.end(),
                               [&](auto& name) { return row.records.front().fields.contains(name); }) <=
             std::ssize(learned);
    });
    const auto is_found = [&](const Listing::Row& row) {
      return std::any_of(found.rows.begin(), found.rows.end(),
                         [&](auto& other) { return other.stretch.first == row.stretch.first; });
    };
    wrapped.is_wrapped = found.is_wrapped = !wrapped.rows.empty();
    // Mining may know better where the list begins and ends.
    return wrapped.rows.empty() || (found.rows.size() > 2 && is_found(wrapped.rows[wrapped.rows.size() / 2]))
               ? std::move(found)
               : std::move(wrapped);
  }

 private:
  /// How many fields a record has beside its title; or 0 if it is none of the domain's.
  double substance_of(const Record& record) const {
    const auto& fields = record.fields;
    const auto has = [&](const std::string& name) { return fields.contains(name); };
    const auto others = fields.size() - fields.count(pack_.title) - fields.count(currency_field);
    if (!std::all_of(pack_.needs.begin(), pack_.needs.end(), has)) return 0;
    // With no key it has to say more than an advertised route does: its two ends and a price.
    if (pack_.title.empty()) {
      return has(pack_.key.front()) || others >= std::min(pack_.needs.size() + 4, pack_.fields.size() - 1) ? 1 : 0;
    }
    if (has(pack_.title) ? matcher_.captions().include(fields.at(pack_.title).text) && others < 2 : others < 3) {
      return 0;
    }
    const auto& asked = expected_.asked;
    const auto is_answered = [&](auto& entry) { return has_all_words(record.text, entry.second); };
    return static_cast<double>(others) * (has(pack_.title) ? 1 : 0.5) +
           (!asked.empty() && std::all_of(asked.begin(), asked.end(), is_answered)) + 0.2;
  }

  /// Of the regions that repetition and the patterns propose, the one whose records say most in the pack's terms.
  Listing find_titled() const {
    constexpr std::size_t most_regions = 12;
    Listing best;
    double best_merit = 0;
    const auto consider = [&](const Stretches& stretches, double standing, double least_substance) {
      auto [listing, substance] = read(stretches);
      const double merit = standing * substance * std::sqrt(substance * static_cast<double>(listing.rows.size()));
      if (substance < least_substance || merit <= best_merit) return;
      best = std::move(listing);
      best_merit = merit;
    };
    auto regions = ranked_regions(page_);
    regions.resize(std::min(regions.size(), most_regions));
    for (const auto& region : regions) {
      const bool is_main = &region == &regions.front() && region.records.size() >= 5 && expected_.asked.empty();
      if (region.score > 0.01 || best_merit < 12) {
        consider(region.records, std::pow(region.score, 0.25), is_main ? 0.15 : 0.9);
      }
    }
    auto elected = elect_records(page_, pack_, matches_);
    std::erase_if(elected, [asides = Asides(page_)](Stretch own) { return asides.hold(own.first); });
    if (elected.size() > 1) consider(elected, 0.5, 1);
    if (best.rows.size() > 2 && best_merit > 4) return best;
    auto lone = lone_candidates(page_, matcher_, matches_, expected_);
    std::stable_sort(lone.begin(), lone.end(), [](auto a, auto b) { return a.end - a.first < b.end - b.first; });
    for (const auto stretch : lone) {
      const auto overlaps = [&](auto& row) {
        return stretch.holds(row.stretch.first) || row.stretch.holds(stretch.first);
      };
      if (best.rows.size() < 2 || (best.rows.size() < 5 && best_merit < 2) ||
          std::none_of(best.rows.begin(), best.rows.end(), overlaps)) {
        consider({stretch}, 0.5, 2);
      }
    }
    return best;
  }

  const Document& page_;
  const FieldMatcher& matcher_;
  const Pack& pack_;
  Expectation expected_;
  std::vector<Match> matches_;
  PageFormats formats_;
};

}  // namespace

Listing listing_of(const Document& page, const Stretches& stretches, const FieldMatcher* matcher,
                   const Expectation& expected) {
  return matcher ? PackReader(page, *matcher, expected).read(stretches).listing
                 : plain_listing(page, stretches, expected.wrapper);
}

Listing find_listing(const Document& page, const FieldMatcher* matcher, const Expectation& expected) {
  return matcher ? PackReader(page, *matcher, expected).find() : find_plain_listing(page, expected);
}

}  // namespace trawl
