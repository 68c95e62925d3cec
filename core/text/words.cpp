#include "core/text/words.h"

#include <libstemmer.h>
#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "core/base/handle.h"
#include "core/base/hash.h"
#include "core/text/ascii.h"
#include "core/text/characters.h"
#include "core/text/simplified.h"

namespace trawl {
namespace {

bool is_chinese(char32_t c) { return c >= 0x3400 && u_hasBinaryProperty(static_cast<UChar32>(c), UCHAR_IDEOGRAPHIC); }

std::string fold(std::string_view text) {
  if (is_ascii(text)) return to_lower(text);
  UErrorCode status = U_ZERO_ERROR;
  std::string folded;
  icu::StringByteSink<std::string> sink(&folded);
  icu::Normalizer2::getNFKCCasefoldInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
  return folded;
}

std::string_view simplified(char32_t c, std::string_view bytes) {
  const auto table = simplifications();
  const auto found = std::ranges::lower_bound(table, c, {}, &Simplification::traditional);
  return found != table.end() && found->traditional == c ? found->simple : bytes;
}

}  // namespace

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (to_lower(letter) != to_lower(b[j - 1]));
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string collapse_space(std::string_view text) {
  std::string collapsed;
  collapsed.reserve(text.size());
  bool space_due = false;
  for_each_character(text, [&](char32_t c, std::string_view bytes) {
    if (c < 0x80 ? c <= ' ' : u_isUWhiteSpace(static_cast<UChar32>(c))) {
      space_due = !collapsed.empty();
      return;
    }
    if (space_due) collapsed += ' ';
    space_due = false;
    collapsed += bytes;
  });
  return collapsed;
}

std::string normalize_width(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string normal;
  icu::StringByteSink<std::string> sink(&normal);
  icu::Normalizer2::getNFKCInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
  return normal;
}

std::string without_accents(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  UErrorCode status = U_ZERO_ERROR;
  std::string apart;
  icu::StringByteSink<std::string> sink(&apart);
  icu::Normalizer2::getNFDInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
  std::string plain;
  for_each_character(apart, [&](char32_t c, std::string_view bytes) {
    if (ublock_getCode(static_cast<UChar32>(c)) != UBLOCK_COMBINING_DIACRITICAL_MARKS) plain += bytes;
  });
  return plain;
}

std::vector<std::string> words(std::string_view text) {
  enum class Run : std::uint8_t { none, letters, digits };
  std::vector<std::string> found;
  Run run = Run::none;
  for_each_character(fold(text), [&](char32_t c, std::string_view bytes) {
    Run next = Run::none;
    if (c < 0x80) {
      if (is_digit(bytes[0])) next = Run::digits;
      if (is_letter(bytes[0])) next = Run::letters;
    } else if (is_chinese(c)) {
      found.emplace_back(simplified(c, bytes));
    } else if (U_GET_GC_MASK(static_cast<UChar32>(c)) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) {
      next = Run::letters;
    }
    if (next != Run::none) (next == run ? found.back() : found.emplace_back()) += bytes;
    run = next;
  });
  return found;
}

bool has_all_words(std::string_view text, std::string_view wanted) {
  const auto present = words(text);
  const auto needed = words(wanted);
  return std::all_of(needed.begin(), needed.end(),
                     [&](auto& word) { return std::count(present.begin(), present.end(), word) > 0; });
}

std::vector<std::string> dictionary_words(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createWordInstance(icu::Locale::getChinese(), status));
  const auto characters = icu::UnicodeString::fromUTF8(text);
  breaks->setText(characters);
  std::vector<std::string> found;
  for (int start = breaks->first(), end = breaks->next(); end != icu::BreakIterator::DONE;
       start = end, end = breaks->next()) {
    std::string piece;
    characters.tempSubStringBetween(start, end).toUTF8String(piece);
    const auto own = words(piece);
    if (has_chinese(piece)) {
      found.push_back(join(own, ""));
    } else {
      found.insert(found.end(), own.begin(), own.end());
    }
  }
  return found;
}

std::string split_identifier(std::string_view identifier) {
  std::string spaced;
  for (const char c : identifier) {
    if (is_upper(c) && !spaced.empty() && is_lower(spaced.back())) spaced += ' ';
    spaced += c;
  }
  return spaced;
}

std::string stem(const std::string& word) {
  constexpr std::size_t longest_word = 100;
  if (word.size() < 4 || word.size() > longest_word || !is_lower(word[0])) return word;
  // A stem takes ten times as long as looking it up, and few words make most of any text.
  constexpr std::size_t remembered = 1 << 14;
  thread_local std::vector<std::pair<std::string, std::string>> recent(remembered);
  auto& [known, its_stem] = recent[stable_hash(word) % remembered];
  if (known == word) return its_stem;
  thread_local const Handle<sb_stemmer, sb_stemmer_delete> stemmer(sb_stemmer_new("english", nullptr));
  const sb_symbol* symbols =
      sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol*>(word.data()), static_cast<int>(word.size()));
  known = word;
  return its_stem.assign(reinterpret_cast<const char*>(symbols),
                         static_cast<std::size_t>(sb_stemmer_length(stemmer.get())));
}

std::vector<std::string> terms(std::string_view text) {
  auto found = words(text);
  for (auto& word : found) word = stem(word);
  return found;
}

std::string to_simplified(std::string_view text) {
  std::string result;
  for_each_character(text, [&](char32_t c, std::string_view bytes) {
    const auto simple = is_chinese(c) ? simplified(c, bytes) : bytes;
    result += simple.size() == bytes.size() ? simple : bytes;
  });
  return result;
}

std::string to_traditional(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::Transliterator> converter(
      icu::Transliterator::createInstance("Simplified-Traditional", UTRANS_FORWARD, status));
  auto characters = icu::UnicodeString::fromUTF8(text);
  converter->transliterate(characters);
  std::string result;
  return characters.toUTF8String(result);
}

bool has_chinese(std::string_view text) {
  bool found = false;
  for_each_character(text, [&](char32_t c, std::string_view) { found = found || is_chinese(c); });
  return found;
}

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; }));
}

std::string closest(std::string_view word, std::span<const std::string> candidates) {
  std::string best;
  std::size_t least = word.size() / 3 + 1;
  for (const auto& candidate : candidates) {
    // Letters in the wrong order are one slip.
    const bool is_shuffled =
        word.size() < 30 && std::is_permutation(word.begin(), word.end(), candidate.begin(), candidate.end());
    if (const auto distance = is_shuffled ? 1 : edit_distance(word, candidate); distance < least) {
      least = distance;
      best = candidate;
    }
  }
  return best;
}

std::string suggestion(std::string_view word, std::span<const std::string> candidates) {
  const auto best = closest(word, candidates);
  return best.empty() ? "" : "; did you mean \"" + best + "\"?";
}

}  // namespace trawl
