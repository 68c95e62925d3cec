#include "integrate/harvest/axes.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/domain/lexicon.h"
#include "core/domain/numbers.h"
#include "core/text/words.h"
#include "extract/schema/roles.h"
#include "integrate/query/translation.h"
#include "integrate/query/widening.h"

namespace trawl {
namespace {

using Scale = RangeAxis::Scale;

constexpr long largest_number = 999'999'999;

Date date_of(long day) { return days_after({1970, 1, 1}, static_cast<int>(day)); }

std::vector<double> numbers_of(const Control& control) {
  std::vector<double> numbers;
  for (const auto* option : real_options(control)) {
    if (const auto number = read_number(option->text)) numbers.push_back(*number);
  }
  std::sort(numbers.begin(), numbers.end());
  return numbers;
}

void scale_dates(RangeAxis& axis, const Date& now) {
  axis.scale = Scale::days;
  axis.bottom = day_number(earliest_date);
  axis.top = day_number(latest_date(now));
  axis.has_open_bottom = axis.has_open_top = false;
  for (const auto& control : axis.range.low->controls) {
    if (const auto years = control.role == Role::year ? numbers_of(control) : std::vector<double>(); !years.empty()) {
      axis.bottom = day_number({static_cast<int>(years.front()), 1, 1});
      axis.top = day_number({static_cast<int>(years.back()), 12, 31}) + 1;
    }
  }
  axis.opening = day_number(now) + 1;
}

void scale_numbers(RangeAxis& axis, const Field* field, const Date& now) {
  const auto& low = axis.range.low->main();
  const auto wording = axis.range.label + " | " + split_identifier(low.name);
  const auto lows = numbers_of(low);
  std::ranges::set_intersection(lows, numbers_of(axis.range.high->main()), std::back_inserter(axis.steps));
  if (!lows.empty() && lows.back() - lows.front() + 1 == static_cast<double>(lows.size())) {
    axis = {.range = axis.range,
            .scale = Scale::years,
            .bottom = std::lround(lows.front()),
            .top = std::lround(lows.back()) + 1,
            .has_open_bottom = false,
            .has_open_top = false,
            .ends = RangeAxis::Ends::closed};
    axis.opening = axis.top - 1;
  } else if (!low.options.empty()) {
    axis.scale = Scale::steps;
    axis.ends = RangeAxis::Ends::open;
    axis.bottom = -1;
    axis.top = std::ssize(axis.steps);
    axis.opening = axis.top - 1;
  } else if ((field && field->notation == Notation::year) || lexicon("year_name").occur_in(wording)) {
    axis.scale = Scale::years;
    axis.top = now.year + 100;
    axis.opening = now.year;
  } else {
    const bool is_money = (field && field->type == FieldType::money) || lexicon("money_word").occur_in(wording);
    axis.scale = is_money ? Scale::cents : Scale::whole;
    axis.top = largest_number * (is_money ? 100 : 1);
    axis.opening = is_money ? 100'000 : 1000;
  }
}

/// False if the conditions leave nothing to split.
bool narrow(RangeAxis& axis, const Field* field, const Query& query) {
  for (const auto& condition : query) {
    if (condition.field != field || condition.is_withheld) continue;
    if (condition.comparison == Comparison::equal || axis.scale == Scale::steps) return false;
    if ((axis.scale == Scale::days) != (field->type == FieldType::date)) continue;
    const long unit = axis.scale == Scale::days
                          ? day_number(dates_in(condition.value.text).front())
                          : std::lround(condition.value.number.value_or(0) * (axis.scale == Scale::cents ? 100 : 1));
    if (condition.comparison == Comparison::at_least) {
      axis.bottom = std::max(axis.bottom, unit);
      axis.has_open_bottom = false;
    } else {
      axis.top = std::min(axis.top, unit + 1);
      axis.has_open_top = false;
    }
  }
  return axis.top > axis.bottom;
}

WordAxis word_axis(const Attribute& attribute, const MappedSource& source) {
  const Field any{.name = keyword_field};
  Translator translator(source, {});
  translator.set(attribute, {&any, Comparison::equal, text_value("word")});
  WordAxis axis{attribute.label, translator.result().settings, attribute.main().key};
  const Mapping* general = source.mapping_for(keyword_field);
  if (general && general->choice && &source.attribute_of(*general) == &attribute) {
    axis.beside.push_back({field_selector(attribute)->key, *general->choice});
  }
  return axis;
}

}  // namespace

long day_number(const Date& date) {
  return std::chrono::sys_days(std::chrono::year(date.year) / date.month / date.day).time_since_epoch().count();
}

std::optional<std::vector<Setting>> RangeAxis::settings(const MappedSource& source, long low, long high) const {
  Translator translator(source, {.date_format = date_format});
  for (const auto& [end, unit, is_open] :
       {std::tuple(&*range.low, low, has_open_bottom && low <= bottom),
        std::tuple(&*range.high, high, has_open_top && high >= top - (scale != Scale::steps))}) {
    const auto& control = end->main();
    if (is_open) continue;
    if (scale == Scale::days) {
      if (!translator.set_date(*end, date_of(unit)) && !translator.set_date(*end, date_of(unit - 1))) {
        return std::nullopt;
      }
    } else if (control.options.empty()) {
      const bool has_cents = scale == Scale::cents && unit % 100 != 0;
      translator.put(control, has_cents ? fmt::format("{}.{:02}", unit / 100, unit % 100)
                                        : std::to_string(scale == Scale::cents ? unit / 100 : unit));
    } else {
      const double number = scale == Scale::steps ? steps[static_cast<std::size_t>(unit)] : static_cast<double>(unit);
      const auto option =
          std::ranges::find_if(control.options, [&](auto& own) { return read_number(own.text) == number; });
      if (option != control.options.end()) translator.put(control, option->value);
    }
  }
  return std::move(translator.result().settings);
}

std::string RangeAxis::name(long low, long high) const {
  const auto text = [&](long unit) {
    if (scale == Scale::steps) {
      return unit < 0 || unit >= std::ssize(steps) ? "" : fmt::format("{}", steps[static_cast<std::size_t>(unit)]);
    }
    return scale == Scale::days ? format_date(date_of(unit))
                                : fmt::format("{}", static_cast<double>(unit) / (scale == Scale::cents ? 100 : 1));
  };
  return fmt::format("{}={}", range.label.empty() ? "range" : range.label,
                     low == high ? text(low) : text(low) + ".." + text(high));
}

Axes axes_of(const Pack& pack, const MappedSource& source, const Query& query, const Date& now) {
  const auto& attributes = source.source.schema.attributes;
  const auto field_at = [&](std::size_t attribute) -> const Field* {
    const auto mapping = std::ranges::find(source.mappings, attribute, &Mapping::attribute);
    return mapping == source.mappings.end() ? nullptr : pack.field(mapping->field);
  };
  const auto is_of_trip = [&](const Field* field) {
    return field && (field->fallback || !field->implied.empty() ||
                     (field->type == FieldType::date && pack.identifies(field->name)));
  };
  std::set<std::string> given;
  if (const auto translated = translate(pack, source, {}, {query, {}, {}, true});
      const auto* translation = std::get_if<Translation>(&translated)) {
    for (const auto& setting : translation->settings) given.insert(setting.condition ? setting.key : "");
  }
  Axes axes;
  const auto ranges = ranges_of(source.source.schema);
  for (const auto& range : ranges) {
    const Field* field = field_at(range.first);
    if (!range.low || !range.high || is_of_trip(field) || range.low->main().is_widget) continue;
    RangeAxis axis{.range = range, .date_format = source.handling.guess.date_format};
    range.is_date ? scale_dates(axis, now) : scale_numbers(axis, field, now);
    if (narrow(axis, field, query) && (axis.scale != Scale::steps || !axis.steps.empty())) {
      axes.ranges.push_back(std::move(axis));
    }
  }
  for (std::size_t index = 0; index < attributes.size(); ++index) {
    const auto& attribute = attributes[index];
    const auto& control = attribute.main();
    const auto is_own = [&](const FormRange& range) { return range.has(index); };
    if (attribute.use != Use::condition || given.contains(control.key) || is_of_trip(field_at(index)) ||
        std::ranges::any_of(ranges, is_own) || control.role != Role::value) {
      continue;
    }
    if (attribute.type == ValueType::text && is_box(control)) {
      const Field* field = field_at(index);
      const bool is_wide = field && (field->name == keyword_field || field->name == pack.title);
      axes.words.insert(is_wide && (field->name == keyword_field || !source.mapping_for(keyword_field))
                            ? axes.words.begin()
                            : axes.words.end(),
                        word_axis(attribute, source));
    } else if (control.options.size() > 1) {
      ChoiceAxis axis{attribute.label, control.key, attribute.depends_on};
      for (const auto* option : real_options(control)) {
        if (option != any_option(control) && !option->value.empty()) axis.options.push_back(*option);
      }
      axis.is_forced = is_forced_choice(attribute);
      if (!axis.options.empty()) axes.choices.push_back(std::move(axis));
    }
  }
  std::ranges::stable_sort(axes.choices, std::greater(), [](const ChoiceAxis& axis) { return axis.options.size(); });
  return axes;
}

}  // namespace trawl
