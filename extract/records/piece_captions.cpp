#include "extract/records/piece_captions.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/domain/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

constexpr std::size_t longest_caption = 32;
constexpr std::size_t longest_list = 120;

struct Span {
  std::size_t start, end, value_start;
};

/// For each colon, the places where a caption before it may begin, earliest first.
std::vector<std::vector<Span>> spans_before_colons(std::string_view text) {
  std::vector<std::vector<Span>> colons;
  for (std::size_t at = 1, earliest = 0; at < text.size(); ++at) {
    const std::size_t width = text[at] == ':' ? 1 : text.substr(at).starts_with("：") ? 3 : 0;
    if (width == 0 || is_digit(text[at - 1]) || text.substr(at).starts_with("://")) continue;
    auto& spans = colons.emplace_back();
    for (std::size_t start = std::max(earliest, at - std::min(at, longest_caption)); start < at; ++start) {
      const bool begins = is_letter(text[start]) ? start == 0 || !is_alphanumeric(text[start - 1])
                                                 : static_cast<unsigned char>(text[start]) >= 0xE4;
      if (begins && (start == 0 || text[start - 1] != '(')) spans.push_back({start, at, at + width});
    }
    earliest = at + width;
  }
  return colons;
}

std::string trimmed(std::string_view text) {
  static const RE2 edges(R"(^(?:[\s,;:/|~•·»]|[.-]\s|\.$)+|[\s,;:/|~•·»(\[-]+$|^[)\]][\s,;.]*)");
  std::string own(text);
  RE2::GlobalReplace(&own, edges, "");
  return own;
}

const RE2& bar() {
  static const RE2 pattern(R"( [/|·•] )");
  return pattern;
}

class CaptionFinder {
 public:
  CaptionFinder(const std::vector<std::vector<Piece>>& records, const Phrases* labels)
      : labels_(labels), records_(records.size()) {
    for (const auto& pieces : records) {
      std::set<std::string_view> own;
      for (const auto& piece : pieces) {
        const std::string_view text = piece.text;
        if (text.size() <= longest_caption) own.insert(text);
        credited_[piece.path] += contains(text, " by ");
        barred_[piece.path] += RE2::PartialMatch(text, bar());
        for (const auto& spans : spans_before_colons(text)) {
          for (const auto& span : spans) own.insert(text.substr(span.start, span.value_start - span.start));
        }
      }
      for (const auto text : own) ++counts_[std::string(text)];
    }
  }

  std::vector<Piece> cut(std::vector<Piece> pieces) {
    std::vector<Piece> values;
    std::string caption;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
      auto& piece = pieces[index];
      if (piece.is_whole) {
        values.push_back(std::move(piece));
        continue;
      }
      const bool has_colon_next = index + 1 < pieces.size() &&
                                  (pieces[index + 1].text.starts_with(':') || pieces[index + 1].text.starts_with("："));
      if (index + 1 < pieces.size() && is_bare_caption(piece, has_colon_next)) {
        caption = trimmed(piece.text);
        continue;
      }
      const auto text = std::exchange(piece.text, "");
      const bool has_bars = piece.link == no_node && !piece.is_heading && 2 * barred_[piece.path] > records_;
      std::size_t from = 0;
      for (const auto& span : captions_in(text, piece)) {
        add_values(piece, text.substr(from, span.start - from), has_bars, caption, values);
        caption = trimmed(text.substr(span.start, span.end - span.start));
        from = span.value_start;
      }
      add_values(piece, text.substr(from), has_bars, caption, values);
    }
    return values;
  }

 private:
  bool is_label(std::string_view text) {
    const auto [known, is_new] = is_label_.try_emplace(std::string(text));
    if (is_new) known->second = (labels_ && labels_->include(text)) || lexicon("record_caption").include(text);
    return known->second;
  }

  bool is_in(double share, std::string_view text) const {
    const auto count = counts_.find(text);
    return count != counts_.end() && count->second > 1 &&
           static_cast<double>(count->second) >= share * static_cast<double>(records_);
  }

  /// A `<dt>`, or a "by" before a link.
  bool is_bare_caption(const Piece& piece, bool has_colon_next) {
    if (piece.text.size() > longest_caption || (!has_colon_next && piece.link != no_node)) return false;
    if (piece.is_term && is_in(0.8, piece.text)) return true;
    return has_colon_next ? is_in(0.6, piece.text) || is_label(piece.text)
                          : !contains(piece.text, ":") && !contains(piece.text, "：") &&
                                (records_ == 1 || is_in(0.3, piece.text)) && is_label(piece.text);
  }

  std::vector<Span> captions_in(std::string_view text, const Piece& piece) {
    static const RE2 byline(R"((?i)(?:^|[^\pL])((?:(?:directed|written|published|edited) )?by|starring)\s+\pL)");
    std::vector<Span> captions;
    // "Star Wars:" begins most titles of a page that was searched for it.
    const bool may_be_title = piece.link != no_node || piece.is_heading;
    for (const auto& spans : spans_before_colons(text)) {
      const auto is_known = [&](const Span& span) {
        return (!may_be_title || span.start == 0) && is_label(text.substr(span.start, span.end - span.start));
      };
      const auto is_usual = [&](const Span& span) {
        const bool is_all = span.start == 0 && span.value_start == text.size();
        const bool leaves_no_value =
            !captions.empty() &&
            trim(text.substr(captions.back().value_start, span.start - captions.back().value_start)).empty();
        // Records of one day share the date before a caption too.
        const bool has_number =
            std::ranges::any_of(text.substr(span.start, span.end - span.start), is_digit) && span.start > 0;
        const bool leads_lone_value = !labels_ && records_ == 1 && span.start == 0 && span.end < longest_caption / 2;
        return !may_be_title && !leaves_no_value && !has_number &&
               (leads_lone_value || (is_all && (records_ == 1 || is_in(0.1, text))) ||
                is_in(0.8, text.substr(span.start, span.value_start - span.start)));
      };
      // "Club Price" is not the "Price", but an author whom all the records share is no part of the next caption.
      auto found = std::find_if(spans.begin(), spans.end(), [&](auto& span) {
        return is_known(span) || (captions.empty() && span.start == 0 && is_usual(span));
      });
      if (found == spans.end()) found = std::find_if(spans.begin(), spans.end(), is_usual);
      if (found != spans.end()) captions.push_back(*found);
    }
    re2::StringPiece groups[2];
    for (std::size_t at = 0; at < text.size() && byline.Match(text, at, text.size(), RE2::UNANCHORED, groups, 2);) {
      const auto start = static_cast<std::size_t>(groups[1].data() - text.data());
      at = start + groups[1].size();
      const bool is_likely =
          start < 3 || (records_ > 2 && text.size() < longest_list && 5 * credited_[piece.path] >= 4 * records_) ||
          (!may_be_title && (groups[1].size() > 2 || text.size() < longest_list) && is_upper(text[at + 1]));
      if (is_likely && (!may_be_title || is_lower(text[start]))) captions.push_back({start, at, at});
    }
    std::sort(captions.begin(), captions.end(), [](auto& a, auto& b) { return a.start < b.start; });
    captions.erase(
        std::unique(captions.begin(), captions.end(), [](auto& a, auto& b) { return b.start < a.value_start; }),
        captions.end());
    return captions;
  }

  /// "Jane Austen / Penguin / 2003" is three values, if most records are written so.
  static void add_values(Piece& piece, std::string text, bool has_bars, std::string& caption,
                         std::vector<Piece>& values) {
    if (has_bars && text.size() < longest_list) RE2::GlobalReplace(&text, bar(), "\n");
    for (const auto part : split(text, "\n")) {
      auto own = trimmed(part);
      ++piece.path;
      if (own.empty() || (own.size() == 1 && !is_alphanumeric(own[0]))) continue;
      auto& value = values.emplace_back(piece);
      value.text = std::move(own);
      value.caption = std::exchange(caption, "");
    }
  }

  const Phrases* labels_;
  std::size_t records_;
  std::map<std::string, std::size_t, std::less<>> counts_;
  std::unordered_map<std::string, bool> is_label_;
  std::unordered_map<std::uint64_t, std::size_t> barred_, credited_;  // By path.
};

}  // namespace

void take_out_captions(std::vector<std::vector<Piece>>& records, const Phrases* labels) {
  CaptionFinder finder(records, labels);
  for (auto& pieces : records) pieces = finder.cut(std::move(pieces));
}

}  // namespace trawl
