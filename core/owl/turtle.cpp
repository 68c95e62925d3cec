#include <serd/serd.h>

#include <array>
#include <cstdio>

#include "core/base/error.h"
#include "core/base/handle.h"
#include "core/owl/graph.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

const std::uint8_t* bytes_of(const std::string& text) { return reinterpret_cast<const std::uint8_t*>(text.c_str()); }
std::string text_of(const SerdNode& node) {
  return node.buf ? std::string(reinterpret_cast<const char*>(node.buf), node.n_bytes) : "";
}

struct Reading {
  Handle<SerdEnv, serd_env_free> names{serd_env_new(nullptr)};
  Triples triples;
  std::string problem;

  std::string expand(const SerdNode& node) {
    if (node.type == SERD_LITERAL) return text_of(node);
    if (node.type == SERD_BLANK) return "_:" + text_of(node);
    SerdNode whole = serd_env_expand_node(names.get(), &node);
    const auto text = text_of(whole);
    serd_node_free(&whole);
    if (text.empty() && node.type == SERD_CURIE && problem.empty()) {
      problem = fmt::format(" the prefix of {} is not declared", text_of(node));
    }
    return text.empty() ? text_of(node) : text;
  }
};

Reading& reading_of(void* handle) { return *static_cast<Reading*>(handle); }

SerdStatus on_statement(void* handle, SerdStatementFlags /*flags*/, const SerdNode* /*graph*/, const SerdNode* subject,
                        const SerdNode* predicate, const SerdNode* object, const SerdNode* /*datatype*/,
                        const SerdNode* /*language*/) {
  auto& reading = reading_of(handle);
  reading.triples.push_back(
      {reading.expand(*subject), reading.expand(*predicate), reading.expand(*object), object->type == SERD_LITERAL});
  return SERD_SUCCESS;
}

SerdStatus on_error(void* handle, const SerdError* error) {
  std::array<char, 200> message{};
  std::vsnprintf(message.data(), message.size(), error->fmt,
                 *error->args);  // NOLINT(clang-analyzer-valist.Uninitialized)
  auto& problem = reading_of(handle).problem;
  if (problem.empty()) problem = fmt::format("{}: this is not valid Turtle: {}", error->line, trim(message.data()));
  return SERD_SUCCESS;
}

/// Serd reads brackets by recursion. Those in literals count too, and are mostly paired.
bool is_too_deep(std::string_view text) {
  constexpr long deepest = 1000;
  long depth = 0;
  for (const char c : text) {
    depth = std::max(0L, depth + (c == '[' || c == '(') - (c == ']' || c == ')'));
    if (depth > deepest) return true;
  }
  return false;
}

}  // namespace

Triples read_turtle(const std::string& text, const std::string& file) {
  if (is_too_deep(text)) throw Error("{}: its brackets are nested more than 1,000 deep", file);
  Reading reading;
  const Handle<SerdReader, serd_reader_free> reader(serd_reader_new(
      SERD_TURTLE, &reading, nullptr,
      [](void* handle, const SerdNode* base) { return serd_env_set_base_uri(reading_of(handle).names.get(), base); },
      [](void* handle, const SerdNode* name, const SerdNode* iri) {
        return serd_env_set_prefix(reading_of(handle).names.get(), name, iri);
      },
      on_statement, nullptr));
  serd_reader_set_strict(reader.get(), true);
  serd_reader_set_error_sink(reader.get(), on_error, &reading);
  if (serd_reader_read_string(reader.get(), bytes_of(text)) > SERD_FAILURE && reading.problem.empty()) {
    reading.problem = " this is not valid Turtle";
  }
  if (!reading.problem.empty()) throw Error("{}:{}; save it as RDF/XML or Turtle", file, reading.problem);
  return std::move(reading.triples);
}

std::string write_turtle(const Triples& triples, const Prefixes& prefixes) {
  std::string text;
  const auto append = [](const void* bytes, std::size_t count, void* out) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), count);
    return count;
  };
  const Handle<SerdEnv, serd_env_free> names(serd_env_new(nullptr));
  const auto style = static_cast<SerdStyle>(SERD_STYLE_ABBREVIATED |
                                            SERD_STYLE_CURIED);  // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange)
  const Handle<SerdWriter, serd_writer_free> writer(
      serd_writer_new(SERD_TURTLE, style, names.get(), nullptr, append, &text));
  const auto node = [](const std::string& own, bool is_literal) {
    return serd_node_from_string(is_literal ? SERD_LITERAL : SERD_URI, bytes_of(own));
  };
  for (const auto& [name, iri] : prefixes) {
    const SerdNode nodes[] = {node(name, true), node(iri, false)};
    serd_writer_set_prefix(writer.get(), &nodes[0], &nodes[1]);
  }
  for (const auto& [subject, predicate, object, is_literal] : triples) {
    const SerdNode nodes[] = {node(subject, false), node(predicate, false), node(object, is_literal)};
    serd_writer_write_statement(writer.get(), 0, nullptr, &nodes[0], &nodes[1], &nodes[2], nullptr, nullptr);
  }
  serd_writer_finish(writer.get());
  return text;
}

}  // namespace trawl
