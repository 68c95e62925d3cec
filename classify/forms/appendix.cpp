#include "classify/forms/appendix.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/error.h"

namespace trawl {
namespace {

using Json = nlohmann::json;

constexpr float unit = 4096;

std::string encode(const char* key, Json list) {
  std::string bytes;
  Json::to_cbor({{key, std::move(list)}}, bytes);
  return bytes;
}

template <class Item, class Read>
std::vector<Item> decode(std::string_view appendix, const char* key, Read read) {
  try {
    std::vector<Item> items;
    for (const auto& item : Json::from_cbor(appendix).value(key, Json::array())) items.push_back(read(item));
    return items;
  } catch (const std::exception&) {
    throw Error("it is damaged or cut short");
  }
}

template <class Names>
auto named(const Names& names, const Json& name) {
  return names.find(name.get<std::string>()).value();
}

}  // namespace

std::string appendix_of(const std::vector<Example>& examples) {
  Json list = Json::array();
  for (const auto& example : examples) {
    // Each feature is the step from the last one's place, and its value.
    Json features = Json::array();
    std::uint32_t last = 0;
    for (const auto& [place, value] : example.features) {
      features.push_back(place - std::exchange(last, place));
      features.push_back(std::lround(value * unit));
    }
    list.push_back({std::move(features), example.kind, example.kind_by_rules, example.origin, example.site,
                    example.has_many_fields});
  }
  return encode("examples", std::move(list));
}

std::vector<Example> examples_in(std::string_view appendix) {
  return decode<Example>(appendix, "examples", [](const Json& item) {
    Example example{{}, item.at(1), item.at(2), item.at(3), item.at(4), item.at(5)};
    const auto& features = item.at(0);
    std::uint32_t place = 0;
    for (std::size_t at = 0; at < features.size(); at += 2) {
      place += features.at(at).get<std::uint32_t>();
      example.features.push_back({place, features.at(at + 1).get<float>() / unit});
    }
    return example;
  });
}

std::string appendix_of(const std::vector<LabelledForm>& forms) {
  Json list = Json::array();
  for (const auto& [sketch, kind, origin, site] : forms) {
    Json item{{"kind", form_kind_names[kind]}, {"origin", origin_names[origin]},  {"site", site},
              {"method", sketch.method},       {"has_button", sketch.has_button}, {"names", sketch.names},
              {"types", Json::array()}};
    for (const auto type : sketch.types) item["types"].push_back(control_type_names[type]);
    for (std::size_t spot = 0; spot < spot_count; ++spot) item[spot_names.spellings[spot]] = sketch.wording[spot];
    list.push_back(std::move(item));
  }
  return encode("forms", std::move(list));
}

std::vector<LabelledForm> forms_in(std::string_view appendix) {
  return decode<LabelledForm>(appendix, "forms", [](const Json& item) {
    FormSketch sketch{.names = item.at("names"), .method = item.at("method"), .has_button = item.at("has_button")};
    for (const auto& type : item.at("types")) sketch.types.push_back(named(control_type_names, type));
    for (std::size_t spot = 0; spot < spot_count; ++spot) sketch.wording[spot] = item.at(spot_names.spellings[spot]);
    return LabelledForm{std::move(sketch), named(form_kind_names, item.at("kind")),
                        named(origin_names, item.at("origin")), item.at("site")};
  });
}

}  // namespace trawl
