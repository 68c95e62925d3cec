#include "app/server/http_server.h"

#include <httplib.h>

#include "app/demo/listening.h"
#include "app/lines/page_lines.h"
#include "core/base/embedded.h"
#include "core/text/ascii.h"
#include "core/url/host.h"

namespace trawl {
namespace {

const httplib::Headers guards{
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
     "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
    {"Cache-Control", "no-store"}};

bool is_for_this_machine(const Door& door) {
  const bool is_loopback = door.address == "localhost" || door.address == "::1" ||
                           (door.address.starts_with("127.") && is_ip_address(door.address));
  return is_loopback && door.host_names.empty();
}

/// Whether `path` is of the operation's kind. If so, its parameters are added to `call`.
bool take_path(const Operation& operation, std::string_view path, Invocation& call) {
  if (!path.starts_with(cut(operation.path, '{').first)) return false;
  const auto wanted = split(operation.path, "/");
  const auto given = split(path, "/");
  if (!std::ranges::equal(wanted, given, [](auto own, auto other) { return own == other || own.starts_with('{'); })) {
    return false;
  }
  for (std::size_t part = 0; part < wanted.size(); ++part) {
    if (wanted[part].starts_with('{')) {
      call.values[std::string(wanted[part].substr(1, wanted[part].size() - 2))] = {std::string(given[part])};
    }
  }
  return true;
}

std::string token_in(const httplib::Request& request) {
  const auto authorization = request.get_header_value("Authorization");
  if (const auto [scheme, token] = cut(authorization, ' '); equals_ignoring_case(scheme, "Bearer")) {
    return std::string(trim(token));
  }
  const auto cookies = request.get_header_value("Cookie");
  for (const auto cookie : split(cookies, "; ")) {
    if (cookie.starts_with("trawl_session=")) return std::string(cut(cookie, '=').second);
  }
  return "";
}

void serve_file(const httplib::Request& request, httplib::Response& response) {
  const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                 {".js", "text/javascript; charset=utf-8"},
                                                 {".css", "text/css"},
                                                 {".svg", "image/svg+xml"}};
  const auto path = "app/ui" + (request.path == "/" ? "/index.html" : request.path);
  const auto file = std::ranges::find(embedded_files(), path, &EmbeddedFile::path);
  if (file == embedded_files().end()) throw Refused(404, "there is nothing here; /openapi.json describes the API");
  response.set_content(std::string(file->content), types.at(std::filesystem::path(path).extension()));
}

}  // namespace

struct HttpServer::Router {
  Service& service;
  const Door& door;
  const std::atomic<bool>& is_closing;

  /// Another site's page can reach us by a name of its own, or by asking the browser to.
  void check_origin(const httplib::Request& request) const {
    const auto authority = to_lower(request.get_header_value("Host"));
    const auto url = parse_url("http://" + authority);
    if (!url || (url->host != "localhost" && !is_ip_address(url->host) && url->host != door.address &&
                 std::ranges::count(door.host_names, url->host) == 0)) {
      throw Refused(421, "this server does not go by that name; --host-name adds one");
    }
    const auto origin = to_lower(request.get_header_value("Origin"));
    const auto site = request.get_header_value("Sec-Fetch-Site");
    const bool is_foreign = (!origin.empty() && origin != "http://" + authority && origin != "https://" + authority) ||
                            site == "cross-site" || site == "same-site";
    if (is_foreign && request.path != "/") throw Refused(403, "another site's page may not call this one");
  }

  Invocation caller_of(const httplib::Request& request) const {
    Invocation call{.token = digest_of_token(token_in(request)),
                    .address = request.remote_addr,
                    .is_secure = request.get_header_value("Origin").starts_with("https:")};
    service.read([&](Database& database) {
      const bool is_open = is_for_this_machine(door) && count_administrators(database) == 0;
      call.caller =
          is_open ? UserRow{.rank = Rank::administrator} : owner_of_token(database, call.token).value_or(UserRow());
    });
    return call;
  }

  void call_operation(const httplib::Request& request, httplib::Response& response) const {
    auto call = caller_of(request);
    const auto operations = service.operations();
    const auto method = request.method == "HEAD" ? "GET" : request.method;
    const auto operation = std::ranges::find_if(
        *operations, [&](const Operation& own) { return own.method == method && take_path(own, request.path, call); });
    if (operation == operations->end()) {
      const bool has_path =
          std::ranges::any_of(*operations, [&](const Operation& own) { return take_path(own, request.path, call); });
      throw Refused(has_path ? 405 : 404, "there is no such operation; /openapi.json describes them");
    }
    if (call.caller.rank < operation->rank) {
      throw call.caller.name.empty() ? Refused(401, "sign in, or send a token")
                                     : Refused(403, fmt::format("this needs the role {}", rank_names[operation->rank]));
    }
    if (!request.body.empty() && media_type(request.get_header_value("Content-Type")) != "application/json") {
      throw Refused(415, "the body has to be application/json");
    }
    if (!request.body.empty()) add_json_values(request.body, call);
    for (const auto& [name, value] : request.params) call.values[name].push_back(value);
    check_values(*operation, call);
    auto delivery = operation->run(service, call);
    for (const auto& [name, value] : delivery.headers) response.set_header(name, value);
    // With a parameter, httplib does not take it for something to compress, which costs more than the answer.
    const auto type =
        operation->media_type() + (operation->media_type().starts_with("image/") ? "" : "; charset=utf-8");
    if (!delivery.stream) return response.set_content(delivery.body, type);
    response.set_chunked_content_provider(
        type, [this, stream = std::move(delivery.stream)](std::size_t, httplib::DataSink& sink) {
          stream([&](std::string_view part) {
            return !is_closing && (part.empty() ? sink.is_writable() : sink.write(part.data(), part.size()));
          });
          sink.done();
          return true;
        });
  }

  void operator()(const httplib::Request& request, httplib::Response& response) const {
    const auto refuse = [&](int status, const char* message) {
      response.status = status;
      response.set_content(fmt::format("{{\"error\":{}}}\n", json_text(message)), "application/json");
      if (status == 401) response.set_header("WWW-Authenticate", "Bearer");
    };
    try {
      check_origin(request);
      if (request.path.starts_with("/api/")) return call_operation(request, response);
      if (request.method != "GET" && request.method != "HEAD") throw Refused(405, "only the API takes that method");
      if (request.path != "/openapi.json") return serve_file(request, response);
      response.set_content(openapi_document(*service.operations()), "application/json; charset=utf-8");
    } catch (const Refused& error) {
      refuse(error.status, error.what());
    } catch (const UsageError& error) {
      refuse(400, error.what());
    } catch (const std::exception& error) {
      refuse(500, error.what());
    }
  }
};

HttpServer::HttpServer(Service& service, Door door)
    : door_(std::move(door)), server_(std::make_unique<httplib::Server>()) {
  service.read([&](Database& database) {
    if (!is_for_this_machine(door_) && count_administrators(database) == 0) {
      throw Error(
          "others could reach this server, and it has no administrator; `trawl users add NAME --role administrator` "
          "makes one");
    }
  });
  const auto route = [router = std::make_shared<Router>(Router{service, door_, is_closing_})](
                         const httplib::Request& request, httplib::Response& response) {
    (*router)(request, response);
  };
  const std::string any = R"([\s\S]{0,2000})";
  server_->Get(any, route).Post(any, route).Patch(any, route).Put(any, route).Delete(any, route);
  server_->set_default_headers(guards)
      .set_payload_max_length(1 << 20)
      .set_keep_alive_max_count(10'000)
      .set_keep_alive_timeout(2);
  constexpr std::size_t most_connections = 256;
  door_.port = start_listening(*server_, door_.address, door_.port, most_connections, thread_);
}

HttpServer::~HttpServer() {
  is_closing_ = true;
  server_->stop();
  thread_.join();
}

std::string HttpServer::origin() const {
  const auto host = door_.address == "0.0.0.0" || door_.address == "::" ? "127.0.0.1" : door_.address;
  return fmt::format("http://{}:{}", contains(host, ":") ? '[' + host + ']' : host, door_.port);
}

}  // namespace trawl
