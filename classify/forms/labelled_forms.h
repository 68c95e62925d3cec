#pragma once

#include <filesystem>

#include "classify/forms/form_kind.h"
#include "classify/forms/sketch.h"

namespace trawl {

/// Where a labelled form is from, which decides what it teaches and how much it weighs.
enum class Origin : std::uint8_t {
  page,        ///< A real page.
  correction,  ///< A real page, on which the user overruled the judge.
  stripped,    ///< A real form with no telling markup, read as if its language were unknown.
  written,     ///< Made up, to fill a gap in the corpora.
  generated,   ///< Bare markup, of which all that is known is whether it is a search.
  dressed,     ///< A generated form in the markup of a real one.
  foreign,     ///< A generated form, read as if its language were unknown.
};
inline constexpr auto origin_names =
    names_of<Origin>("page", "correction", "stripped", "written", "generated", "dressed", "foreign");

struct LabelledForm {
  FormSketch sketch;
  FormKind kind = FormKind::other;
  Origin origin = Origin::page;
  std::string site;
};

/// Each is a folder with `pages/` and `gold.jsonl`, whose lines give a `page` and its `site`.
struct TrainingFolders {
  std::vector<std::filesystem::path> labelled;  ///< Their lines also have `forms`: `[{form, kind}]`.
  std::vector<std::filesystem::path> searches;  ///< Generated forms, all searches.
  std::vector<std::filesystem::path> others;    ///< Generated forms, none a search.
};

/// Throws an `Error` that names the file and line.
std::vector<LabelledForm> read_labelled_forms(const TrainingFolders& folders);

/// Adds `form`, in place of any label that the same form of the same site had.
void relabel(std::vector<LabelledForm>& forms, LabelledForm form);

}  // namespace trawl
