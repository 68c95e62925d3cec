#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Text as a reader sees it. All of it is UTF-8.
namespace trawl {

/// One space for each run of white space, no-break and ideographic spaces included, and none at the ends.
std::string collapse_space(std::string_view text);

/// Full-width letters and marks become their plain kinds, by Unicode's NFKC.
std::string normalize_width(std::string_view text);

/// `é` becomes `e`.
std::string without_accents(std::string_view text);

/// Runs of letters or of digits, with case, width and Traditional characters folded. Each Chinese character
/// is a word of its own, so that a term matches wherever a segmenter would have cut it.
std::vector<std::string> words(std::string_view text);

/// Puts spaces into a name from markup: `departDate` becomes `depart Date`.
std::string split_identifier(std::string_view identifier);

/// The English stem of a folded word.
std::string stem(const std::string& word);

/// `words`, stemmed. Phrases are compared in this form.
std::vector<std::string> terms(std::string_view text);

/// Traditional characters become Simplified, each with as many bytes, so that offsets hold for both.
std::string to_simplified(std::string_view text);

std::string to_traditional(std::string_view text);

/// In any order, case and script.
bool has_all_words(std::string_view text, std::string_view wanted);

/// `words`, but with Chinese cut into the words of ICU's dictionary.
std::vector<std::string> dictionary_words(std::string_view text);

bool has_chinese(std::string_view text);
std::size_t count_characters(std::string_view text);

/// In bytes, whatever their case.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// The candidate that `word` is most likely a slip for, or "" if none is close.
std::string closest(std::string_view word, std::span<const std::string> candidates);

/// `; did you mean "x"?` for an error message, or "".
std::string suggestion(std::string_view word, std::span<const std::string> candidates);

}  // namespace trawl
