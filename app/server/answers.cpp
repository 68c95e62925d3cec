#include "app/server/answers.h"

#include "app/lines/record_lines.h"
#include "core/text/ascii.h"

namespace trawl {

Delivery page_answer(long total, long offset, Json items, const Json& more) {
  Json object{{"total", total}, {"offset", offset}, {"items", std::move(items)}};
  object.update(more);
  return answer(object);
}

std::vector<Parameter> paging_parameters(const std::string& prefix) {
  return {{prefix + "sort", Kind::text, "Columns between commas, each with - before it to descend"},
          {prefix + "limit", Kind::integer,
           fmt::format("At most this many, up to {}; {} if absent", longest_page, usual_page)},
          {prefix + "offset", Kind::integer, "How many to skip"}};
}

Delivery list_answer(Service& service, const Invocation& call, Listed list, const std::string& group) {
  const ListRequest request{call.text("sort"), call.text("filter"), group, call.integer("offset"),
                            call.integer("limit", usual_page, 1, longest_page)};
  ListPage page;
  service.read([&](Database& database) { page = read_list(database, list, request); });
  const auto names = columns_of(list);
  Json items = Json::array();
  for (const auto& row : page.rows) {
    auto& item = items.emplace_back();
    for (std::size_t column = 0; column < names.size(); ++column) {
      auto& cell = item[names[column]];
      if (const auto* text = std::get_if<std::string>(&row[column])) cell = *text;
      if (const auto* number = std::get_if<double>(&row[column])) {
        cell = names[column].ends_with("_at") ? Json(iso_time(static_cast<Timestamp>(*number)))
                                              : json_of(number_value(*number));
      }
    }
  }
  return page_answer(page.total, request.offset, std::move(items));
}

Operation list_operation(const std::string& name, const std::string& path, Rank rank, const std::string& summary,
                         Listed list, const std::string& group) {
  auto parameters = paging_parameters();
  parameters.push_back({"filter", Kind::text, "Only those that have this text"});
  if (!group.empty()) parameters.push_back({group, Kind::text, "Only those of this " + group});
  return {name,
          "GET",
          path,
          rank,
          fmt::format("{}: {}", summary, join(columns_of(list), ", ")),
          std::move(parameters),
          [list, group](Service& service, const Invocation& call) {
            return list_answer(service, call, list, call.text(group));
          },
          Operation::Form::page};
}

}  // namespace trawl
