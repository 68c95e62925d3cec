#include "app/cli/batch.h"

#include <deque>

#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "core/async/task_group.h"
#include "core/browser/bot_check.h"
#include "core/input/input_stream.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

class Batch {
 public:
  Batch(Web& web, const PageTask& task, const std::vector<std::string>& operands)
      : web_(web), task_(task), inputs_(operands, Lists::of_inputs, web.fetcher().settings().max_bytes) {}

  Task<> run() {
    return TaskGroup::run([this](TaskGroup& group) -> Task<> {
      while (true) {
        auto place = co_await window_.acquire();
        auto input = co_await reader_.compute([&] { return inputs_.next(); });
        if (!input) break;
        group.spawn(process(std::move(*input), slots_.emplace_back(Slot{std::move(place)})));
      }
    });
  }

  std::vector<Row> rows;
  long worked = 0, failed = 0;

 private:
  /// An input that has begun and is not yet printed.
  struct Slot {
    Semaphore::Permit place;
    bool done = false;
    PageOutput output;
    std::string error;
  };

  Task<> process(Input input, Slot& slot) {
    try {
      if (input.url) {
        auto response = co_await web_.fetcher().get(*input.url);
        const auto name = input.url->credentials.empty() ? input.name : input.url->text();
        slot.output = co_await task_(web_, name, std::move(response), Provenance::live);
      } else {
        const auto room = co_await files_at_once_.acquire();
        const auto limit = web_.fetcher().settings().max_bytes;
        auto response = co_await web_.workers().compute([&] { return read_saved_page(input, limit); });
        slot.output = co_await task_(web_, input.name, std::move(response), Provenance::saved);
      }
    } catch (const Error& error) {
      slot.error = error.what();
    }
    slot.done = true;
    for (; !slots_.empty() && slots_.front().done; slots_.pop_front()) emit(slots_.front());
  }

  void emit(Slot& slot) {
    ++(slot.error.empty() ? worked : failed);
    if (!slot.error.empty()) tell_error(slot.error);
    if (!slot.output.lines.empty()) print(slot.output.lines);
    if (slot.output.in_order) slot.output.in_order();
    std::move(slot.output.rows.begin(), slot.output.rows.end(), std::back_inserter(rows));
    show_progress(counted(worked + failed, "page"));
  }

  Web& web_;
  const PageTask& task_;
  InputStream inputs_;
  Workers reader_{1};  // A pipe may keep it waiting.
  Semaphore window_{64};
  Semaphore files_at_once_{std::size_t{3} * web_.workers().count()};
  std::deque<Slot> slots_;
};

}  // namespace

Exit run_batch(const Arguments& arguments, const Row& headings, const PageTask& task) {
  if (arguments.operands.empty()) throw UsageError("give at least one input: a URL, a file, a folder or -");
  Loop loop;
  const auto web = open_web(arguments);
  Batch batch(*web, task, arguments.operands);
  loop.cancel_on_interrupt();
  bool interrupted = false;
  try {
    loop.run(batch.run());
  } catch (const Cancelled&) {
    interrupted = true;
  }
  const bool found_nothing =
      !headings.empty() && batch.rows.empty() && (batch.worked > 0 || batch.failed == 0) && !arguments.flag("json");
  print_table(headings, std::move(batch.rows));
  if (found_nothing) tell("Nothing was found.");
  if (interrupted) tell(fmt::format("Interrupted after {} of the inputs.", batch.worked + batch.failed));
  return interrupted ? Exit::interrupted : exit_for(batch.worked, batch.failed);
}

void require_page(const std::string& input, const LoadedPage& page, Provenance provenance) {
  if (provenance == Provenance::live && page.document && is_bot_check(*page.document)) {
    throw Error("cannot read {}: it is behind a bot check", input);
  }
  if (!page.response.ok()) throw Error("cannot read {}: {}", input, page.response.problem());
}

Exit run_interface_batch(const Arguments& arguments, const Judge& judge, const Row& headings, bool all_forms,
                         const InterfaceWriter& write) {
  const InterfaceFilter any;
  return run_batch(
      arguments, headings,
      [&](Web& web, const std::string& input, Response response, Provenance provenance) -> Task<PageOutput> {
        const auto read = co_await read_interfaces(web, judge, std::move(response), provenance, all_forms, any);
        if (read.interfaces.empty()) require_page(input, read.page, provenance);
        if (read.render_failure) {
          if (read.interfaces.empty() || web.mode() == RenderMode::always) {
            throw Error("cannot read {}: {}", input, read.render_failure->message);
          }
          tell(fmt::format("warning: {} was read without its scripts, as {}", input, read.render_failure->message));
        }
        PageOutput output;
        co_await web.workers().compute([&] { write(input, *read.page.document, read.interfaces, output); });
        co_return output;
      });
}

Option all_forms_option() { return {"all", "", "take every form, and not only the searches"}; }

}  // namespace trawl
