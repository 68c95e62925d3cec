#include "app/demo/local_server.h"

#include <httplib.h>

#include "app/demo/listening.h"
#include "core/base/error.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

constexpr std::size_t longest_log = 10'000;

Call call_of(const httplib::Request& request) {
  const auto authority = request.get_header_value("Host");
  return {request.method,
          std::string(cut(authority, ':').first),
          request.path,
          request.target,
          request.body,
          {request.headers.begin(), request.headers.end()},
          {request.params.begin(), request.params.end()},
          Clock::now()};
}

}  // namespace

std::string Call::operator[](const std::string& parameter) const {
  const auto found = parameters.find(parameter);
  return found == parameters.end() ? "" : found->second;
}

LocalServer::LocalServer(Handler handle, int port, const std::optional<Certificate>& tls)
    : server_(tls ? std::make_unique<httplib::SSLServer>(tls->certificate_file.c_str(), tls->key_file.c_str())
                  : std::make_unique<httplib::Server>()),
      scheme_(tls ? "https" : "http") {
  const auto serve = [this, handle = std::move(handle)](const httplib::Request& request, httplib::Response& response) {
    const auto call = call_of(request);
    {
      const std::lock_guard lock(mutex_);
      log_.push_back(call);
      if (log_.size() > longest_log) log_.pop_front();
    }
    const auto served = handle(call);
    response.status = served.status;
    response.set_content(served.body, served.content_type);
    for (const auto& [name, value] : served.headers) response.set_header(name, value);
  };
  server_->Get(".*", serve).Post(".*", serve);
  server_->set_keep_alive_max_count(1);
  port_ = start_listening(*server_, "127.0.0.1", port, 48, thread_);
}

LocalServer::~LocalServer() {
  server_->stop();
  thread_.join();
}

std::string LocalServer::origin(std::string_view host) const { return fmt::format("{}://{}:{}", scheme_, host, port_); }

std::vector<Call> LocalServer::log() const {
  const std::lock_guard lock(mutex_);
  return {log_.begin(), log_.end()};
}

}  // namespace trawl
