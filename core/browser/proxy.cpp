#include "core/browser/proxy.h"

#include <fmt/core.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

#include "core/async/task_group.h"
#include "core/browser/stream.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr std::size_t largest_head = std::size_t{256} << 10;
constexpr std::size_t largest_body = std::size_t{8} << 20;

void remove_connection_headers(Headers& headers) {
  for (const auto* name : {"Host", "Connection", "Proxy-Connection", "Keep-Alive", "Transfer-Encoding", "Upgrade",
                           "Content-Length", "Content-Encoding", "Accept-Encoding", "Alt-Svc", "User-Agent"}) {
    remove_header(headers, name);
  }
}

struct Head {
  std::string method, target;
  Headers headers;
};

std::optional<Head> parse_head(std::string_view text) {
  const auto lines = split(text, "\r\n");
  const auto parts = split(lines.empty() ? "" : lines.front(), " ");
  if (parts.size() != 3) return std::nullopt;
  Head head{std::string(parts[0]), std::string(parts[1])};
  for (std::size_t index = 1; index < lines.size(); ++index) {
    const auto [name, value] = cut(lines[index], ':');
    head.headers.emplace_back(name, trim(value));
  }
  return head;
}

std::string serialize(Response response) {
  remove_connection_headers(response.headers);
  auto message = fmt::format("HTTP/1.1 {} -\r\nContent-Length: {}\r\n", response.status, response.body.size());
  for (const auto& [name, value] : response.headers) message += fmt::format("{}: {}\r\n", name, value);
  return message.append("\r\n").append(response.body);
}

Task<> converse(Descriptor socket, const ThrowawayKey& key, const ProxyHandler& handle) {
  Stream stream(std::move(socket));
  std::string tunnel;
  for (bool open = true; open;) {
    const auto text = co_await stream.read_until("\r\n\r\n", largest_head);
    auto head = parse_head(text.value_or(""));
    if (!head) co_return;
    if (head->method == "CONNECT" && tunnel.empty()) {
      open = co_await stream.write("HTTP/1.1 200 -\r\n\r\n");
      tunnel = "https://" + head->target;
      stream.accept_tls(key.context.get());
      continue;
    }
    const auto url = parse_url(tunnel + head->target);
    const auto size = to_number<std::size_t>(header(head->headers, "Content-Length")).value_or(0);
    if (!url || size > largest_body || !header(head->headers, "Upgrade").empty()) co_return;
    auto body = co_await stream.read(size);
    if (!body) co_return;
    remove_connection_headers(head->headers);
    Request request{*url, std::move(head->method), std::move(head->headers), std::move(*body)};
    auto response = co_await handle(std::move(request));
    if (response.failure) co_return;
    const auto message = serialize(std::move(response));
    open = co_await stream.write(message);
  }
}

Descriptor accept_next(int listener) {
  return Descriptor(accept4(listener, nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
}

}  // namespace

Task<> serve_proxy(int listener, const ThrowawayKey& key, ProxyHandler handle) {
  co_await TaskGroup::run([&](TaskGroup& connections) -> Task<> {
    while (true) {
      co_await until_readable(listener);
      while (auto socket = accept_next(listener)) {
        const int on = 1;
        setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        connections.spawn(converse(std::move(socket), key, handle));
      }
    }
  });
}

void turn_away_waiting(int listener) {
  while (accept_next(listener)) {
  }
}

}  // namespace trawl
