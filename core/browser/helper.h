#pragma once

#include <memory>

#include "core/async/loop.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/process.h"
#include "core/browser/protocol.h"
#include "core/browser/stream.h"

namespace trawl {

/// The browser could not start, or lost its page. `Browser` turns it into a `Failure`.
class BrowserError : public Error {
 public:
  using Error::Error;
};

/// One `trawl-render` process, killed at the end. Its calls throw `BrowserError`.
class Helper {
 public:
  static Task<std::unique_ptr<Helper>> start(std::string user_agent, std::string proxy_key_digest);

  Helper(Descriptor ours, const Descriptor& theirs, const std::string& user_agent, const std::string& proxy_key_digest);

  /// The socket at which its pages' requests arrive.
  int proxy_listener() const { return listener_.get(); }

  Task<> send(protocol::Kind kind, std::string_view text);

  /// Runs a script. Nothing if no answer came within `patience`: the page is busy, or was replaced meanwhile.
  Task<std::optional<std::string>> evaluate(protocol::Kind kind, std::string_view script, Duration patience);

  /// Counts a page, and says whether the process has had its share. Chromium's memory grows with each.
  bool is_worn_after_page() { return ++pages_ >= 100; }

 private:
  Task<> receive_listener();
  Task<> receive_result(std::optional<std::string>& result);
  BrowserError exit_error(std::string_view what) const;

  TemporaryFolder home_;
  Stream channel_;
  std::optional<Process> process_;
  Descriptor listener_;
  std::optional<protocol::Header> half_read_;
  std::uint32_t last_id_ = 0;
  int pages_ = 0;
};

}  // namespace trawl
