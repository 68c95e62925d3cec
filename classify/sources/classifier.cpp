#include "classify/sources/classifier.h"

#include <mutex>
#include <nlohmann/json.hpp>

#include "core/base/embedded.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

using Json = nlohmann::json;

constexpr std::string_view subject = "sources-1";

Json json_of(const LabelledInterface& sample, bool is_built_in) {
  Json object{{"site", sample.site}, {"domain", sample.domain}, {"zh", sample.is_chinese}, {"fits", Json::object()}};
  for (const auto& [pack, fit] : sample.fits) object["fits"][pack] = {fit.evidence, fit.keywords, fit.unlike};
  if (!is_built_in) object["terms"] = sample.terms;
  for (const auto& [place, times] : is_built_in ? std::span(sample.counts) : std::span<const Feature>()) {
    object["counts"].push_back({place, times});
  }
  return object;
}

std::string digest_of(const TermCounts& terms) {
  std::uint64_t digest = 0;
  for (const auto& entry : terms) digest = stable_hash(entry.first, digest + 1);
  return fmt::format("{:016x}", digest);
}

LabelledInterface sample_from(const Json& object) {
  LabelledInterface sample{object.at("site"), object.at("domain"), object.at("zh")};
  for (const auto& [pack, fit] : object.at("fits").items()) sample.fits[pack] = {fit.at(0), fit.at(1), fit.at(2), true};
  sample.terms = object.value("terms", TermCounts());
  sample.counts = hashed(sample.terms);
  for (const auto& count : object.value("counts", Json())) {
    sample.counts.push_back({count.at(0).get<std::uint32_t>() % feature_places, count.at(1)});
  }
  return sample;
}

}  // namespace

SampleCounts count_samples(std::span<const LabelledInterface* const> samples) {
  SampleCounts counts;
  for (const auto* sample : samples) ++counts[sample->domain][sample->is_chinese];
  counts.erase("");
  return counts;
}

bool knows_text(const SampleCounts& counts, const std::string& domain, bool is_chinese) {
  constexpr int least_samples = 5;
  return counts.contains(domain) && counts.at(domain)[is_chinese] >= least_samples;
}

struct Classifier::Parts {
  std::string own_bytes;
  std::optional<LinearModel> model;
  Method method;
  SampleCounts counts;
  Blend blend;
  std::map<std::string, std::string> own_labels;
  std::string_view head, samples;
  mutable std::once_flag reading_neighbours;
  mutable std::optional<TextLearner> neighbours;
};

std::shared_ptr<const Classifier::Parts> Classifier::read(std::string own_bytes, std::string_view built_in) {
  auto parts = std::make_shared<Parts>();
  parts->own_bytes = std::move(own_bytes);
  const auto& model = parts->model.emplace(built_in.empty() ? parts->own_bytes : built_in);
  if (model.subject() != subject) throw Error("it is no classifier of sources");
  std::tie(parts->head, parts->samples) = cut(model.appendix(), '\n');
  try {
    const auto head = Json::parse(parts->head);
    parts->method = {learner_names.find(head.at("learner").get<std::string>()).value(),
                     weighting_names.find(head.at("weighting").get<std::string>()).value()};
    parts->counts = head.at("domains");
    parts->own_labels = head.value("own", parts->own_labels);
    parts->blend = {head.at("with_text"), head.at("pack_alone")};
    const auto planes = parts->method.learner == Learner::neighbours ? 0 : parts->counts.size();
    if (head.at("bytes") == parts->samples.size() && model.classes() == planes + 1 &&
        parts->blend.with_text.size() == PackFit::measures + 2 &&
        parts->blend.pack_alone.size() == PackFit::measures + 2) {
      return parts;
    }
  } catch (const std::exception& error) {
    throw Error("it is damaged: {}", error.what());
  }
  throw Error("it is cut short");
}

Classifier::Classifier() {
  static const auto built_in = read("", embedded_file("domains/models/sources.model"));
  parts_ = built_in;
}

Classifier::Classifier(std::string bytes) : parts_(read(std::move(bytes), "")) {}

std::string Classifier::serialize(std::span<const LabelledInterface> samples, bool is_built_in, Method method,
                                  const TextLearner& learner, const Blend& blend) {
  Json kept = Json::array();
  std::map<std::string, std::string> own_labels;
  std::vector<const LabelledInterface*> all;
  for (const auto& sample : samples) {
    all.push_back(&sample);
    if (!is_built_in && !sample.terms.empty()) own_labels[digest_of(sample.terms)] = sample.domain;
    if (is_built_in || !sample.terms.empty()) kept.push_back(json_of(sample, is_built_in));
  }
  std::string bytes;
  Json::to_cbor(kept, bytes);
  const Json head{{"learner", learner_names[method.learner]},
                  {"weighting", weighting_names[method.weighting]},
                  {"domains", count_samples(all)},
                  {"with_text", blend.with_text},
                  {"pack_alone", blend.pack_alone},
                  {"own", own_labels},
                  {"bytes", bytes.size()}};
  auto planes = learner.planes();
  planes.push_back(learner.weights());
  return LinearModel::serialize(subject, planes, head.dump() + '\n' + bytes);
}

std::vector<LabelledInterface> Classifier::samples() const {
  std::vector<LabelledInterface> samples;
  for (const auto& parts : {Classifier().parts_, parts_->own_bytes.empty() ? nullptr : parts_}) {
    for (const auto& object : parts ? Json::from_cbor(parts->samples) : Json()) samples.push_back(sample_from(object));
  }
  return samples;
}

std::optional<double> Classifier::margin(const std::string& domain, const InterfaceText& text) const {
  const auto& counts = parts_->counts;
  if (!knows_text(counts, domain, text.is_chinese)) return std::nullopt;
  const auto index = static_cast<std::size_t>(std::distance(counts.begin(), counts.find(domain)));
  const auto& model = *parts_->model;
  if (parts_->method.learner != Learner::neighbours) {
    return model.margins(
        weighted(hashed(text.counts), [&](std::uint32_t place) { return model.weight(counts.size(), place); }))[index];
  }
  std::call_once(parts_->reading_neighbours, [&] {
    const auto all = samples();
    std::vector<TextSample> texts;
    texts.reserve(all.size());
    for (const auto& sample : all) texts.push_back({&sample.counts, sample.domain});
    parts_->neighbours.emplace(texts, domains_of(counts), parts_->method);
  });
  return parts_->neighbours->margins(hashed(text.counts))[index];
}

std::vector<std::string> domains_of(const SampleCounts& counts) {
  std::vector<std::string> domains;
  for (const auto& entry : counts) domains.push_back(entry.first);
  return domains;
}

double Classifier::rarity(std::string_view term) const {
  const auto& model = *parts_->model;
  return model.weight(model.classes() - 1, place_of_term(term)) / model.weight(model.classes() - 1, feature_places);
}

std::optional<std::string> Classifier::own_label(const InterfaceText& text) const {
  const auto& labels = parts_->own_labels;
  const auto found = labels.empty() ? labels.end() : labels.find(digest_of(text.counts));
  return found == labels.end() ? std::nullopt : std::optional(found->second);
}

const Blend& Classifier::blend() const { return parts_->blend; }
Method Classifier::method() const { return parts_->method; }
std::uint64_t Classifier::digest() const { return stable_hash(parts_->head); }

Classifier load_classifier(const std::string& path) {
  auto bytes = read_file(path);
  try {
    return Classifier(std::move(bytes));
  } catch (const Error& error) {
    throw Error("cannot use {}: {}", path, error.what());
  }
}

}  // namespace trawl
