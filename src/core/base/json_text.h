// JSON to and from text, as people write it: a byte-order mark, comments and trailing commas are accepted.
#pragma once

#include <optional>
#include <string>

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/problem.h"

namespace logros {

struct Parsed {
  Json value;
  /// With its line and column.
  std::optional<Problem> error;
};

Parsed parseJson(const std::string& text, int maxDepth = limits::kDepth);
std::string writeJson(const Json& value);

/// Why `parseJson` would refuse this text for its size, or null.
const char* oversize(std::string_view text);

}  // namespace logros
