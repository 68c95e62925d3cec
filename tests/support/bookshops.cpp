#include "tests/support/bookshops.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

#include "core/base/hash.h"
#include "core/text/ascii.h"
#include "core/text/encoding.h"
#include "core/url/percent.h"

namespace trawl {
namespace {

constexpr int page_size = 10;
const std::vector<std::string> surnames{"Abbott",  "Bianchi", "Castro", "Dubois",
                                        "Eriksen", "Fischer", "Garcia", "Haddad"};

std::string isbn_of(long number) {
  auto digits = fmt::format("978{:09}", number);
  int sum = 0;
  for (int place = 0; place < 12; ++place) sum += (place % 2 == 0 ? 1 : 3) * (digits[place] - '0');
  return digits + std::to_string((10 - sum % 10) % 10);
}

std::string page_of(const std::string& body) {
  return "<title>Bookshop: find books</title><nav><a href=/>Home</a> <a href=/about>About us</a> <a "
         "href=/help>Help</a></nav>" +
         body;
}

std::string form_of(const std::string& tag, const std::string& more = "<button>Search books</button>") {
  return fmt::format(
      "<form {}><p>Title <input name=title><p>Author <input name=author><p>ISBN <input name=isbn><p>{}</form>", tag,
      more);
}

std::string price_of(const std::string& quirk, const Book& book) {
  const int whole = book.cents / 100;
  if (quirk == "decimals") {
    return whole >= 1000 ? fmt::format("{}.{:03} €", whole / 1000, whole % 1000)
                         : fmt::format("{},{:02} €", whole, book.cents % 100);
  }
  return fmt::format("{}${}.{:02}", quirk == "listprice" ? fmt::format("<del>${}.00</del> ", whole + 9) : "", whole,
                     book.cents % 100);
}

std::string list_of(const std::string& quirk, std::span<const Book> books, const std::string& session) {
  const bool is_table = quirk == "postback" || quirk == "deleting" || quirk == "posts" || quirk == "gbk";
  std::string list = is_table ? "<table><tr><th>Title<th>Author<th>Year<th>ISBN<th>Price<th>" : "<ul class=results>";
  for (const auto& book : books) {
    const auto link = fmt::format("<a href='/book/{}?sid={}'>{}</a>", book.isbn.substr(5), session, book.title);
    const auto isbn = quirk == "terse" ? "" : book.isbn;
    list += is_table ? fmt::format("<tr><td>{}<td>{}<td>{}<td>{}<td>{}<td><a href='/delete?id={}'>Delete</a>", link,
                                   book.author, book.year, isbn, price_of(quirk, book), isbn)
                     : fmt::format("<li><h3>{}</h3><p class=author>by {}</p><p>{}</p><p class=price>{}</p>", link,
                                   book.author,
                                   quirk == "terse" ? "" : fmt::format("Published {}, ISBN {}", book.year, isbn),
                                   price_of(quirk, book));
  }
  return list + (is_table ? "</table>" : "</ul>");
}

/// What the search asks, however this shop's form sends it.
std::map<std::string, std::string> asked_in(const std::string& quirk, const Call& call) {
  auto asked = call.parameters;
  if (quirk == "gbk") asked["author"] = decode(call["author"], "GBK");
  if (quirk == "selector") asked[call["by"] == "f7" ? "author" : call["by"] == "f2" ? "title" : "isbn"] = call["q"];
  if (quirk == "postback" && !call["__EVENTTARGET"].empty()) {
    const auto state = call["__VIEWSTATE"];
    const auto [page, author] = cut(state, '|');
    asked = {{"author", std::string(author)}, {"page", std::to_string(to_number<int>(page).value_or(0) + 1)}};
  }
  if (quirk == "scripted" || quirk == "virtual") {
    for (const auto body = nlohmann::json::parse(call.body); const auto& [name, value] : body.items()) {
      asked[name] = value.is_string() ? value.get<std::string>() : value.dump();
    }
  }
  return asked;
}

bool matches(const Book& book, std::map<std::string, std::string> asked) {
  const std::map<std::string, int> bands{{"b1", 1500}, {"b2", 3000}, {"b3", 6000}};
  return contains(to_lower(book.title), to_lower(asked["title"])) &&
         contains(to_lower(book.author), to_lower(asked["author"])) && contains(book.isbn, asked["isbn"]) &&
         contains(to_lower(book.title + ' ' + book.author + ' ' + book.isbn), to_lower(asked["words"])) &&
         (!bands.contains(asked["band"]) || book.cents < bands.at(asked["band"]));
}

const std::string scripted_form = R"(<meta name=csrf content=TOKEN><div id=shop></div><ul id=list></ul><script>
  const root = shop.attachShadow({mode: "open"});
  root.innerHTML = "<form><p>Title <input id=t><p>Author <input id=a><p>ISBN <input id=i><p><button>Search books</button></form>";
  root.querySelector("form").onsubmit = async (event) => {
    event.preventDefault();
    const [title, author, isbn] = [...root.querySelectorAll("input")].map((box) => box.value);
    const reply = await fetch("/s", {method: "POST", body: JSON.stringify({title, author, isbn, page: 1}),
      headers: {"Content-Type": "application/json", "X-Csrf": document.querySelector("meta[name=csrf]").content}});
    const {items, total} = await reply.json();
    const row = (b) => `<li style="height:150px"><h3><a href="/book/${b.ref}">${b.name}</a></h3><p class=author>by ${b.writer}</p>
      <p>Published ${b.year}, ISBN ${b.ean}</p><p class=price>$${(b.cents / 100).toFixed(2)}</p>`;
    DRAW
  }</script>)";

}  // namespace

unsigned sites_seed() {
  const char* seed = std::getenv("SITES_SEED");
  return to_number<unsigned>(seed ? seed : "").value_or(7);
}

Bookshops::Bookshops(unsigned seed)
    : common_author(surnames[seed % surnames.size()]),
      seed_(seed),
      server([this](const Call& call) { return serve(call); }) {
  std::mt19937 chance(seed);
  const auto any = [&](std::string_view list) {
    const auto words = split(list, " ");
    return std::string(words[chance() % words.size()]);
  };
  std::set<std::string> titles;
  while (books.size() < 400) {
    const auto title = fmt::format("The {} {} of {}", any("Silent Broken Golden Last Hidden Winter Distant Burning"),
                                   any("River Garden House Letter Island Clock Road Orchard"),
                                   any("Venice Prague Lisbon Cairo Oslo Quito Kyoto Dublin Naples"));
    const auto author = books.size() % 20 == 0
                            ? chinese_author
                            : any("Ada Ben Cleo Dev Eva Finn") + ' ' + surnames[chance() % surnames.size()];
    const auto cents =
        static_cast<int>(books.size() % 9 == 0 ? 100'000 + chance() % 3000 * 100 : 300 + chance() % 5000);
    if (titles.insert(title).second) {
      books.push_back({isbn_of(static_cast<long>(chance() % 900'000'000)), title, author,
                       1950 + static_cast<int>(chance() % 75), cents});
    }
  }
}

std::vector<Book> Bookshops::stock_of(const std::string& quirk) const {
  auto stock = books;
  std::erase_if(stock, [&](const Book& book) { return stable_hash(book.isbn + quirk, seed_) % 97 < 20; });
  return stock;
}

std::vector<Call> Bookshops::calls_to(const std::string& quirk) const {
  auto calls = server.log();
  std::erase_if(calls, [&](const Call& call) { return call.host != quirk + ".localhost"; });
  return calls;
}

Served Bookshops::serve(const Call& call) {
  const std::lock_guard lock(mutex_);
  const std::string quirk(cut(call.host, '.').first);
  const auto cookies = header(call.headers, "Cookie");
  if (call.path == "/robots.txt") {
    return {quirk == "slow"         ? "User-agent: *\nCrawl-delay: 0.2\n"
            : quirk == "forbidding" ? "User-agent: *\nDisallow: /s\n"
                                    : "",
            200, "text/plain"};
  }
  if (quirk == "members" && (!contains(cookies, "member=7") || header(call.headers, "X-Key") != "k")) {
    return {
        "<h1>Please sign in</h1><form method=post><input name=user><input type=password name=word><button>Sign "
        "in</button></form>"};
  }
  if (call.path == "/agree") {
    return {"", call["read"] == "on" ? 303 : 400, "text/html", {{"Location", "/"}, {"Set-Cookie", "agreed=1"}}};
  }
  if (quirk == "terms" && call.path != "/" && !contains(cookies, "agreed")) {
    return {page_of(
        "<h1>Terms of use</h1><p>Our prices are for private study.<form action=/agree method=post><label><input "
        "type=checkbox name=read> I have read the terms</label><button>I agree</button></form>")};
  }
  if (call.path.starts_with("/book/")) {
    const auto book =
        *std::ranges::find_if(books, [&](const Book& own) { return own.isbn.ends_with(call.path.substr(6)); });
    return {
        page_of(fmt::format("<main><h1>{}</h1><p>by {}</p><dl><dt>Year<dd>{}<dt>ISBN<dd>{}</dl><p "
                            "class=price>{}</p></main><section><h2>Readers took these home too</h2>{}</section>",
                            book.title, book.author, book.year, book.isbn, price_of(quirk, book),
                            list_of("", std::span(books).subspan(1, 6), "")))};
  }
  auto served = call.path == "/" ? serve_form(quirk) : call.path == "/s" ? serve_results(quirk, call) : Served{"", 404};
  if (quirk == "gbk") served = {encode(served.body, "GBK"), served.status, "text/html; charset=gb2312"};
  return served;
}

Served Bookshops::serve_form(const std::string& quirk) {
  const auto token = *tokens_.insert(fmt::format("token{}", ++serial_)).first;
  std::string form = form_of("action=/s");
  if (quirk == "postback") {
    form = form_of("action=/s method=post",
                   "<input type=hidden name=__VIEWSTATE value=0><input type=hidden name=__EVENTTARGET><input "
                   "type=submit value=Search>");
  }
  if (quirk == "tokens") {
    form = form_of("action=/s method=post",
                   "<input type=hidden name=csrf value=" + token + "><button>Search books</button>");
  }
  if (quirk == "posts") form = form_of("action=/s method=post");
  if (quirk == "buttons") {
    form = form_of("action='/gone?x=1' id=f", "<input type=hidden name=trap value=1 disabled>") +
           "<input type=image name=go form=f formaction=/s alt=Search>";
  }
  if (quirk == "late") return {"<html><body>" + page_of("<h1>Books</h1>") + "</body></html>" + form};
  if (quirk == "keywords" || quirk == "terse") {
    form =
        "<h1>Find books by title, author or ISBN</h1><form action=/s>Keywords <input name=words><button>Search "
        "books</button></form>";
  }
  if (quirk == "deleting") {
    form +=
        "<form action=/contact method=post>Name <input name=n> Email <input type=email name=e><textarea "
        "name=m></textarea><button>Send</button></form>";
  }
  if (quirk == "selector") {
    form =
        "<form action=/s>Search by <select name=by><option value=f2>Title<option value=f7>Author<option "
        "value=f9>ISBN</select> <input name=q>"
        "<p>Price <select name=band><option value=b0>Any price<option value=b1>Under $15<option value=b2>Under "
        "$30<option value=b3>Under $60</select><p><button>Search books</button></form>";
  }
  if (quirk == "scripted" || quirk == "virtual") {
    const auto* draw =
        quirk == "scripted"
            ? "list.innerHTML = total ? `<p>${total} results</p>` + items.map(row).join('') : 'No results';"
            : R"(
      const all = JSON.parse(decodeURIComponent(items));
      list.style = "height:500px;overflow:auto";
      list.innerHTML = `<div style="height:${all.length * 150}px;position:relative"><div style="position:absolute"></div></div>`;
      (list.onscroll = () => {
        const first = Math.floor(list.scrollTop / 150), shown = list.firstChild.firstChild;
        shown.style.top = first * 150 + "px";
        shown.innerHTML = all.slice(first, first + 6).map(row).join("");
      })();)";
    form = replace_all(replace_all(scripted_form, "DRAW", draw), "TOKEN", token);
  }
  return {page_of(quirk == "changing" && faults.contains("renamed") ? replace_all(form, "name=author", "name=writer")
                                                                    : form)};
}

Served Bookshops::serve_results(const std::string& quirk, const Call& call) {
  const auto has = [&](const char* fault) { return quirk == "changing" && faults.contains(fault); };
  auto asked = asked_in(quirk, call);
  if (has("renamed")) asked["author"] = asked["writer"];
  if (quirk == "ignoring") asked = {};
  if (quirk == "down" || has("down")) return {"Service unavailable", 500};
  if (quirk == "guarded") return {"<title>Just a moment...</title>Checking your browser. Please complete the CAPTCHA."};
  if (quirk == "busy" && tokens_.insert("waited").second) return {"", 429, "text/html", {{"Retry-After", "1"}}};
  if (quirk == "tokens" && call.method == "POST" && tokens_.erase(call["csrf"]) == 0) return {page_of("No results.")};
  if (quirk == "scripted" && !tokens_.contains(std::string(header(call.headers, "X-Csrf")))) {
    return {"{}", 403, "application/json"};
  }
  if (quirk == "buttons" && asked["page"].empty() &&
      (!asked.contains("go.x") || asked.contains("trap") || asked.contains("x"))) {
    return {"", 400};
  }
  auto hits = stock_of(quirk);
  std::erase_if(hits, [&](const Book& book) { return !matches(book, asked) || has("deaf"); });
  const int total = static_cast<int>(hits.size());
  const int pages = (std::min(total, quirk == "capped" ? 20 : total) + page_size - 1) / page_size;
  int page = to_number<int>(asked["page"]).value_or(1);
  if (page > pages && quirk == "repeating") page = pages;
  const auto shown = page > pages ? std::span<Book>()
                                  : std::span(hits).subspan(static_cast<std::size_t>(page - 1) * page_size,
                                                            std::min(page_size, total - (page - 1) * page_size));
  if (quirk == "scripted" || quirk == "virtual") {
    auto items = nlohmann::json::array();
    for (const auto& book : quirk == "virtual" ? std::span(hits) : shown) {
      items.push_back({{"ref", book.isbn.substr(5)},
                       {"name", book.title},
                       {"writer", book.author},
                       {"year", book.year},
                       {"ean", book.isbn},
                       {"cents", book.cents}});
    }
    return {nlohmann::json{{"total", total},
                           {"items", quirk == "virtual" ? nlohmann::json(encode_component(items.dump())) : items}}
                .dump(),
            200, "application/json"};
  }
  if (shown.empty()) {
    return {page_of("<p>No results.</p><h2>Bestsellers</h2>" + list_of("", std::span(books).first(3), ""))};
  }
  if (quirk == "keywords" && total == 1) {
    return {"", 302, "text/html", {{"Location", "/book/" + hits.front().isbn.substr(5)}}};
  }
  std::string query, hidden;
  for (const auto& [name, value] : call.parameters) {
    if (name != "page" && name != "csrf") query += name + '=' + encode_component(value) + '&';
    if (name != "page") hidden += fmt::format("<input type=hidden name={} value='{}'>", name, value);
  }
  auto pager = fmt::format("<a href='/s?{}page={}'>Next</a>", query, page + 1);
  if (quirk == "posts") {
    pager =
        fmt::format("<form action=/s method=post>{}<button name=page value={}>Next</button></form>", hidden, page + 1);
  }
  if (quirk == "postback") {
    pager = fmt::format(
        "<form action=/s method=post><input type=hidden name=__VIEWSTATE value='{}|{}'><input type=hidden "
        "name=__EVENTTARGET>"
        R"re(<a href="javascript:__doPostBack('grid','Page$Next')">Next</a></form>)re",
        page, asked["author"]);
  }
  const auto count = quirk == "repeating" ? "" : fmt::format("<p>{} results</p>", total);
  return {page_of(count + list_of(has("moved") ? "posts" : quirk, shown, std::to_string(++serial_)) +
                  (page < pages || quirk == "repeating" ? pager : ""))};
}

}  // namespace trawl
