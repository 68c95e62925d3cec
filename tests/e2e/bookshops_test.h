#pragma once

#include "tests/support/bookshops.h"
#include "tests/support/trawl_test.h"

namespace trawl {

class BookshopsTest : public TrawlTest {
 protected:
  using Prices = std::map<std::string, double>;  ///< By ISBN.

  Finished run(Words words) const {
    words.insert(words.end(),
                 {"--domain", "books", "--allow-private", "--only-hosts", "*.localhost", "--delay", "0", "--json"});
    return trawl(std::move(words));
  }

  void add(const Words& quirks, Words words = {"--render", "never"}) const {
    words.insert(words.begin(), {"sources", "add"});
    for (const auto& quirk : quirks) words.push_back(shops.url(quirk));
    const auto added = run(words);
    ASSERT_EQ(added.status, 0) << added.err;
  }

  Json source_in(const Finished& finished, const std::string& quirk) const {
    for (auto& line : lines_of(finished, "source")) {
      if (line.at("url") == shops.url(quirk)) return line;
    }
    return {{"outcome", "no line: " + finished.err}};
  }

  Prices offers_in(const Finished& finished, const std::string& quirk) const {
    Prices offers;
    for (const auto& record : lines_of(finished, "record")) {
      for (const auto& offer : record.at("sources")) {
        if (offer.at("url") == shops.url(quirk)) {
          offers[offer.at("fields").value("isbn", "none")] = offer.at("fields").value("price", 0.0);
        }
      }
    }
    return offers;
  }

  Prices stocked(const std::string& quirk, const std::string& author, int most_cents = INT_MAX) const {
    Prices offers;
    for (const auto& book : shops.stock_of(quirk)) {
      if (contains(book.author, author) && book.cents <= most_cents) offers[book.isbn] = book.cents / 100.0;
    }
    return offers;
  }

  std::string read(const std::string& name) const { return read_file(folder.path() / name); }
  void write(const std::string& name, const std::string& content) const { write_file(folder.path() / name, content); }

  Bookshops shops{sites_seed()};
  const std::string by_author = "author=" + shops.common_author;
};

}  // namespace trawl
