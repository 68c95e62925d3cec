#include "app/cli/batch.h"

#include <deque>

#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/resumable_file.h"
#include "core/async/task_group.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/browser/bot_check.h"
#include "core/input/input_stream.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

class Batch {
 public:
  Batch(Web& web, const PageTask& task, Purpose purpose, const std::vector<std::string>& operands, ResumableFile* file)
      : web_(web),
        task_(task),
        purpose_(purpose),
        file_(file),
        inputs_(operands, Lists::of_inputs, web.fetcher().settings().max_bytes) {}

  Task<> run() {
    return TaskGroup::run([this](TaskGroup& group) -> Task<> {
      while (true) {
        auto place = co_await window_.acquire();
        auto input = co_await reader_.compute([&] { return inputs_.next(); });
        if (!input) break;
        if (file_ && worked + failed < file_->done()) {
          file_->pass_over(input->name);
          ++(failed < file_->failed() ? failed : worked);
          continue;
        }
        auto& slot = slots_.emplace_back(Slot{std::move(place), input->name});
        group.spawn(process(std::move(*input), slot));
      }
    });
  }

  std::vector<Row> rows;
  long worked = 0, failed = 0;

 private:
  /// An input that has begun and is not yet printed.
  struct Slot {
    Semaphore::Permit place;
    std::string input;
    bool done = false;
    PageOutput output;
    std::string error;
  };

  Task<> process(Input input, Slot& slot) {
    try {
      if (input.url) {
        auto response = co_await web_.fetcher().get(*input.url, purpose_);
        const auto name = input.url->credentials.empty() ? input.name : input.url->text();
        slot.output = co_await task_(web_, name, std::move(response), Provenance::live);
      } else {
        const auto room = co_await files_at_once_.acquire();
        const auto limit = web_.fetcher().settings().max_bytes;
        auto response =
            co_await web_.workers().compute([&] { return read_saved_page(input, limit, purpose_ == Purpose::file); });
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
    if (!file_ && !slot.output.lines.empty()) print(slot.output.lines);
    if (slot.output.in_order) slot.output.in_order();
    if (file_) file_->add(slot.input, slot.output.lines, !slot.error.empty());
    std::move(slot.output.rows.begin(), slot.output.rows.end(), std::back_inserter(rows));
    show_progress(counted(worked + failed, "page"));
  }

  Web& web_;
  const PageTask& task_;
  Purpose purpose_;
  ResumableFile* file_;
  InputStream inputs_;
  Workers reader_{1};  // A pipe may keep it waiting.
  Semaphore window_{64};
  Semaphore files_at_once_{std::size_t{3} * web_.workers().count()};
  std::deque<Slot> slots_;
};

void require_page(const std::string& input, const LoadedPage& page, Provenance provenance) {
  if (provenance == Provenance::live && page.document && is_bot_check(*page.document)) {
    throw Error("cannot read {}: it is behind a bot check", input);
  }
  if (!page.response.ok()) throw Error("cannot read {}: {}", input, page.response.problem());
}

}  // namespace

Exit run_batch(const Arguments& arguments, const Row& headings, const PageTask& task, Purpose purpose) {
  if (arguments.operands.empty()) throw UsageError("give at least one input: a URL, a file, a folder or -");
  Loop loop;
  const auto web = open_web(arguments);
  std::optional<ResumableFile> file;
  if (!arguments.text("out").empty()) {
    auto call = stable_hash(join(arguments.operands, "\n"), stable_hash(arguments.command));
    for (const auto* option :
         {"all", "explain", "json-schema", "domain", "render", "judge", "classifier", "follow", "details"}) {
      call = stable_hash(arguments.text(option), call + 1);
    }
    file.emplace(arguments.text("out"), call);
    if (file->done() > 0) {
      tell(fmt::format("Going on after {}, of which {} failed.", counted(file->done(), "page"), file->failed()));
    }
  }
  Batch batch(*web, task, purpose, arguments.operands, file ? &*file : nullptr);
  loop.cancel_on_interrupt();
  bool interrupted = false;
  try {
    loop.run(batch.run());
  } catch (const Cancelled&) {
    interrupted = true;
  }
  const bool found_nothing =
      !headings.empty() && batch.rows.empty() && (batch.worked > 0 || batch.failed == 0) && !writes_json(arguments);
  print_table(headings, std::move(batch.rows));
  if (found_nothing) tell("Nothing was found.");
  if (file && !interrupted) file->finish();
  if (interrupted) {
    tell(fmt::format("Interrupted after {}.{}", counted(batch.worked + batch.failed, "page"),
                     file ? " The same command goes on from here." : ""));
  }
  return interrupted ? Exit::interrupted : exit_for(batch.worked, batch.failed);
}

void write_picture(std::filesystem::path path, long number, std::string_view png) {
  if (number > 1) path.replace_filename(fmt::format("{}-{}.png", path.stem().string(), number));
  write_file(path, png);
  tell("Drew " + path.string());
}

Exit run_interface_batch(const Arguments& arguments, Reader reader, const Row& headings, const InterfaceWriter& write) {
  reader.follows_frames = true;
  return run_batch(
      arguments, headings,
      [&](Web& web, const std::string& input, Response response, Provenance provenance) -> Task<PageOutput> {
        const auto read = co_await read_interfaces(web, reader, std::move(response), provenance);
        if (read.interfaces.empty()) require_page(input, *read.page, provenance);
        if (read.render_failure) {
          if (read.interfaces.empty() || web.mode() == RenderMode::always) {
            throw Error("cannot read {}: {}", input, read.render_failure->message);
          }
          tell(fmt::format("warning: {} was read without its scripts, as {}", input, read.render_failure->message));
        }
        for (const auto& problem : read.frame_problems) {
          if (read.interfaces.empty()) tell(fmt::format("warning: {}: {}", input, problem));
        }
        PageOutput output;
        co_await web.workers().compute([&] { write(input, read, output); });
        co_return output;
      });
}

Option all_forms_option() { return {"all", "", "take every form, and not only the searches"}; }

std::vector<Option> with_batch_options(std::vector<Option> own) {
  own.push_back({"out", "FILE", "write JSON Lines here; if the run is stopped, the same command goes on"});
  return with_web_options(std::move(own));
}

bool writes_json(const Arguments& arguments) { return arguments.flag("json") || !arguments.text("out").empty(); }

}  // namespace trawl
