// What is wrong with some input, and where.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/json.h"

namespace logros {

struct Problem {
  static constexpr std::uint32_t kNowhere = ~std::uint32_t{0};

  bool isError = false;
  /// Stable, for programs: "syntax", "type", "cycle"…
  const char* code = "";
  std::string cause;
  /// Bytes into the text. `locate` turns it into the fields below.
  std::uint32_t offset = kNowhere;
  std::vector<std::string> ids;
  std::string path;
  /// The id of the innermost entry round the place.
  std::string owner;
  /// From 1, in characters. 0 when the input was not text.
  std::uint32_t line = 0;
  std::uint32_t column = 0;

  static Problem error(const char* code, std::string cause, std::uint32_t offset = kNowhere);
  static Problem warning(const char* code, std::string cause, std::uint32_t offset = kNowhere);

  /// The place, then the cause.
  std::string message() const;
  Json toJson() const;
};

/// Fills in each problem's path from `root` and, unless `text` is empty, its line and column.
void locate(std::span<Problem> problems, const Json& root, std::string_view text);

}  // namespace logros
