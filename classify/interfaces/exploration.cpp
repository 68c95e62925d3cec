#include "classify/interfaces/exploration.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "classify/forms/veto.h"
#include "core/text/terminal.h"
#include "extract/explore/openers.h"
#include "extract/explore/probes.h"

namespace trawl {
namespace {

constexpr int most_clicks = 10;

std::set<std::string> keys_of(const Interface& interface) {
  std::set<std::string> keys;
  for (const auto& attribute : interface.schema.attributes) {
    for (const auto& control : attribute.controls) {
      keys.insert(control.name.empty() ? control.key + ' ' + attribute.label : control.key);
    }
  }
  return keys;
}

bool is_in_sight(const Interface& interface, const Attribute& attribute) {
  return !interface.page->is_hidden(interface.page->parent(attribute.main().nodes.front()));
}

long count_in_sight(const Interface& interface) {
  const auto& attributes = interface.schema.attributes;
  return std::count_if(attributes.begin(), attributes.end(),
                       [&](auto& attribute) { return is_in_sight(interface, attribute); });
}

/// The same element, or one that has all of the other's controls.
bool are_one_form(const Interface& a, const Interface& b) {
  const auto first = keys_of(a);
  const auto second = keys_of(b);
  const auto holds = [](auto& outer, auto& inner) {
    return std::includes(outer.begin(), outer.end(), inner.begin(), inner.end());
  };
  return a.form.destination.action == b.form.destination.action && (holds(first, second) || holds(second, first));
}

class Explorer {
 public:
  Explorer(Visit& visit, Workers& workers, const Reader& reader) : visit_(visit), workers_(workers), reader_(reader) {}

  Task<InterfacePage> run() {
    auto first = co_await snapshot_past_consent(visit_);
    view_ = std::make_shared<const LoadedPage>(std::move(first));
    co_await open_toggles();
    co_await collect();
    found_.page = view_;
    while (const auto tab = next_opener(true)) {
      openers_.clear();
      co_await open(*tab);
      co_await open_toggles();
      co_await collect();
    }
    co_return std::move(found_);
  }

 private:
  /// A toggle is clicked once for each tab, and a tab once.
  std::optional<Opener> next_opener(bool is_tab) {
    for (auto& opener : openers_of(*view_->document)) {
      const auto tab = is_tab || openers_.empty() || !tabs_.contains(openers_.front()) ? "" : openers_.front();
      if (opener.is_tab != is_tab || clicks_ == most_clicks || !clicked_.emplace(tab, opener.caption).second) continue;
      ++clicks_;
      if (is_tab) tabs_.insert(opener.caption);
      return std::move(opener);
    }
    return std::nullopt;
  }

  Task<> open(const Opener& opener) {
    co_await visit_.click(opener.node);
    auto page = co_await visit_.snapshot();
    view_ = std::make_shared<const LoadedPage>(std::move(page));
    openers_.push_back(opener.caption);
  }

  /// A toggle may swap one form for another, so what is there before it counts too.
  Task<> open_toggles() {
    while (const auto toggle = next_opener(false)) {
      co_await collect(false);
      co_await open(*toggle);
    }
  }

  Task<> collect(bool is_fully_open = true) {
    auto now = co_await workers_.compute([&] { return interfaces_on(view_, reader_); });
    if (found_.unwanted.empty()) found_.unwanted = std::move(now.unwanted);
    const auto earlier = found_.interfaces.size();
    std::vector<std::size_t> places;
    for (auto& interface : now.interfaces) {
      interface.openers = openers_;
      const auto end = found_.interfaces.begin() + static_cast<long>(earlier);
      const auto same = std::find_if(found_.interfaces.begin(), end,
                                     [&](const Interface& other) { return are_one_form(interface, other); });
      const auto place =
          same == end ? found_.interfaces.size() : static_cast<std::size_t>(same - found_.interfaces.begin());
      if (same == end) {
        found_.interfaces.push_back(std::move(interface));
      } else if (count_in_sight(interface) > count_in_sight(*same)) {
        *same = std::move(interface);
        probed_.erase(place);
      } else if (count_in_sight(interface) == count_in_sight(*same) && !probed_.contains(place)) {
        interface.openers = same->openers;
        *same = std::move(interface);
      } else {
        continue;
      }
      if (is_fully_open && count_in_sight(found_.interfaces[place]) > 0) places.push_back(place);
    }
    if (reader_.takes_pictures && !places.empty()) co_await take_picture(places);
    for (const auto place : places) {
      probed_.insert(place);
      // Working the controls of any other kind of form might change something.
      auto& interface = found_.interfaces[place];
      if (interface.verdict.is_search() && veto(*interface.page, interface.form, interface.schema).empty()) {
        co_await probe_controls(visit_, *interface.page, interface.schema);
      }
    }
  }

  Task<> take_picture(const std::vector<std::size_t>& places) {
    std::vector<Visit::Mark> marks;
    float bottom = 0;
    for (const auto place : places) {
      const auto& interface = found_.interfaces[place];
      for (const auto& attribute : interface.schema.attributes) {
        if (!is_in_sight(interface, attribute)) continue;
        auto& mark = marks.emplace_back(Visit::Mark{
            fmt::format("{} · {}", shorten(attribute.label.empty() ? attribute.main().key : attribute.label, 28),
                        value_type_names[attribute.type])});
        for (const auto& control : attribute.controls) {
          mark.nodes.insert(mark.nodes.end(), control.nodes.begin(), control.nodes.end());
        }
        for (const NodeId node : mark.nodes) {
          bottom = std::max(bottom, interface.page->box(node).y + interface.page->box(node).height);
        }
      }
    }
    auto picture = co_await visit_.picture(marks, static_cast<int>(bottom));
    found_.pictures.push_back(std::move(picture));
  }

  Visit& visit_;
  Workers& workers_;
  const Reader& reader_;
  std::shared_ptr<const LoadedPage> view_;
  std::vector<std::string> openers_;
  std::set<std::pair<std::string, std::string>> clicked_;
  std::set<std::string> tabs_;
  std::set<std::size_t> probed_;
  int clicks_ = 0;
  InterfacePage found_;
};

}  // namespace

InterfacePage interfaces_on(std::shared_ptr<const LoadedPage> page, const Reader& reader) {
  InterfacePage read{std::move(page)};
  const std::shared_ptr<const Document> document(read.page, &*read.page->document);
  for (auto& form : forms_of(*document)) {
    Interface candidate{.page = document, .verdict = reader.judge.judge(*document, form)};
    if (!reader.takes_all_forms && !candidate.verdict.is_search()) continue;
    candidate.schema = extract_schema(*document, form);
    if (form.loose_extent && candidate.schema.attributes.empty()) continue;
    candidate.form = std::move(form);
    (!reader.wants || reader.wants(candidate) ? read.interfaces : read.unwanted).push_back(std::move(candidate));
  }
  return read;
}

Task<InterfacePage> explore(Visit& visit, Workers& workers, const Reader& reader) {
  Explorer explorer(visit, workers, reader);
  co_return co_await explorer.run();
}

}  // namespace trawl
