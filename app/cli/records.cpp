#include <filesystem>

#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/csv.h"
#include "app/cli/record_columns.h"
#include "app/lines/json_lines.h"
#include "core/base/files.h"
#include "extract/walk/page_walk.h"

namespace trawl {
namespace {

/// Holds all the records, as the last page may bring a new column.
class CsvTable {
 public:
  void add(const std::string& input, const std::vector<Record>& records) {
    for (const auto& record : records) {
      for (const auto& entry : record.fields) ++counts_[entry.first];
      rows_.emplace_back(input, record.fields);
    }
  }

  void write(const Pack* pack) const {
    Row names = pack ? pack->field_names() : Row{"title"};
    std::erase_if(names, [&](auto& name) { return !counts_.contains(name); });
    for (const auto& entry : counts_) {
      if (std::count(names.begin(), names.end(), entry.first) == 0) names.push_back(entry.first);
    }
    Row headings{"input"};
    headings.insert(headings.end(), names.begin(), names.end());
    print(csv_line(headings));
    for (const auto& [input, fields] : rows_) {
      Row cells{csv_cell(text_value(input))};
      for (const auto& name : names) cells.push_back(fields.contains(name) ? csv_cell(fields.at(name)) : "");
      print(csv_line(cells));
    }
  }

 private:
  std::map<std::string, long> counts_;
  std::vector<std::pair<std::string, Fields>> rows_;
};

void add_rows(const std::string& input, const WalkedPage& page, const Pack* pack, std::vector<Row>& rows) {
  for (const auto& record : page.result.records) {
    auto& row = rows.emplace_back(pack ? cells_of(*pack, record.fields) : Row{record.text});
    row.insert(row.begin(), rows.size() == 1 ? input : "");
  }
}

Exit run(const Arguments& arguments) {
  const bool json = writes_json(arguments);
  const bool csv = arguments.flag("csv");
  const std::filesystem::path picture = arguments.text("picture");
  if (json && csv) throw UsageError("--csv goes to standard output, and neither with --json nor with --out");
  if (!picture.empty() && arguments.text("render") == "never") {
    throw UsageError("--picture needs the browser, which --render never rules out");
  }
  const auto pack = optional_pack(arguments);
  const auto matcher = pack ? std::make_unique<FieldMatcher>(*pack) : nullptr;
  const Walk walk{matcher.get(), arguments.flag("follow") ? arguments.integer("max-pages", 2, 1'000'000) : 1,
                  arguments.flag("details"), !picture.empty()};
  Row headings = pack ? pack->columns : Row{"record"};
  headings.insert(headings.begin(), "input");
  CsvTable table;
  long pictures = 0;
  bool is_in_part = false;
  const auto finish = [&](const std::string& input, const WalkedPages& walked) {
    for (const auto& problem : walked.problems) tell_error(problem);
    is_in_part |= !walked.problems.empty();
    for (const auto& page : walked.pages) {
      if (csv) table.add(input, page.result.records);
      if (page.notice != Notice::none && !json) {
        tell(fmt::format("{} says: {}", input, replace_all(notice_names[page.notice], "_", " ")));
      }
      if (!page.picture.empty()) write_picture(picture, ++pictures, page.picture);
    }
  };
  const auto read = [&](Web& web, const std::string& input, Response response,
                        Provenance provenance) -> Task<PageOutput> {
    auto walked = co_await walk_pages(web, walk, std::move(response), provenance);
    if (walked.pages.empty()) throw Error("cannot read {}: {}", input, walked.problems.front());
    if (provenance != Provenance::live && (walk.with_details || walk.most_pages > 1)) {
      walked.problems.push_back(input +
                                " is a saved page, which leads to no request; --follow and --details take URLs");
    }
    PageOutput output;
    for (const auto& page : walked.pages) {
      if (json) output.lines += result_page_line(input, page);
      if (!json && !csv) add_rows(input, page, pack ? &*pack : nullptr, output.rows);
    }
    output.in_order = [&finish, input, own = std::move(walked)] { finish(input, own); };
    co_return output;
  };
  const Exit exit = run_batch(arguments, csv ? Row() : headings, read, Purpose::file);
  if (csv) table.write(pack ? &*pack : nullptr);
  if (exit == Exit::done && !picture.empty() && pictures == 0) {
    throw Error("there is no picture, as no record was drawn");
  }
  return exit == Exit::done && is_in_part ? Exit::in_part : exit;
}

}  // namespace

Command records_command() {
  return {"records",
          "Turn a page of results into records",
          "INPUT...",
          inputs_help + "\nA page may also be a reply in JSON.",
          with_batch_options({domain_option(),
                              {"follow", "", "read on through the next pages"},
                              {"max-pages", "N", "with --follow, the most pages of one input", "100"},
                              {"details", "", "fill missing fields from each record's own page"},
                              {"csv", "", "write CSV instead of a table"},
                              {"picture", "FILE.png", "draw the page with each record boxed"}}),
          {"--domain books results.html", "--follow --csv 'https://example.com/search?q=tea'"},
          run};
}

}  // namespace trawl
