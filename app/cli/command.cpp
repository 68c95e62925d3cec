#include "app/cli/command.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <filesystem>

#include "app/cli/console.h"
#include "core/async/task.h"
#include "core/base/embedded.h"
#include "core/text/terminal.h"
#include "core/text/words.h"

namespace trawl {
namespace {

std::string overview(const std::vector<Command>& commands) {
  std::string text =
      "trawl finds the search forms of a domain, and puts them behind one query.\n\n"
      "Usage: trawl COMMAND [OPTIONS]\n\nCommands:\n";
  for (const auto& command : commands) text += fmt::format("  {:<11}{}\n", command.name, command.summary);
  return text +
         "\nExamples:\n"
         "  trawl demo\n"
         "  trawl harvest https://example.com/register --out register.csv\n"
         "  trawl discover --domain airfares --engine searxng=http://127.0.0.1:8888\n"
         "  trawl query --domain airfares origin=Boston destination=SFO depart_date=2027-03-14\n\n"
         "`trawl COMMAND --help` gives a command's options. Each can also be set as TRAWL_<NAME> in the\n"
         "environment, or as a key in trawl.yaml.\n"
         "Exit status: 0 done, 1 failed, 2 wrong call, 3 done in part, 130 interrupted.\n";
}

std::string help_for(const Command& command) {
  auto text = fmt::format("{}.\n\nUsage: trawl {} [OPTIONS] {}\n", command.summary, command.name, command.operands);
  if (!command.operands_help.empty()) text += fmt::format("\n{}\n", command.operands_help);
  text += "\nOptions:\n";
  for (const auto& option : command.options) {
    text +=
        fmt::format("  {:<28}{}{}{}\n", fmt::format("--{} {}", option.name, option.value), option.help,
                    option.repeats ? "; may repeat" : "", option.fallback.empty() ? "" : " [" + option.fallback + ']');
  }
  text += "\nExamples:\n";
  for (const auto& example : command.examples) text += fmt::format("  trawl {} {}\n", command.name, example);
  return text;
}

/// Nothing if help was asked for.
std::optional<Arguments> parse(const Command& command, std::vector<std::string> words) {
  CLI::App parser;
  Arguments arguments;
  std::vector<std::string> names;
  std::map<std::string, std::vector<std::string>> values;
  for (const auto& option : command.options) {
    const auto& name = names.emplace_back("--" + option.name);
    if (option.value.empty()) {
      parser.add_flag_callback(name, [&values, name] { values[name] = {"true"}; });
    } else {
      parser.add_option(name, values[name])->allow_extra_args(false);
    }
  }
  for (const auto& word : std::span(words.begin(), std::find(words.begin(), words.end(), "--"))) {
    const std::string name(cut(word, '=').first);
    if (!name.starts_with("--") || name == "--help" || std::find(names.begin(), names.end(), name) != names.end()) {
      continue;
    }
    const auto hint = suggestion(name, names);
    throw UsageError("{} has no option {}{}", command.name, name, hint.empty() ? "; see --help" : hint);
  }
  if (!command.operands.empty()) parser.add_option("operands", arguments.operands);
  std::reverse(words.begin(), words.end());
  try {
    parser.parse(words);
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError("{}; see trawl {} --help", error.what(), command.name);
  }
  for (auto& [name, own] : values) arguments.set(name.substr(2), std::move(own), name);
  return arguments;
}

Exit dispatch(std::vector<std::string> words) {
  const std::vector<Command> commands = {
      demo_command(),    discover_command(), integrate_command(), query_command(),    harvest_command(),
      export_command(),  merge_command(),    sources_command(),   coverage_command(), crawl_command(),
      search_command(),  topics_command(),   catalog_command(),   status_command(),   serve_command(),
      users_command(),   mcp_command(),      judge_command(),     extract_command(),  classify_command(),
      records_command(), correct_command(),  train_command(),     domain_command()};
  std::vector<std::string> command_names;
  std::vector<std::string> option_names;
  for (const auto& command : commands) {
    command_names.push_back(command.name);
    for (const auto& option : command.options) option_names.push_back(option.name);
  }
  const auto named = [&](const std::string& name) {
    return std::find_if(commands.begin(), commands.end(), [&](const Command& command) { return command.name == name; });
  };

  std::filesystem::path program = words.front();
  words.front() = program.filename();
  if (named(words.front()) == commands.end()) {
    words.erase(words.begin());
  } else {
    program.replace_filename("trawl");
  }
  if (words.size() == 2 && words.front() == "help") words = {words.back(), "--help"};
  const auto first = words.empty() ? "help" : words.front();
  if (first == "help" || first == "--help" || first == "-h" || first == "--version") {
    print(first == "--version" ? fmt::format("trawl {}\n", version()) : overview(commands));
    return words.empty() ? Exit::wrong_call : Exit::done;
  }
  const auto command = named(first);
  if (command == commands.end()) {
    const auto hint = first.starts_with('-') ? "; options follow the command's name" : suggestion(first, command_names);
    throw UsageError("there is no command \"{}\"{}", first, hint.empty() ? "; see trawl --help" : hint);
  }
  auto arguments = parse(*command, {words.begin() + 1, words.end()});
  if (!arguments) {
    print(help_for(*command));
    return Exit::done;
  }
  arguments->program = shell_quote(program.string());
  arguments->command = command->name;
  arguments->complete(command->options, option_names);
  return command->run(*arguments);
}

}  // namespace

Exit run_command_line(std::vector<std::string> words) {
  try {
    return dispatch(std::move(words));
  } catch (const Cancelled&) {
    tell("Interrupted.");
    return Exit::interrupted;
  } catch (const OutputClosed&) {
    return Exit::failed;
  } catch (const UsageError& error) {
    tell_error(error.what());
    return Exit::wrong_call;
  } catch (const std::exception& error) {
    tell_error(error.what());
    return Exit::failed;
  }
}

}  // namespace trawl
