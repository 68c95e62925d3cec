#include "core/net/transport.h"

#include <fmt/core.h>
#include <netdb.h>

#include <array>

#include "core/net/address.h"
#include "core/net/curl_multi.h"
#include "core/net/proxy_choice.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

/// One run of an easy handle, and what its callbacks gather.
class Transfer {
 public:
  Transfer(const Request& request, const Terms& terms, const FetchSettings& settings, const std::string& proxy,
           const std::string& agent)
      : terms_(terms), settings_(settings), response_{.url = request.url} {
    set(CURLOPT_URL, request.url.without_fragment().text().c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_QUICK_EXIT, 1L);  // Or a time-out would block the loop until the resolver's thread ends.
    set(CURLOPT_USERAGENT, agent.c_str());
    set(CURLOPT_ACCEPT_ENCODING, "");
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(settings.timeout.count()));
    set(CURLOPT_CONNECTTIMEOUT_MS, static_cast<long>(std::min(settings.connect_timeout, settings.timeout).count()));
    set(CURLOPT_PROXY, proxy.c_str());
    set(CURLOPT_NOPROXY, "");
    set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    set(CURLOPT_ERRORBUFFER, error_.data());
    set(CURLOPT_HEADERFUNCTION, on_header);
    set(CURLOPT_HEADERDATA, this);
    set(CURLOPT_WRITEFUNCTION, on_body);
    set(CURLOPT_WRITEDATA, this);
    if (!settings.ca_file.empty()) set(CURLOPT_CAINFO, settings.ca_file.c_str());
    if (!request.url.credentials.empty()) set(CURLOPT_USERPWD, request.url.credentials.c_str());
    if (terms.cookies) {
      set(CURLOPT_SHARE, terms.cookies->share());
      set(CURLOPT_COOKIEFILE, "");  // Turns cookies on, and reads no file.
    }
    if (!terms.allow_private && proxy.empty()) {
      // The first keeps a connection from being made, and the second one from being reused.
      set(CURLOPT_OPENSOCKETFUNCTION, on_open_socket);
      set(CURLOPT_OPENSOCKETDATA, this);
      set(CURLOPT_PREREQFUNCTION, on_connected);
      set(CURLOPT_PREREQDATA, this);
    }
    set_message(request);
  }

  CURL* handle() const { return handle_.get(); }

  Response finish(CURLcode code) {
    if (response_.failure) return std::move(response_);
    response_.status = status();
    if (code == CURLE_OK || cut_short_) return std::move(response_);
    if (refused_address_ && (code == CURLE_COULDNT_CONNECT || code == CURLE_ABORTED_BY_CALLBACK)) {
      return refuse_private(response_.url);
    }
    auto [reason, message] = explain(code);
    return failed_response(std::move(response_.url), reason, std::move(message));
  }

 private:
  template <class Value>
  void set(CURLoption option, Value value) {
    curl_easy_setopt(handle(), option, value);
  }

  void set_message(const Request& request) {
    const auto add = [&](const std::string& line) {
      headers_.reset(curl_slist_append(headers_.release(), line.c_str()));
    };
    add("Expect:");
    for (const auto& [name, value] : request.headers) {
      const auto line = value.empty() ? name + ';' : fmt::format("{}: {}", name, value);
      if (line.find_first_of("\r\n") == std::string::npos) add(line);
    }
    if (request.method == "HEAD") {
      set(CURLOPT_NOBODY, 1L);
    } else if (request.method != "GET") {
      if (header(request.headers, "Content-Type").empty()) add("Content-Type:");
      set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
      set(CURLOPT_POSTFIELDS, request.body.data());
      set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
    }
    set(CURLOPT_HTTPHEADER, headers_.get());
  }

  int status() const {
    long code = 0;
    curl_easy_getinfo(handle(), CURLINFO_RESPONSE_CODE, &code);
    return static_cast<int>(code);
  }

  Failure explain(CURLcode code) const {
    const std::string detail = error_[0] ? error_.data() : curl_easy_strerror(code);
    switch (code) {
      case CURLE_COULDNT_RESOLVE_HOST: return {Drop::unreachable, "cannot find the host " + response_.url.host};
      case CURLE_COULDNT_RESOLVE_PROXY:
      case CURLE_PROXY:
      case CURLE_COULDNT_CONNECT: return {Drop::unreachable, detail};
      case CURLE_OPERATION_TIMEDOUT: {
        long sent = 0;
        curl_easy_getinfo(handle(), CURLINFO_REQUEST_SIZE, &sent);
        if (sent == 0) return {Drop::no_connection, "no connection to " + response_.url.authority() + " came in time"};
        return {Drop::timeout, fmt::format("no whole answer within {:g} s (--timeout)",
                                           std::chrono::duration<double>(settings_.timeout).count())};
      }
      case CURLE_PEER_FAILED_VERIFICATION:
      case CURLE_SSL_CACERT_BADFILE:
      case CURLE_SSL_CONNECT_ERROR: return {Drop::tls, detail};
      default: return {Drop::connection, detail};
    }
  }

  static std::size_t on_header(char* data, std::size_t, std::size_t size, void* self) {
    auto& headers = static_cast<Transfer*>(self)->response_.headers;
    const std::string_view line(data, size);
    if (line.starts_with("HTTP/")) {
      headers.clear();  // Those so far were an interim answer's.
    } else if (contains(line, ":")) {
      const auto [name, value] = cut(line, ':');
      headers.emplace_back(trim(name), trim(value));
    }
    constexpr std::size_t most_headers = 500;
    return headers.size() > most_headers ? 0 : size;
  }

  static std::size_t on_body(char* data, std::size_t, std::size_t size, void* self) {
    return static_cast<Transfer*>(self)->take({data, size}) ? size : 0;
  }

  bool take(std::string_view bytes) {
    if (terms_.pages_only && response_.body.empty() && status() / 100 == 2) {
      if (const auto type = header(response_.headers, "Content-Type"); !is_html_type(type)) {
        response_.failure = {Drop::not_a_page, fmt::format("it is {}, not a web page", media_type(type))};
        return false;
      }
    }
    const auto room = terms_.max_bytes - response_.body.size();
    response_.body += bytes.substr(0, room);
    if (bytes.size() <= room) return true;
    cut_short_ = true;
    if (!terms_.keep_first_bytes) {
      response_ = failed_response(response_.url, Drop::too_large,
                                  fmt::format("the answer is larger than the limit of {} MB", terms_.max_bytes >> 20));
    }
    return false;
  }

  static curl_socket_t on_open_socket(void* self, curlsocktype, curl_sockaddr* target) {
    std::array<char, NI_MAXHOST> address{};
    getnameinfo(&target->addr, target->addrlen, address.data(), address.size(), nullptr, 0, NI_NUMERICHOST);
    if (static_cast<Transfer*>(self)->refuses(address.data())) return CURL_SOCKET_BAD;
    return socket(target->family, target->socktype | SOCK_CLOEXEC, target->protocol);
  }

  static int on_connected(void* self, char* address, char*, int, int) {
    return static_cast<Transfer*>(self)->refuses(address) ? CURL_PREREQFUNC_ABORT : CURL_PREREQFUNC_OK;
  }

  bool refuses(std::string_view address) {
    const bool refused = is_private_address(address);
    refused_address_ = refused_address_ || refused;
    return refused;
  }

  const Terms& terms_;
  const FetchSettings& settings_;
  Response response_;
  bool refused_address_ = false;
  bool cut_short_ = false;
  std::array<char, CURL_ERROR_SIZE> error_{};
  Handle<curl_slist, curl_slist_free_all> headers_;
  Handle<CURL, curl_easy_cleanup> handle_{curl_easy_init()};
};

}  // namespace

Response refuse_private(const Url& url) {
  return failed_response(url, Drop::private_address,
                         url.host + " is at a loopback or private address (--allow-private permits it)");
}

Transport::Transport(const FetchSettings& settings) : settings_(settings), user_agent_(user_agent(settings)) {}

Transport::~Transport() = default;

Task<Response> Transport::exchange(const Request& request, const Terms& terms) {
  const auto proxy = proxy_for(request.url, settings_.proxy);
  if (!terms.allow_private && !proxy.empty()) {
    // The proxy will connect, so all that we can check is where the name leads from here.
    const auto& host = request.url.host;
    const bool is_private =
        co_await resolvers_.compute([&] { return is_private_host(host) || resolves_to_private(host); });
    if (is_private) co_return refuse_private(request.url);
  }
  if (!multi_) multi_ = std::make_unique<CurlMulti>();
  const auto permit = co_await connections_.acquire();
  Transfer transfer(request, terms, settings_, proxy, user_agent_);
  const CURLcode code = co_await multi_->perform(transfer.handle());
  co_return transfer.finish(code);
}

}  // namespace trawl
