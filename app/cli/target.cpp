#include "app/cli/target.h"

#include <algorithm>
#include <filesystem>

#include "app/cli/common_options.h"
#include "app/cli/stored_sources.h"
#include "core/input/site_list.h"
#include "core/text/terminal.h"
#include "core/text/words.h"
#include "integrate/mediate/site_pack.h"
#include "integrate/run/site_source.h"

namespace trawl {
namespace {

std::vector<std::string> names_taken(const Pack& pack) {
  auto names = pack.field_names();
  for (const auto& alias : pack.aliases) names.push_back(alias.first);
  return names;
}

/// A site's columns are text, until a condition compares one with a date or a number.
void type_column(Field& field, const std::string& condition) {
  const auto sign = condition.find_first_of("<>");
  if (sign == std::string::npos || sign > condition.find('=') || field.type != FieldType::text) return;
  const auto text = trim(cut(condition, '=').second);
  if (!dates_in(text).empty()) field.type = FieldType::date;
  if (to_number<double>(text)) field.type = FieldType::number;
}

/// Of a choice that the form does not offer.
void check_choice(const MappedSource& source, const Condition& condition) {
  const Mapping* mapping = source.mapping_for(condition.name());
  if (!mapping || condition.comparison != Comparison::equal || condition.field->type != FieldType::text) return;
  const auto& attribute = source.attribute_of(*mapping);
  std::vector<std::string> offered;
  for (const auto* option : real_options(attribute.main())) offered.push_back(option->text);
  if (offered.size() < 2 || !attribute.depends_on.empty() || Translator(source, {}).set(attribute, condition)) return;
  const auto hint = suggestion(condition.value.text, offered);
  offered.resize(std::min<std::size_t>(offered.size(), 12));
  throw UsageError("{}: the form offers no \"{}\"{}", condition.name(), condition.value.text,
                   hint.empty() ? "; it has " + join(offered, ", ") : hint);
}

}  // namespace

std::vector<Option> access_options() {
  return {{"header", "'NAME: VALUE'", "with a URL, send this to that site, now and later", "", true},
          {"cookie", "NAME=VALUE", "the same for a cookie", "", true},
          {"accept", "CAPTION", "with a URL, the button by which you accept the site's terms"}};
}

Access access_of(const Arguments& arguments) {
  Access access{.accept = arguments.text("accept")};
  auto cookies = arguments.texts("cookie");
  for (const auto& header : arguments.texts("header")) {
    const auto [name, value] = cut(header, ':');
    if (!contains(header, ":")) throw UsageError("--header takes 'NAME: VALUE'");
    if (equals_ignoring_case(trim(name), "cookie")) {
      cookies.emplace_back(value);
    } else {
      access.headers.emplace_back(trim(name), trim(value));
    }
  }
  for (const auto& line : cookies) {
    for (const auto cookie : split(line, ";")) {
      if (!contains(cookie, "=")) throw UsageError("--cookie takes NAME=VALUE");
      access.cookies.emplace_back(trim(cut(cookie, '=').first), trim(cut(cookie, '=').second));
    }
  }
  if (const auto fault = fault_in(access); !fault.empty()) throw UsageError("{}", fault);
  return access;
}

std::vector<Option> pricing_options() {
  return {{"currency", "CODE", "compare prices in this one, not the commonest"},
          {"rate", "CODE=NUMBER", "what one of another currency is worth in that", "", true}};
}

Pricing pricing_of(const Arguments& arguments) {
  Pricing pricing{to_upper(arguments.text("currency"))};
  if (!RE2::FullMatch(pricing.currency, "([A-Z]{3})?")) {
    throw arguments.wrong("currency", "a currency's code, such as USD");
  }
  for (const auto& rate : arguments.texts("rate")) {
    std::string code;
    double worth = 0;
    if (!RE2::FullMatch(to_upper(rate), R"(([A-Z]{3})=([\d.]+))", &code, &worth) || worth <= 0) {
      throw UsageError("--rate: \"{}\" is not like EUR=1.08", rate);
    }
    if (pricing.currency.empty()) throw UsageError("--rate needs --currency, the one that the rates are in");
    pricing.rates[code] = worth;
  }
  return pricing;
}

std::optional<Duration> duration_of(const Arguments& arguments, const std::string& name) {
  const std::map<std::string, double> seconds{{"", 1}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86400}};
  if (arguments.text(name).empty()) return std::nullopt;
  double count = 0;
  std::string unit;
  if (!RE2::FullMatch(to_lower(arguments.text(name)), R"((\d{1,7}(?:\.\d+)?) ?([a-z]*))", &count, &unit) ||
      !seconds.contains(unit) || count * seconds.at(unit) > 3e7) {
    throw arguments.wrong(name, "a time such as 90s, 20m or 6h, within a year");
  }
  return std::chrono::ceil<Duration>(std::chrono::duration<double>(count * seconds.at(unit)));
}

Target::Target(const Arguments& arguments, Loop& loop, Web* web)
    : arguments_(arguments),
      loop_(loop),
      web_(web),
      judge_(web ? open_judge(arguments) : Judge()),
      conditions_(arguments.operands) {
  const auto is_url = [](const std::string& word) {
    return word.find_first_of("/?") < word.find_first_of("<>=") || !contains(word, "=");
  };
  const auto named = std::ranges::find_if(conditions_, [&](auto& word) { return is_url(word) && parse_site(word); });
  if (named != conditions_.end()) {
    if (!arguments.repeat({"domain"}).empty()) {
      throw UsageError("give a URL or --domain, not both; `trawl sources add` puts a URL in a domain");
    }
    url_ = parse_site(*named);
    conditions_.erase(named);
    store_ = open_store(arguments, web != nullptr);
    reload_site();
    if (!web && sources_.empty()) {
      throw Error("the store {} has nothing of {}; `trawl harvest` gets its records", arguments.text("db"),
                  url_->text());
    }
    const bool has_other_form = !arguments.text("form").empty() && !sources_.empty() &&
                                std::to_string(sources_.front().source.form.value_or(-1)) != arguments.text("form");
    if (web && (sources_.empty() || has_other_form)) {
      read_site(*url_);
    } else if (web) {
      loop.run(store_->transact(
          [&](Database& database) { save_access(database, sources_.front().id, access_of(arguments)); }));
      reload_site();
    }
    return;
  }
  if (arguments.text("domain").empty()) {
    throw UsageError("give the URL of a search page, or name a domain with --domain");
  }
  if (const auto given = arguments.repeat({"header", "cookie", "accept"}); !given.empty()) {
    throw UsageError(
        "--header, --cookie and --accept are for one site: give them to `trawl sources add URL`, or put them in its "
        "YAML");
  }
  domain_ = std::make_unique<Pack>(required_pack(arguments));
  // With no store, a fault in the conditions is the one to tell first.
  if (!std::filesystem::exists(arguments.text("db")) && !conditions_.empty()) parse_query(*domain_, conditions_);
  store_ = open_store(arguments, false);
  schema_.emplace(required_schema(loop, *store_, *domain_, arguments));
  sources_ = schema_->sources();
  pack_ = schema_->pack_taking({});
}

void Target::reload_site() {
  auto stored = loop_.run(store_->transact([&](Database& database) { return stored_site(database, *url_); }));
  if (!stored) return;
  sources_ = {std::move(*stored)};
  pack_ = site_pack(url_->text(), sources_.front());
}

void Target::read_site(const Url& url) {
  const auto form = arguments_.text("form").empty()
                        ? std::nullopt
                        : std::optional(static_cast<int>(arguments_.integer("form", 0, INT32_MAX)));
  if (!sources_.empty()) {
    loop_.run(store_->transact(
        [&](Database& database) { save_access(database, sources_.front().id, access_of(arguments_)); }));
  }
  reload_site();
  const auto access = sources_.empty() ? access_of(arguments_) : sources_.front().handling.access;
  const auto learned = loop_.run(learn_site(*web_, *store_, judge_, url,
                                            form               ? form
                                            : sources_.empty() ? form
                                                               : sources_.front().source.form,
                                            access));
  if (const auto* ending = std::get_if<Ending>(&learned)) wall_ = {0, url.text(), *ending};
  reload_site();
}

void Target::take(const std::vector<std::string>& conditions) {
  const auto names = names_in(conditions);
  if (schema_) {
    pack_ = schema_->pack_taking(names);
    return;
  }
  const auto is_new = [&](const std::string& name) { return std::ranges::count(names_taken(pack_), name) == 0; };
  // The form may have gained it since it was stored.
  if (web_ && !sources_.front().handling.columns.empty() && !arguments_.flag("dry-run") &&
      std::ranges::any_of(names, is_new)) {
    read_site(*url_);
  }
  reload_site();
  for (std::size_t index = 0; index < names.size(); ++index) {
    // Until the site has answered, it may be one of its columns.
    if (is_new(names[index]) && pack_.columns.empty() && closest(names[index], names_taken(pack_)).empty()) {
      pack_.fields.push_back({names[index]});
    }
    const auto field = std::ranges::find(pack_.fields, names[index], &Field::name);
    if (field != pack_.fields.end() && !sources_.front().mapping_for(field->name)) {
      type_column(*field, conditions[index]);
    }
  }
}

Query Target::parse(const std::vector<std::string>& conditions) const {
  auto query = parse_query(pack_, conditions);
  const bool has_rates = !arguments_.texts("rate").empty();
  for (auto& condition : query) {
    condition.is_withheld = has_rates && condition.field->type == FieldType::money;
    if (url_ && web_) check_choice(sources_.front(), condition);
  }
  return query;
}

void Target::check_columns(const Query& query) {
  if (!url_) return;
  const auto stored = loop_.run(store_->transact([&](Database& database) { return stored_site(database, *url_); }));
  if (!stored) return;
  sources_ = {*stored};
  pack_.columns = stored->handling.columns;
  const auto known = site_pack(pack_.name, *stored);
  for (const auto& condition : pack_.columns.empty() ? Query() : query) {
    if (!known.field(condition.name())) parse_query(known, {condition.text()});
  }
}

SourceUrls Target::urls() const {
  SourceUrls urls;
  for (const auto& row :
       loop_.run(store_->transact([&](Database& database) { return sources_of(database, pack_.name); }))) {
    urls[row.id] = row.url;
  }
  return urls;
}

std::string Target::words() const {
  return (url_ ? ' ' + shell_quote(url_->text()) : "") + arguments_.repeat({"domain", "db"});
}

std::vector<std::string> Target::field_order() const {
  if (url_) return pack_.columns;
  auto names = pack_.columns;
  for (const auto& name : pack_.field_names()) {
    if (std::ranges::count(names, name) == 0 && name != keyword_field) names.push_back(name);
  }
  if (const Field* money = pack_.money_field()) names.insert(std::ranges::find(names, money->name) + 1, currency_field);
  return names;
}

}  // namespace trawl
