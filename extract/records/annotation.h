#pragma once

#include <unordered_map>

#include "extract/records/matches.h"

namespace trawl {

/// Names and types the items of one page's records, by the pack's patterns and the headings of tables.
class Annotator {
 public:
  Annotator(const Document& page, const Pack& pack, std::span<const Match> matches);

  Fields fields_of(Stretch record);

 private:
  struct Heading {
    std::string text;
    std::vector<const Field*> fields;
  };
  const std::vector<Heading>& headings_of(NodeId table);
  void read_cells(NodeId row, std::vector<Match>& matches, std::string& money_heading);
  void complete_codes(Fields& fields) const;

  const Document& page_;
  const Pack& pack_;
  std::span<const Match> matches_;
  Phrases labels_;
  std::unordered_map<NodeId, std::vector<Heading>> headings_;
};

}  // namespace trawl
