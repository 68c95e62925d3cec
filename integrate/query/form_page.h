#pragma once

#include "core/browser/web.h"
#include "integrate/mediate/mapped_source.h"

namespace trawl {

/// The page with a source's form, fetched no more often than its tokens need. Hidden values that are the same on two
/// fetches are taken to last. Those that differ are taken from the last page of results, if that has the form too.
class FormPage {
 public:
  FormPage(Web& web, const MappedSource& source) : web_(web), source_(source) {}

  /// For one submission. It lasts until the next call.
  Task<const LoadedPage*> get(bool may_carry_tokens);
  /// Whether the last `get` sent no request.
  bool was_reused() const { return was_reused_; }

  /// Gives `form` the newest tokens.
  void renew(Form& form) const;
  void note_results(const Document& page);

  /// The next `get` gives it as if it were just fetched, as nothing was sent with it.
  void hand_back() { is_unspent_ = true; }
  /// The next `get` fetches it.
  void forget() { page_.reset(); }
  /// Every `get` does.
  void distrust() { is_trusted_ = false; }

 private:
  using Values = std::map<std::string, std::string>;
  Values hidden_values(const Document& page) const;

  Web& web_;
  const MappedSource& source_;
  std::optional<LoadedPage> page_;
  Clock::time_point fetched_;
  Values hidden_;
  std::optional<std::set<std::string>> tokens_;  // The names of those that change, once two fetches have shown them.
  Values carried_;
  bool is_unspent_ = false, has_carried_ = false, was_reused_ = false, is_trusted_ = true;
};

}  // namespace trawl
