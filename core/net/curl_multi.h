#pragma once

#include <curl/curl.h>

#include "core/async/loop.h"
#include "core/base/handle.h"

namespace trawl {

/// Drives libcurl's multi interface from the loop. Its transfers share connections and resolved names.
class CurlMulti {
 public:
  CurlMulti();
  CurlMulti(const CurlMulti&) = delete;
  CurlMulti& operator=(const CurlMulti&) = delete;
  ~CurlMulti();

  /// Runs a prepared transfer to its end. Cancelling abandons it.
  Task<CURLcode> perform(CURL* transfer);

 private:
  static int on_socket(CURL* transfer, curl_socket_t socket, int wanted, void* self, void* socket_data);
  static int on_timer(CURLM* multi, long milliseconds, void* self);
  void act(curl_socket_t socket, int events);

  Loop& loop_;
  Loop::TimerId timer_;
  Handle<CURLM, curl_multi_cleanup> multi_;
};

}  // namespace trawl
