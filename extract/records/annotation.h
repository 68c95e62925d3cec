#pragma once

#include "extract/records/headings.h"
#include "extract/records/matches.h"

namespace trawl {

/// Names and types the items of one page's records, by the pack's patterns and by headings and captions.
class Annotator {
 public:
  Annotator(const Document& page, const Pack& pack, std::span<const Match> matches,
            const std::vector<Stretch>& records);

  /// One record, or one for each variant that it prices.
  std::vector<Record> annotate(Stretch stretch);

  /// For a record whose amount came from elsewhere.
  void add_currency(Record& record) const;

 private:
  std::vector<const Field*> fields_labelled(std::string_view text, bool at_end) const;
  void read_cells(Stretch record, std::vector<Match>& matches);
  void heed_captions(std::vector<Match>& matches) const;
  void complete_codes(Fields& fields) const;
  const Section& section_under(NodeId heading);
  std::string currency_of(const Match& amount, const Record& record) const;

  const Document& page_;
  const Pack& pack_;
  std::span<const Match> matches_;
  Headings headings_;
  Phrases labels_;
  std::string stated_currency_;
  std::unordered_map<NodeId, Section> sections_;
};

}  // namespace trawl
