#pragma once

#include "core/base/names.h"
#include "core/browser/browser.h"

namespace trawl {

enum class RenderMode : std::uint8_t { automatic, always, never };
inline constexpr auto render_mode_names = names_of<RenderMode>("auto", "always", "never");

/// Turns addresses and bytes into documents, with the parser or the browser as the mode says. It holds what a
/// command's stages share. For the loop's thread only.
class Web {
 public:
  Web(FetchSettings settings, RenderMode mode, unsigned threads)
      : mode_(mode), workers_(threads), fetcher_(std::move(settings)), browser_(fetcher_, workers_) {}

  Fetcher& fetcher() { return fetcher_; }
  Workers& workers() { return workers_; }
  Browser& browser() { return browser_; }
  RenderMode mode() const { return mode_; }

  /// With the parser alone. A response with no URL takes the page's `<base>`.
  Task<LoadedPage> parse(Response response);

  /// Whether the mode, and in `auto` the look of the parsed page, calls for the browser.
  bool needs_rendering(const LoadedPage& parsed, Provenance provenance = Provenance::live) const;

  /// With the browser, whatever the mode.
  Task<std::optional<Failure>> visit(const LoadedPage& parsed, Provenance provenance,
                                     std::function<Task<>(Visit&)> use);

  /// Parses, and renders if that is needed. A page that needs the browser and fails in it is a failure.
  Task<LoadedPage> read(Response response, Provenance provenance = Provenance::live);

 private:
  RenderMode mode_;
  Workers workers_;
  Fetcher fetcher_;
  Browser browser_;
};

}  // namespace trawl
