#pragma once

#include <re2/set.h>

#include <span>

#include "core/domain/label_reader.h"
#include "extract/records/record.h"

namespace trawl {

/// A place where a field's pattern fits.
struct Match {
  const Field* field = nullptr;
  NodeId node = 0;  ///< Where it begins.
  std::string text;
  std::string value;         ///< The text to type: `text`, unless the pattern fixes it.
  std::string caption;       ///< The last few words before it, if no other match stands among them.
  std::string_view heading;  ///< Of its column.
  bool is_headed = false;    ///< Its heading or caption names its field.
  std::string suffix;        ///< The first few words after an amount.
};

/// Finds all of a pack's patterns in a page. Safe from any thread; `pack` must outlive it.
class FieldMatcher {
 public:
  explicit FieldMatcher(const Pack& pack);

  const Pack& pack() const { return pack_; }
  const LabelReader& labels() const { return labels_; }
  const Phrases& captions() const { return captions_; }

  /// In document order, from the visible text outside form controls. Of matches that overlap the longer stays, and
  /// of equal ones the earlier field's, but fields of one kind share a match. Amounts that are struck out or
  /// captioned as a fee or a saving are left out, and so are codes captioned as a gate's or a partner's.
  std::vector<Match> find(const Document& page) const;

 private:
  struct Line;
  struct Use {
    const Field* field;
    const Pattern* pattern;
  };
  void match_line(const Document& page, const Line& line, std::string& unclaimed, std::vector<Match>& matches) const;

  const Pack& pack_;
  LabelReader labels_;
  Phrases captions_;
  std::vector<Use> uses_;  // By index in `set_`.
  RE2::Set set_;
};

/// Those of `matches` that begin in `stretch`.
std::span<const Match> matches_in(std::span<const Match> matches, Stretch stretch);

}  // namespace trawl
