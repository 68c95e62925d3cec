#include "classify/sources/training.h"

#include <algorithm>
#include <cmath>
#include <future>

namespace trawl {
namespace {

using Samples = std::vector<const LabelledInterface*>;

constexpr std::uint64_t outer_folds = 10, inner_folds = 4;

template <class Keeps>
Samples those(const Samples& samples, Keeps keeps) {
  Samples kept;
  std::copy_if(samples.begin(), samples.end(), std::back_inserter(kept), [&](auto* sample) { return keeps(*sample); });
  return kept;
}

Samples all_of(std::span<const LabelledInterface> samples) {
  Samples all;
  for (const auto& sample : samples) all.push_back(&sample);
  return all;
}

class TextModel {
 public:
  TextModel(const Samples& samples, Method method)
      : counts_(count_samples(samples)), learner_(texts_of(samples), domains_of(counts_), method) {}

  /// Of the domains that it knows in the sample's language.
  std::map<std::string, double> margins(const LabelledInterface& sample) const {
    const auto all = learner_.margins(sample.counts);
    std::map<std::string, double> known;
    auto margin = all.begin();
    for (const auto& entry : counts_) {
      if (knows_text(counts_, entry.first, sample.is_chinese)) known[entry.first] = *margin;
      ++margin;
    }
    return known;
  }

  const TextLearner& learner() const { return learner_; }

 private:
  static std::vector<TextSample> texts_of(const Samples& samples) {
    std::vector<TextSample> texts;
    for (const auto* sample : samples) texts.push_back({&sample->counts, sample->domain});
    return texts;
  }

  SampleCounts counts_;
  TextLearner learner_;
};

std::optional<double> margin_for(const std::map<std::string, double>& margins, const std::string& domain) {
  return margins.contains(domain) ? std::optional(margins.at(domain)) : std::nullopt;
}

/// An interface's margins for other domains come from a learner that has never seen its own. The blend then learns not
/// to trust the text alone, which takes any form with a "Title" for one of the domains that it knows.
Blend fit_blend(const Samples& samples, Method method, const std::string& without_pack = {}) {
  std::vector<Blend::Case> cases;
  const auto add_cases = [&](auto is_held, auto is_wanted) {
    const TextModel text(those(samples, std::not_fn(is_held)), method);
    for (const auto* sample : those(samples, is_held)) {
      const auto margins = text.margins(*sample);
      for (const auto& [pack, fit] : sample->fits) {
        if (pack != without_pack && is_wanted(*sample, pack)) {
          cases.push_back({&fit, margin_for(margins, pack), pack == sample->domain});
        }
      }
    }
  };
  for (std::uint64_t fold = 0; fold < inner_folds; ++fold) {
    add_cases([&](const LabelledInterface& sample) { return (sample.site >> 32) % inner_folds == fold; },
              [](auto& sample, auto& pack) { return sample.domain.empty() || sample.domain == pack; });
  }
  for (const auto& domain : domains_of(count_samples(samples))) {
    add_cases([&](const LabelledInterface& sample) { return sample.domain == domain; },
              [&](auto& /*sample*/, auto& pack) { return pack != domain; });
  }
  return Blend::fitted_to(cases);
}

std::string likeliest(const std::map<std::string, double>& scores) {
  const auto best =
      std::max_element(scores.begin(), scores.end(), [](auto& a, auto& b) { return a.second < b.second; });
  return best != scores.end() && best->second >= 0 ? best->first : "";
}

std::map<std::string, double> blended(const LabelledInterface& sample, const Blend& blend,
                                      const std::map<std::string, double>& margins) {
  std::map<std::string, double> scores;
  for (const auto& [pack, fit] : sample.fits) scores[pack] = blend.log_odds(fit, margin_for(margins, pack));
  return scores;
}

double share_right(const Confusion& confusion, bool of_none) {
  double right = 0;
  double all = 0;
  for (const auto& [pair, count] : confusion) {
    if (pair.first.empty() != of_none) continue;
    all += count;
    right += pair.first == pair.second ? count : 0;
  }
  return all == 0 ? NAN : right / all;
}

}  // namespace

double accuracy_of(const Confusion& confusion) { return share_right(confusion, false); }
double share_of_none(const Confusion& confusion) { return share_right(confusion, true); }

Validation cross_validate(std::span<const LabelledInterface> samples, Method method) {
  const auto all = all_of(samples);
  Validation validation;
  std::mutex counting;
  const auto validate = [&](std::uint64_t fold) {
    const auto is_held = [&](const LabelledInterface& sample) { return (sample.site >> 16) % outer_folds == fold; };
    const auto scored = those(all, [&](auto& sample) { return is_held(sample) && sample.is_scored; });
    if (scored.empty()) return;
    const auto known = those(all, std::not_fn(is_held));
    const TextModel text(known, method);
    const auto blend = fit_blend(known, method);
    const std::scoped_lock lock(counting);
    for (const auto* sample : scored) {
      const auto margins = text.margins(*sample);
      ++validation.blended[{sample->domain, likeliest(blended(*sample, blend, margins))}];
      ++validation.text_alone[{sample->domain, likeliest(margins)}];
      ++validation.packs_alone[{sample->domain, likeliest(blended(*sample, blend, {}))}];
    }
  };
  for (std::uint64_t fold = 0; fold < outer_folds; fold += 2) {
    auto other = std::async(std::launch::async, validate, fold + 1);
    validate(fold);
    other.get();
  }
  return validation;
}

std::map<std::string, double> leave_domains_out(std::span<const LabelledInterface> samples, Method method) {
  const auto all = all_of(samples);
  std::map<std::string, double> shares;
  for (const auto& domain : domains_of(count_samples(those(all, [](auto& sample) { return sample.is_scored; })))) {
    const auto known = those(all, [&](auto& sample) { return sample.domain != domain; });
    const auto held = those(all, [&](auto& sample) { return sample.domain == domain && sample.is_scored; });
    const TextModel text(known, method);
    const auto blend = fit_blend(known, method, domain);
    for (const auto* sample : held) {
      auto scores = blended(*sample, blend, text.margins(*sample));
      scores.erase(domain);
      shares[domain] += likeliest(scores).empty() / static_cast<double>(held.size());
    }
  }
  return shares;
}

std::string train_classifier(std::span<const LabelledInterface> samples, Method method, bool is_built_in) {
  const auto all = all_of(samples);
  return Classifier::serialize(samples, is_built_in, method, TextModel(all, method).learner(), fit_blend(all, method));
}

void relabel(std::vector<LabelledInterface>& samples, std::vector<LabelledInterface> added) {
  std::set<std::pair<std::uint64_t, TermCounts>> anew;
  for (const auto& sample : added) anew.emplace(sample.site, sample.terms);
  std::erase_if(samples, [&](const LabelledInterface& sample) {
    return !sample.terms.empty() && anew.contains({sample.site, sample.terms});
  });
  std::move(added.begin(), added.end(), std::back_inserter(samples));
}

}  // namespace trawl
