#include "app/cli/batch.h"
#include "app/cli/common_options.h"
#include "app/cli/json_lines.h"
#include "app/cli/record_columns.h"
#include "extract/records/result_page.h"

namespace trawl {
namespace {

PageOutput write(const std::string& input, const ResultPage& page, const Pack* pack, bool json) {
  if (json) return {result_page_line(input, page)};
  PageOutput output;
  for (const auto& record : page.records) {
    auto& row = output.rows.emplace_back(pack ? cells_of(*pack, record.fields) : Row{record.text});
    row.insert(row.begin(), output.rows.size() == 1 ? input : "");
  }
  return output;
}

Exit run(const Arguments& arguments) {
  const bool json = writes_json(arguments);
  const auto pack = optional_pack(arguments);
  const auto matcher = pack ? std::make_unique<FieldMatcher>(*pack) : nullptr;
  Row headings = pack ? pack->columns : Row{"record"};
  headings.insert(headings.begin(), "input");
  return run_batch(
      arguments, headings,
      [&](Web& web, const std::string& input, Response response, Provenance provenance) -> Task<PageOutput> {
        const auto page = co_await web.read(std::move(response), provenance);
        require_page(input, page, provenance);
        co_return co_await web.workers().compute([&] {
          return write(input, read_result_page(*page.document, matcher.get()), pack ? &*pack : nullptr, json);
        });
      });
}

}  // namespace

Command records_command() {
  return {"records",
          "Turn a page of results into records",
          "INPUT...",
          inputs_help,
          with_batch_options({domain_option()}),
          {"--domain airfares results.html", "--json 'https://example.com/search?q=tea'"},
          run};
}

}  // namespace trawl
