#include "app/demo/practice_site.h"

namespace trawl {

std::vector<PracticeSite> decoy_sites() {
  const auto hotel = fixed_page("Skyline Hotels: rooms near the airport", R"(<h1>Skyline Hotels</h1>
    <p>Sleep well before early flights.</p><form action="/rooms">
    <label>Destination <input name="city"></label><label>Arrival <input type="date" name="in"></label>
    <label>Departure <input type="date" name="out"></label><label>Adults <select name="adults"><option>1<option>2</select></label>
    <label>Rooms <select name="rooms"><option>1<option>2</select></label><button>Search hotels</button></form>)");
  const auto rail =
      fixed_page("Ironway: train tickets", R"(<h1>Ironway rail</h1><p>Greener than flights.</p><form action="/trains">
    <label>From <input name="from" placeholder="Station"></label><label>To <input name="to" placeholder="Station"></label>
    <label>Depart <input type="date" name="date"></label><button>Find trains</button></form>)");
  const auto blog = fixed_page("Window Seat, a blog about flights", R"(<h1>Window Seat</h1>
    <form action="/"><input type="search" name="s" placeholder="Search the blog"><button>Search</button></form>
    <p>How to find cheap airfares, and what airline tickets really cost.</p><h2>Leave a comment</h2>
    <form action="/comment" method="post"><label>Name <input name="author"></label><label>Email <input name="email"></label>
    <textarea name="comment"></textarea><button>Post comment</button></form>)");
  const auto alerts = fixed_page("FareBell: alerts for cheap flights", R"(<h1>Never miss cheap airfares</h1>
    <form action="/alerts" method="post"><label>From <input name="origin"></label><label>To <input name="destination"></label>
    <label>Depart <input type="date" name="date"></label><label>Email <input type="email" name="email"></label>
    <button>Create alert</button></form>)");
  return {{"skyline-hotels",
           "a decoy: a hotel search",
           "",
           {{"/", hotel}, {"/rooms", fixed_page("Skyline Hotels", "<p>No rooms are free on those dates.</p>")}}},
          {"ironway", "a decoy: a train search", "", {{"/", rail}}},
          {"window-seat", "a decoy: a blog with a search box and comments", "", {{"/", blog}}},
          {"farebell", "a decoy: a flight form that subscribes you", "", {{"/", alerts}}}};
}

}  // namespace trawl
