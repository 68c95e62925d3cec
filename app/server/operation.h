#pragma once

#include <map>

#include "app/server/child.h"
#include "core/base/error.h"
#include "core/net/http.h"
#include "core/store/account_rows.h"

/// The one table of what programs and pages can ask. HTTP's routes, the OpenAPI document and MCP's tools are made from
/// it.
namespace trawl {

class Service;
struct Pack;

/// An `Error` with its HTTP status.
class Refused : public Error {
 public:
  Refused(int own_status, std::string_view message) : Error("{}", message), status(own_status) {}
  int status;
};

struct Parameter {
  enum class Kind : std::uint8_t { text, integer, number, boolean, date, texts, integers };

  std::string name;
  Kind kind = Kind::text;
  std::string description;
  bool is_required = false;
  std::vector<std::string> choices;
};

struct Invocation {
  std::map<std::string, std::vector<std::string>> values;
  UserRow caller;       ///< It has no name while the store has no users.
  std::string token;    ///< The digest of the caller's.
  std::string address;  ///< The caller's.
  bool is_secure = false, takes_streams = true;

  /// "" or empty if it is absent.
  std::string text(const std::string& name) const;
  std::vector<std::string> texts(const std::string& name) const;

  /// Throws if it is outside its range.
  long integer(const std::string& name, long fallback = 0, long least = 0, long most = LONG_MAX / 4) const;
};

struct Delivery {
  std::string body;
  Headers headers;
  std::function<void(const Emit&)> stream;  ///< If set, it is called in the place of a body.
};

struct Operation {
  /// What it answers with. A page is `{total, offset, items}`, and lines are JSON Lines.
  enum class Form : std::uint8_t { object, page, lines, png, jpeg, csv };

  std::string name, method;
  std::string path;  ///< With `{name}` for a parameter.
  Rank rank = Rank::administrator;
  std::string summary;
  std::vector<Parameter> parameters;
  std::function<Delivery(Service&, const Invocation&)> run;
  Form form = Form::object;
  bool is_tool = false;
  const Pack* pack = nullptr;  ///< That of its records, if it gives any.

  std::string media_type() const;
};

using Operations = std::vector<Operation>;

Operations account_operations();
Operations query_operations(Service& service);
Operations source_operations(const Service& service);
Operations job_operations(const Service& service);
Operations page_operations();

/// Drops blank values, and throws a `UsageError` for an unknown parameter, a missing one, or a value of the wrong kind.
void check_values(const Operation& operation, Invocation& call);

/// Adds the members of a JSON object, but for those that `call` has.
void add_json_values(std::string_view json, Invocation& call);

std::string openapi_document(const Operations& operations);

/// A JSON Schema of all its parameters as one object.
std::string input_schema(const Operation& operation);

}  // namespace trawl
