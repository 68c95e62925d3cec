#pragma once

#include "app/cli/arguments.h"

namespace trawl {

enum class Exit : std::uint8_t { done = 0, failed = 1, wrong_call = 2, in_part = 3, interrupted = 130 };

/// `done` if nothing failed, `failed` if nothing worked, and else `in_part`.
inline Exit exit_for(long worked, long failed) {
  return failed == 0 ? Exit::done : worked == 0 ? Exit::failed : Exit::in_part;
}

struct Command {
  std::string name, summary;
  std::string operands, operands_help;  ///< "" if it takes none.
  std::vector<Option> options;
  std::vector<std::string> examples;
  Exit (*run)(const Arguments&);
};

Command demo_command();
Command discover_command();
Command integrate_command();
Command query_command();
Command harvest_command();
Command export_command();
Command merge_command();
Command sources_command();
Command coverage_command();
Command status_command();
Command judge_command();
Command extract_command();
Command classify_command();
Command records_command();
Command correct_command();
Command train_command();
Command domain_command();
Command serve_command();
Command mcp_command();
Command users_command();
Command crawl_command();
Command search_command();
Command topics_command();
Command catalog_command();

/// Parses the call, runs the command, and prints any error once. Called as `discover`, it is `trawl discover`.
Exit run_command_line(std::vector<std::string> words);

}  // namespace trawl
