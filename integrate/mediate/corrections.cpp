#include "integrate/mediate/corrections.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/text/ascii.h"
#include "core/text/words.h"

namespace trawl {
namespace {

const Control::Option* option_saying(const Attribute& attribute, std::string_view text) {
  const Control* selector = field_selector(attribute);
  if (!selector) return nullptr;
  const auto found = std::find_if(selector->options.begin(), selector->options.end(),
                                  [&](auto& option) { return words(option.text) == words(text); });
  return found == selector->options.end() ? nullptr : &*found;
}

}  // namespace

Slot slot_of(const MappedSource& source, const Mapping& mapping) {
  if (!mapping.choice) return {mapping.attribute};
  const auto& options = field_selector(source.attribute_of(mapping))->options;
  return {mapping.attribute, std::find_if(options.begin(), options.end(), [&](auto& option) {
                               return option.value == mapping.choice;
                             })->text};
}

Slot slot_named(const MappedSource& source, std::string_view name) {
  const auto& attributes = source.source.schema.attributes;
  std::vector<Slot> by_control, by_label, by_option;
  std::vector<std::string> known;
  for (std::size_t index = 0; index < attributes.size(); ++index) {
    const auto& attribute = attributes[index];
    known.push_back(fmt::format("\"{}\" ({})", attribute.label, attribute.main().key));
    if (std::any_of(attribute.controls.begin(), attribute.controls.end(),
                    [&](auto& control) { return control.key == name; })) {
      by_control.push_back({index});
    }
    if (words(attribute.label) == words(name)) by_label.push_back({index});
    if (const auto* option = option_saying(attribute, name)) by_option.push_back({index, option->text});
  }
  for (const auto* slots : {&by_label, &by_control, &by_option}) {
    if (slots->size() == 1) return slots->front();
  }
  throw UsageError("source {} has {} \"{}\"; give a label or a control's name: {}", source.id,
                   by_label.size() + by_option.size() > 1 ? "more than one" : "no attribute", name, join(known, ", "));
}

std::optional<Slot> slot_for(const Correction& correction, const MappedSource& source) {
  if (correction.source != source.id && correction.url != source.input) return std::nullopt;
  const auto& attributes = source.source.schema.attributes;
  // Another form of the same page has to agree in both.
  int best_fit = correction.source == source.id ? 0 : 2;
  std::optional<Slot> best;
  for (std::size_t index = 0; index < attributes.size(); ++index) {
    const auto& attribute = attributes[index];
    const bool has_control = attribute.main().key == correction.control;
    const int fit =
        2 * (attribute.label == correction.label && (has_control || !attribute.label.empty())) + has_control;
    if (fit <= best_fit || (!correction.choice.empty() && !option_saying(attribute, correction.choice))) continue;
    best_fit = fit;
    best = {index, correction.choice};
  }
  return best;
}

void apply_corrections(const std::vector<Correction>& corrections, MappedSource& source) {
  for (const auto& correction : corrections) {
    const auto slot = slot_for(correction, source);
    if (!slot) continue;
    const auto& attribute = source.source.schema.attributes[slot->attribute];
    Mapping own{slot->attribute, correction.field, 1, part_of(attribute), std::nullopt, true};
    if (!slot->choice.empty()) own.choice = option_saying(attribute, slot->choice)->value;
    std::erase_if(source.mappings, [&](const Mapping& mapping) {
      return mapping.attribute == own.attribute && (!own.choice || !mapping.choice || mapping.choice == own.choice);
    });
    source.mappings.push_back(std::move(own));
  }
}

void correct(SchemaEdits& edits, const MappedSource& source, const Slot& slot,
             const std::optional<std::string>& field) {
  std::erase_if(edits.corrections, [&](const Correction& earlier) {
    const auto own = slot_for(earlier, source);
    return own && own->attribute == slot.attribute &&
           (own->choice == slot.choice || own->choice.empty() || slot.choice.empty());
  });
  const auto& attribute = source.source.schema.attributes.at(slot.attribute);
  if (field) {
    edits.corrections.push_back({source.id, source.input, attribute.label, attribute.main().key, slot.choice, *field});
  }
}

}  // namespace trawl
