#include <atomic>

#include "app/demo/practice_site.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

Served results(std::string_view site, const Trip& trip, std::string_view list) {
  if (!trip.is_valid()) {
    return {html_page(site, "<p>That search is not valid. Please enter two airports and a date.</p>")};
  }
  return {html_page(site, fmt::format("<h1>{} to {}, {}</h1>\n{}", trip.from->city, trip.to->city,
                                      format_date(trip.date, "D MMM YYYY"),
                                      list.empty() ? "<p>Sorry, no flights match your search.</p>" : list))};
}

std::string wrapped(std::string_view before, const std::string& rows, std::string_view after) {
  return rows.empty() ? "" : fmt::format("{}\n{}{}", before, rows, after);
}

constexpr std::string_view plain_form = R"(<form action="/search">
  <label>From <input name="from" placeholder="City or airport"></label>
  <label>To <input name="to" placeholder="City or airport"></label>
  <label>Depart <input type="date" name="date"></label>
  <label>Passengers <select name="pax"><option>1<option>2<option>3<option>4</select></label>
  <button>Search flights</button></form>)";

PracticeSite skyhop() {
  const auto search = [](const Call& call) {
    const Trip trip{find_airport(call["from"]), find_airport(call["to"]), date_written(call["date"], iso_format)};
    const auto rows = each(fares_of("skyhop", trip), [](const Fare& fare) {
      return fmt::format("<tr><td>{}{}<td>{}<td>{}<td>{}<td>{}<td>{}<td>{}.00", fare.carrier, fare.number, fare.airline,
                         clock_24(fare.departs), clock_24(fare.arrives), fare.aircraft, fare.stops, fare.dollars);
    });
    return results("SkyHop", trip,
                   wrapped("<table><tr><th>Flight<th>Airline<th>Departs<th>Arrives<th>Aircraft<th>Stops<th>Fare (USD)",
                           rows, "</table>"));
  };
  const auto home = fixed_page("SkyHop: cheap flights and airline tickets", fmt::format(R"(
    <form action="/login" method="post"><input name="username" placeholder="Username">
      <input type="password" name="password"><button>Log in</button></form>
    <h1>Where to?</h1>{}
    <form action="/newsletter" method="post"><label>Get our newsletter <input type="email" name="email"></label>
      <button>Subscribe</button></form><a href="/logout">Log out</a>)",
                                                                                        plain_form));
  return {"skyhop", "GET, and a table with headings", "/", {{"/", home}, {"/search", search}}};
}

PracticeSite bluefinch() {
  const auto form = [](const Call&) {
    static std::atomic<int> visitors = 0;
    const int visitor = ++visitors;
    const auto airports = airport_options([](const Airport& airport, std::size_t index) {
      return fmt::format("<option value=\"{}\">{} ({})</option>", 700 + index, airport.city, airport.code);
    });
    std::string months;
    for (int month = 1; month <= 12; ++month) {
      months += fmt::format("<option value=\"{}\">{}</option>", month - 1, month_name(month));
    }
    return Served{.body = html_page("Book a flight with Bluefinch",
                                    fmt::format(R"(<h1>Book a flight</h1>
      <form action="/availability" method="post"><input type="hidden" name="token" value="t{}">
      <div><span>Leaving from:</span> <select name="o"><option value="">Choose</option>{}</select></div>
      <div><span>Going to:</span> <select name="d"><option value="">Choose</option>{}</select></div>
      <div><span>Departure date:</span> <select name="dd">{}</select> <select name="dm">{}</select> <select name="dy">{}</select></div>
      <div><span>Cabin:</span> <select name="c"><option value="Y">Coach<option value="J">Business</select></div>
      <input type="submit" value="Find flights"></form>)",
                                                visitor * 7, airports, airports, number_options(1, 31), months,
                                                number_options(today().year, today().year + 2))),
                  .headers = {{"Set-Cookie", fmt::format("visitor={}; Path=/; HttpOnly", visitor)}}};
  };
  const auto search = [](const Call& call) {
    const auto number = [&](const char* name) { return to_number<int>(call[name]).value_or(0); };
    const auto visitor = to_number<int>(cut(header(call.headers, "Cookie"), '=').second);
    if (call.method != "POST" || !visitor || call["token"] != fmt::format("t{}", *visitor * 7L)) {
      return Served{html_page("Bluefinch", "<p>Your session has expired.</p>")};
    }
    const auto airport = [&](const char* name) {
      const auto index = static_cast<std::size_t>(number(name)) - 700;
      return index < practice_airports().size() ? &practice_airports()[index] : nullptr;
    };
    const Trip trip{airport("o"), airport("d"), {number("dy"), number("dm") + 1, number("dd")}};
    const bool business = call["c"] == "J";
    return results("Bluefinch", trip, each(fares_of("bluefinch", trip), [&](const Fare& fare) {
                     const int dollars = fare.dollars * (business ? 3 : 1);
                     return fmt::format(R"(<div class="card"><div><b>{}</b> <span>{} {}</span></div>
        <div><span>{}</span><span>{}</span> → <span>{}</span><span>{}</span></div><div>{} · {}</div>
        <div><del>${}</del> <strong>${}</strong></div></div>)",
                                        fare.airline, fare.carrier, fare.number, clock_12(fare.departs),
                                        trip.from->code, clock_12(fare.arrives), trip.to->code,
                                        fare.stops ? "1 stop" : "Nonstop", business ? "Business" : "Coach",
                                        dollars + 60, dollars);
                   }));
  };
  const auto home =
      fixed_page("Bluefinch: low airfares", R"(<h1>Bluefinch</h1><p>Flights from Boston to Los Angeles.</p>
    <a href="/about">About us</a> <a href="/book">Book a flight</a>)");
  return {"bluefinch",
          "POST with a token and a cookie; a date in three selects",
          "/book",
          {{"/", home}, {"/book", form}, {"/availability", search}}};
}

PracticeSite zipjet() {
  const Served script{R"(
    const app = document.getElementById("app");
    app.innerHTML = `<form><label for="a">Origin</label><input id="a"><label for="b">Destination</label><input id="b">
      <label for="c">Travel date</label><input id="c" type="date"><button>Search</button></form><ul></ul>`;
    const trip = {};
    app.addEventListener("input", (event) => (trip[event.target.id] = event.target.value));
    app.addEventListener("submit", async (event) => {
      event.preventDefault();
      const fares = await (await fetch("/api/fares?" + new URLSearchParams(trip))).json();
      app.querySelector("ul").innerHTML = fares.map((fare) =>
        `<li><b>${fare.code}</b> ${trip.a} ${fare.out} – ${trip.b} ${fare.in} <i>USD ${fare.cents / 100}</i></li>`
      ).join("") || "<li>No flights found.</li>";
    });)",
                      200, "text/javascript"};
  const auto api = [](const Call& call) {
    std::vector<std::string> fares;
    for (const auto& fare :
         fares_of("zipjet", {find_airport(call["a"]), find_airport(call["b"]), date_written(call["c"], iso_format)})) {
      fares.push_back(fmt::format(R"({{"code":"{}{}","out":"{}","in":"{}","cents":{}00}})", fare.carrier, fare.number,
                                  clock_24(fare.departs), clock_24(fare.arrives), fare.dollars));
    }
    return Served{'[' + join(fares, ",") + ']', 200, "application/json"};
  };
  const auto home = fixed_page("ZipJet flights", R"(<div id="app"></div><script src="/app.js"></script>)");
  return {"zipjet",
          "a script builds the form and fetches the results",
          "/",
          {{"/", home}, {"/app.js", fixed(script)}, {"/api/fares", api}}};
}

PracticeSite larkspur() {
  const auto form = fixed_page("Larkspur: compare airfares", R"(<form action="/r">
    <p><input type="radio" name="k" value="2" checked> Round trip <input type="radio" name="k" value="1"> One way</p>
    <p>Departure city <input name="q1"></p><p>Arrival city <input name="q2"></p>
    <p>Leave <input name="q3" placeholder="mm/dd/yyyy"></p><p>Return <input name="q4" placeholder="mm/dd/yyyy"></p>
    <input type="submit" value="Compare fares"></form>)");
  const auto search = [](const Call& call) {
    constexpr std::size_t page_size = 3;
    if (call["k"] != "1" && call["q4"].empty()) {
      return Served{html_page("Larkspur", "<p>A return date is required.</p>")};
    }
    const Trip trip{find_airport(call["q1"]), find_airport(call["q2"]), date_written(call["q3"], "MM/DD/YYYY")};
    const auto fares = fares_of("larkspur", trip);
    const auto start = std::min(to_number<std::size_t>(call["start"]).value_or(0), fares.size());
    const auto end = std::min(start + page_size, fares.size());
    const auto items = each(std::span(fares).subspan(start, end - start), [](const Fare& fare) {
      return fmt::format(
          "<li><h3>{} flight {}</h3><p>Departs {}, arrives {}, {}</p><p>Bags from $35</p><p>${}</p></li>", fare.airline,
          fare.number, clock_12(fare.departs), clock_12(fare.arrives), fare.stops ? "1 stop" : "direct", fare.dollars);
    });
    const auto next = end == fares.size()
                          ? ""
                          : fmt::format(R"(<a href="/r?k=1&amp;q1={}&amp;q2={}&amp;q3={}&amp;start={}">Next ›</a>)",
                                        trip.from->code, trip.to->code, format_date(trip.date, "MM/DD/YYYY"), end);
    return results(
        "Larkspur", trip,
        wrapped(fmt::format("<p>Showing {}–{} of {}</p><ol>", start + 1, end, fares.size()), items, "</ol>" + next));
  };
  return {
      "larkspur",
      "no hint in its name, a form two clicks deep, and paging",
      "/p/7",
      {{"/",
        fixed_page(
            "Larkspur",
            R"(<h1>Larkspur</h1><p>Holidays and cheap airfares since the propeller.</p><a href="/p/2">Plan a holiday</a>)")},
       {"/p/2", fixed_page("Larkspur: getting there", R"(<h1>Getting there</h1><a href="/p/7">By air</a>)")},
       {"/p/7", form},
       {"/r", search}}};
}

PracticeSite oldtown() {
  const auto home =
      fixed({encode(html_page("Oldtown Travel – airline tickets", R"(<table><form action="/cgi/avail" method="post">
    <tr><td>Flying from</td><td>Flying to</td><td>Date (DD/MM/YYYY)</td></tr>
    <tr><td><input name="F1"></td><td><input name="F2"></td><td><input name="F3"></td>
    <td><input type="image" name="go" src="/go.gif" alt="Search"></td></tr></form></table>)",
                              "en-GB"),
                    "windows-1252"),
             200, "text/html; charset=iso-8859-1"});
  const auto submit = [](const Call& call) {
    const Trip trip{find_airport(call["F1"]), find_airport(call["F2"]), date_written(call["F3"], "DD/MM/YYYY")};
    if (call["go.x"].empty() || !trip.is_valid()) return results("Oldtown", {}, "");
    return Served{.status = 303,
                  .headers = {{"Location", fmt::format("/cgi/show?a={}&b={}&on={}", trip.from->code, trip.to->code,
                                                       format_date(trip.date))}}};
  };
  const auto show = [](const Call& call) {
    const Trip trip{find_airport(call["a"]), find_airport(call["b"]), date_written(call["on"], iso_format)};
    return results("Oldtown", trip,
                   wrapped("<table>",
                           each(fares_of("oldtown", trip),
                                [](const Fare& fare) {
                                  return fmt::format(
                                      "<tr><td><b>{} {:04}</b><td>{} - {}<tr><td><font size=1>{}</font><td>US$ {}",
                                      fare.carrier, fare.number, clock_24(fare.departs), clock_24(fare.arrives),
                                      fare.aircraft, fare.dollars);
                                }),
                           "</table>"));
  };
  return {"oldtown",
          "a form in a table, an image button, a redirect, and two rows a record",
          "/",
          {{"/", home}, {"/cgi/avail", submit}, {"/cgi/show", show}}};
}

PracticeSite fortress() {
  return {"fortress-air",
          "robots.txt forbids its search",
          "/",
          {{"/", fixed_page("Fortress Air: flights", plain_form)},
           {"/robots.txt", fixed({"User-agent: *\nDisallow: /search\n", 200, "text/plain"})}}};
}

}  // namespace

std::vector<PracticeSite> english_sites() {
  return {skyhop(), bluefinch(), zipjet(), larkspur(), oldtown(), fortress()};
}

}  // namespace trawl
