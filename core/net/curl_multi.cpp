#include "core/net/curl_multi.h"

#include <sys/epoll.h>

#include "core/async/signal.h"
#include "core/base/scope_exit.h"

namespace trawl {
namespace {

struct Completion {
  Signal done;
  CURLcode result = CURLE_OK;
};

}  // namespace

CurlMulti::CurlMulti() : loop_(Loop::current()), multi_(curl_multi_init()) {
  constexpr long idle_connections = 256;
  curl_multi_setopt(multi_.get(), CURLMOPT_MAXCONNECTS, idle_connections);
  curl_multi_setopt(multi_.get(), CURLMOPT_SOCKETFUNCTION, on_socket);
  curl_multi_setopt(multi_.get(), CURLMOPT_SOCKETDATA, this);
  curl_multi_setopt(multi_.get(), CURLMOPT_TIMERFUNCTION, on_timer);
  curl_multi_setopt(multi_.get(), CURLMOPT_TIMERDATA, this);
}

CurlMulti::~CurlMulti() {
  multi_.reset();
  loop_.cancel(timer_);
}

Task<CURLcode> CurlMulti::perform(CURL* transfer) {
  Completion completion;
  curl_easy_setopt(transfer, CURLOPT_PRIVATE, &completion);
  if (curl_multi_add_handle(multi_.get(), transfer) != CURLM_OK) co_return CURLE_FAILED_INIT;
  const ScopeExit remove([&] { curl_multi_remove_handle(multi_.get(), transfer); });
  co_await completion.done.wait();
  co_return completion.result;
}

int CurlMulti::on_socket(CURL*, curl_socket_t socket, int wanted, void* self, void*) {
  auto* multi = static_cast<CurlMulti*>(self);
  if (wanted == CURL_POLL_REMOVE) {
    multi->loop_.unwatch(socket);
    return 0;
  }
  const std::uint32_t events = (wanted & CURL_POLL_IN ? +EPOLLIN : 0) | (wanted & CURL_POLL_OUT ? +EPOLLOUT : 0);
  multi->loop_.watch(socket, events, [multi, socket](std::uint32_t ready) {
    multi->act(socket, (ready & (EPOLLIN | EPOLLHUP) ? CURL_CSELECT_IN : 0) |
                           (ready & EPOLLOUT ? CURL_CSELECT_OUT : 0) | (ready & EPOLLERR ? CURL_CSELECT_ERR : 0));
  });
  return 0;
}

int CurlMulti::on_timer(CURLM*, long milliseconds, void* self) {
  auto* multi = static_cast<CurlMulti*>(self);
  multi->loop_.cancel(multi->timer_);
  if (milliseconds >= 0) {
    multi->timer_ =
        multi->loop_.call_at(Clock::now() + Duration(milliseconds), [multi] { multi->act(CURL_SOCKET_TIMEOUT, 0); });
  }
  return 0;
}

void CurlMulti::act(curl_socket_t socket, int events) {
  int count = 0;
  curl_multi_socket_action(multi_.get(), socket, events, &count);
  while (const CURLMsg* message = curl_multi_info_read(multi_.get(), &count)) {
    Completion* completion = nullptr;
    curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &completion);
    completion->result = message->data.result;
    completion->done.set();
  }
  // libcurl announces a deadline only when it changes, so one that it was woken just before would be lost.
  if (socket == CURL_SOCKET_TIMEOUT) {
    long milliseconds = -1;
    curl_multi_timeout(multi_.get(), &milliseconds);
    on_timer(multi_.get(), milliseconds, this);
  }
}

}  // namespace trawl
