#include <iostream>

#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/interrupts.h"
#include "app/server/http_server.h"
#include "app/server/mcp.h"
#include "core/browser/web.h"
#include "core/store/store.h"
#include "discover/engines/engine.h"

namespace trawl {
namespace {

std::vector<Option> service_options(std::vector<Option> own) {
  own.insert(own.end(), {db_option(),
                         {"pack", "PATH", "a pack, topic or ontology of your own to offer", "", true},
                         {"engine", "KIND[=URL]", "a search engine for discoveries and crawls", "", true},
                         judge_option()});
  auto all = with_web_options(std::move(own));
  std::erase_if(all, [](const Option& option) { return option.name == "json"; });
  return all;
}

/// Their faults show now, and not in each command that is started with them.
ServiceSettings settings_of(const Arguments& arguments) {
  const Loop loop;
  open_web(arguments);
  open_store(arguments, true);
  ServiceSettings settings{
      arguments.text("db"), arguments.texts("pack"), arguments.texts("engine"), {}, arguments.text("judge")};
  for (const auto& engine : settings.engines) load_engine(engine);
  for (const auto& option : with_web_options({})) {
    if (option.value.empty() && arguments.flag(option.name)) settings.web_options.push_back("--" + option.name);
    for (const auto& value : option.value.empty() ? std::vector<std::string>() : arguments.texts(option.name)) {
      settings.web_options.insert(settings.web_options.end(), {"--" + option.name, value});
    }
  }
  return settings;
}

Exit serve(const Arguments& arguments) {
  const Interrupts interrupts;
  Service service(settings_of(arguments));
  Door door{arguments.text("bind"), static_cast<int>(arguments.integer("port", 0, 65535)),
            arguments.texts("host-name")};
  for (auto& name : door.host_names) name = to_lower(name);
  const HttpServer server(service, door);
  print(server.origin() + "/\n");
  service.read([](Database& database) {
    if (count_administrators(database) == 0) {
      tell("There are no users yet, so anyone on this machine may do anything here. `trawl users add` changes that.");
    }
  });
  tell("Ctrl-C stops it, and the jobs that it has started.");
  interrupts.wait();
  return Exit::done;
}

Exit speak_mcp(const Arguments& arguments) {
  Service service(settings_of(arguments));
  for (std::string message; std::getline(std::cin, message);) {
    if (!trim(message).empty()) print(answer_mcp(service, message));
  }
  return Exit::done;
}

}  // namespace

Command serve_command() {
  return {"serve",
          "Serve the web interface and the HTTP API",
          "",
          "",
          service_options({{"port", "N", "0 takes a free one", "8700"},
                           {"bind", "ADDRESS", "another needs an administrator", "127.0.0.1"},
                           {"host-name", "NAME", "a name that it is reached by, as behind a proxy", "", true}}),
          {"", "--engine searxng=http://127.0.0.1:8888 --pack wines.yaml"},
          serve};
}

Command mcp_command() {
  return {"mcp",
          "Offer discovery, queries and search as Model Context Protocol tools, on standard input and output",
          "",
          "",
          service_options({}),
          {"--db /data/trawl.db"},
          speak_mcp};
}

}  // namespace trawl
