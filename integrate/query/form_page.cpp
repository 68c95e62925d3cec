#include "integrate/query/form_page.h"

#include <algorithm>

#include "integrate/query/terms.h"

namespace trawl {

FormPage::Values FormPage::hidden_values(const Document& page) const {
  Values values;
  const auto forms = forms_of(page);
  const Form* form = find_form(source_.source, forms);
  for (const auto& control : form ? std::span(form->controls) : std::span<const FormControl>()) {
    if (control.type == ControlType::hidden) values[control.name] = control.value;
  }
  return values;
}

Task<const LoadedPage*> FormPage::get(bool may_carry_tokens) {
  constexpr auto lifetime = std::chrono::minutes(5);
  if (std::exchange(is_unspent_, false) && page_) {
    was_reused_ = false;
    co_return &*page_;
  }
  const bool has_tokens = !hidden_.empty() && !(tokens_ && tokens_->empty());
  was_reused_ = is_trusted_ && page_ && page_->response.ok() && Clock::now() < fetched_ + lifetime &&
                (!has_tokens || (has_carried_ && may_carry_tokens));
  has_carried_ = false;
  if (was_reused_) co_return &*page_;
  const bool had_page = page_ && page_->response.ok();
  page_ = co_await fetch_past_terms(web_, source_.source.url, source_.handling.access);
  fetched_ = Clock::now();
  carried_.clear();
  const auto before = std::exchange(hidden_, page_->response.ok() ? hidden_values(*page_->document) : Values());
  if (had_page && !tokens_) tokens_.emplace();
  for (const auto& [name, value] : hidden_) {
    if (had_page && (!before.contains(name) || before.at(name) != value)) tokens_->insert(name);
  }
  co_return &*page_;
}

void FormPage::renew(Form& form) const {
  for (auto& control : form.controls) {
    if (control.type == ControlType::hidden && carried_.contains(control.name)) {
      control.value = carried_.at(control.name);
    }
  }
}

void FormPage::note_results(const Document& page) {
  if (!tokens_ || tokens_->empty()) return;
  carried_ = hidden_values(page);
  std::erase_if(carried_, [&](auto& entry) { return !tokens_->contains(entry.first); });
  has_carried_ = carried_.size() == tokens_->size();
}

}  // namespace trawl
