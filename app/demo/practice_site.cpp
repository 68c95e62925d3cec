#include "app/demo/practice_site.h"

#include "core/text/ascii.h"

namespace trawl {

std::string html_page(std::string_view title, std::string_view body, std::string_view language) {
  return fmt::format(
      "<!doctype html>\n<html lang=\"{}\"><head><title>{}</title></head>\n<body>\n{}\n"
      "<footer><small>A simulated site.</small></footer></body></html>\n",
      language, title, body);
}

Handler fixed(Served served) {
  return [served = std::move(served)](const Call&) { return served; };
}

Handler fixed_page(std::string_view title, std::string_view body, std::string_view language) {
  return fixed({html_page(title, body, language)});
}

std::string number_options(int first, int last) {
  std::string options;
  for (int number = first; number <= last; ++number) options += fmt::format("<option>{}</option>", number);
  return options;
}

std::string airport_options(const std::function<std::string(const Airport&, std::size_t)>& option) {
  std::string options;
  for (std::size_t index = 0; index < practice_airports().size(); ++index) {
    options += option(practice_airports()[index], index);
  }
  return options;
}

Date date_written(std::string_view text, std::string_view format) {
  if (text.size() != format.size()) return {};
  const auto part = [&](std::string_view letters) {
    return to_number<int>(text.substr(format.find(letters), letters.size())).value_or(0);
  };
  const Date date{part("YYYY"), part("MM"), part("DD")};
  return date.is_valid() && format_date(date, format) == text ? date : Date();
}

std::string each(std::span<const Fare> fares, const std::function<std::string(const Fare&)>& markup) {
  std::string all;
  for (const auto& fare : fares) all += markup(fare) + '\n';
  return all;
}

}  // namespace trawl
