#include "app/cli/topics.h"

#include <filesystem>

#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/lines/page_lines.h"
#include "classify/topics/topic_training.h"
#include "core/base/files.h"
#include "core/text/terminal.h"

namespace trawl {
namespace {

const std::string usual_model = "trawl.topics";

Row row_of(const std::string& input, const TopicModel::Verdict& verdict) {
  return {input, std::string(verdict.topic), fmt::format("{:.2f}", verdict.score)};
}

/// Whether it is a table of texts, and not a page or a list of inputs.
bool is_table(const std::string& path) {
  const auto ending = to_lower(std::filesystem::path(path).extension().string());
  return std::filesystem::is_regular_file(path) &&
         (ending.starts_with(".json") || ending == ".ndjson" || ending == ".csv" || ending == ".tsv");
}

Exit classify_tables(const Arguments& arguments, const TopicModel& model) {
  std::string lines;
  std::vector<Row> rows;
  for (const auto& path : arguments.operands) {
    for (const auto& text : read_texts(path)) {
      const auto verdict = model.classify(text_features(text));
      if (writes_json(arguments)) lines += topic_line(path, verdict);
      if (!writes_json(arguments)) rows.push_back(row_of(shorten(text, 60), verdict));
    }
  }
  arguments.text("out").empty() ? print(lines) : write_file(arguments.text("out"), lines);
  print_table({"text", "topic", "score"}, std::move(rows));
  return Exit::done;
}

Exit run(const Arguments& arguments) {
  const auto model = open_topic_model(arguments);
  const auto tables = std::ranges::count_if(arguments.operands, is_table);
  if (tables > 0 && tables < std::ssize(arguments.operands)) {
    throw UsageError("give tables of texts or pages, not both at once");
  }
  if (tables > 0) return classify_tables(arguments, model);
  const bool json = writes_json(arguments);
  return run_batch(
      arguments, {"input", "topic", "score"},
      [&](Web& web, const std::string& input, Response response, Provenance provenance) -> Task<PageOutput> {
        const auto page = co_await web.read(std::move(response), provenance);
        if (!page.response.ok()) throw Error("{}", page.response.problem());
        const auto verdict =
            co_await web.workers().compute([&] { return model.classify(text_features(topic_text(*page.document))); });
        PageOutput output;
        if (json) output.lines = topic_line(input, verdict);
        if (!json) output.rows.push_back(row_of(input, verdict));
        co_return output;
      });
}

}  // namespace

Option topic_model_option() { return {"model", "MODEL", "what `trawl train topics` wrote", usual_model}; }

TopicModel open_topic_model(const Arguments& arguments) {
  const auto path = arguments.text("model");
  if (!std::filesystem::exists(path)) {
    throw Error("there is no model {}; `trawl train topics SAMPLES` makes one, and --model names another", path);
  }
  return load_topic_model(path);
}

Exit train_topic_model(const Arguments& arguments, const std::function<void(const std::string&)>& check_path) {
  const auto path = arguments.text("out").empty() ? usual_model : arguments.text("out");
  const auto learner = arguments.text("learner").empty()
                           ? std::nullopt
                           : std::optional(arguments.one_of("learner", topic_learner_names));
  check_path(path);
  std::vector<TopicSample> samples;
  for (const auto& input : std::span(arguments.operands).subspan(1)) {
    std::ranges::move(read_samples(input), std::back_inserter(samples));
  }
  const auto trained = train_topics(samples, learner);
  write_file(path, serialize(trained.model));
  std::vector<Row> rows;
  for (const auto& [own, accuracy] : trained.accuracies) {
    if (arguments.flag("json")) print(accuracy_line(own, accuracy, own == trained.model.learner));
    if (!arguments.flag("json")) {
      rows.push_back({std::string(topic_learner_names[own]), fmt::format("{:.3f}", accuracy)});
    }
  }
  print_table({"learner", "accuracy"}, std::move(rows));
  tell(fmt::format("Wrote {}: {} on {} of {}. {}", path, topic_learner_names[trained.model.learner],
                   counted(std::ssize(samples), "sample"), counted(std::ssize(trained.model.topics), "topic"),
                   trained.held_out > 0 ? fmt::format("The accuracy is on {} held-out samples.", trained.held_out)
                                        : "Five a topic are needed to measure it."));
  return Exit::done;
}

Command topics_command() {
  return {"topics",
          "Give texts or pages one of your own topics",
          "FILE... | INPUT...",
          "A FILE is JSON Lines or CSV with a column \"text\".\n" + inputs_help,
          with_batch_options({topic_model_option()}),
          {"--model news.topics headlines.jsonl", "https://example.com/story saved-pages/"},
          run};
}

}  // namespace trawl
