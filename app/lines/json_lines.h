#pragma once

#include <optional>
#include <string>

#include "core/store/job_rows.h"
#include "core/store/source_rows.h"

/// The lines that `--json` writes of pages, sources and jobs, each with its newline. docs/commands.md lists the keys.
namespace trawl {

struct Coverage;
struct Explanation;
struct Figure;
struct Interface;
struct KnownSite;
struct MediatedAttribute;
struct RefreshedSource;
struct WalkedPage;
struct Source;
struct WordScore;

std::string verdict_line(const std::string& input, const Interface& interface, const Explanation* explanation);
std::string schema_line(const std::string& input, const Interface& interface);
std::string json_schema_line(const std::string& input, const Interface& interface);
std::string refreshed_line(const RefreshedSource& refreshed);
std::string domain_line(const std::string& input, const Interface& interface, const std::string& domain, double score);
std::string result_page_line(const std::string& input, const WalkedPage& page);
std::string interface_line(const SourceRow& source);
std::string exported_source_line(const SourceRow& row, const Source& source);
/// The form and status that such a line gives; for anything else, no form and `enabled`.
std::pair<std::optional<int>, SourceStatus> read_exported(std::string_view line);
std::string words_line(const std::string& engine, const WordScore& score);
std::string coverage_line(const std::string& domain, const Coverage& coverage, const std::vector<KnownSite>& known);
std::string mediated_attribute_line(const MediatedAttribute& attribute);
std::string job_line(const JobRow& job);
std::string figure_line(const Figure& figure);

}  // namespace trawl
