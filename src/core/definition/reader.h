// Reads typed fields out of authored JSON, and says what is wrong with those that do not fit.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/problem.h"
#include "core/definition/definition.h"

namespace logros {

/// A faulty field is reported and read as its default, so one pass finds every fault. A null field counts as absent.
class Reader {
 public:
  std::vector<Problem> problems;

  bool failed() const { return failed_; }
  /// Past a thousand of a kind, problems are no longer kept.
  void report(Problem problem);
  void fail(const Json& at, const char* code, std::string cause);
  void warn(const Json& at, const char* code, std::string cause);
  void expected(const Json& found, std::string_view what);

  /// Whether this is an object. Warns of keys outside the space-separated `keys`.
  bool object(const Json& value, std::string_view keys);
  /// The list, or an empty one.
  const Json& list(const Json& value);
  /// Reads `id` and `title`, after checking the object as above.
  bool entry(const Json& value, std::string_view keys, Entry& into);

  Reference id(const Json& value);
  /// From a list or a comma-separated string, without repeats.
  std::vector<Reference> ids(const Json& value);
  Json text(const Json& value);
  std::string icon(const Json& value);
  bool flag(const Json& value, bool otherwise = false);
  double number(const Json& value, double otherwise, double least, double most);
  double integer(const Json& value, double otherwise, double least, double most);
  /// The position among the space-separated `choices`; the first if absent.
  int choice(const Json& value, std::string_view choices);

 private:
  bool failed_ = false;
  int errors_ = 0;
  int warnings_ = 0;
};

/// Whether a text can be an id: not empty, and free of control characters.
bool isId(std::string_view text);

}  // namespace logros
