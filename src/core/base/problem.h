// What is wrong with some input, and where.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/json.h"
#include "core/base/words.h"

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
};

enum class Severity : std::uint8_t { Error, Warning };
inline constexpr Word<Severity> kSeverities[] = {{Severity::Error, "error"}, {Severity::Warning, "warning"}};
constexpr Words<Severity> wordsOf(Severity) { return kSeverities; }

/// A problem as a game is told of it.
struct Report {
  Severity severity = Severity::Warning;
  std::string code;
  std::string message;
  std::string cause;
  std::string path;
  std::vector<std::string> ids;
  std::optional<std::uint32_t> line;
  std::optional<std::uint32_t> column;

  static constexpr const char* kName = "Problem";
  static constexpr void fields(auto& field) {
    field("severity", &Report::severity);
    field("code", &Report::code, R"(Stable, for programs: "syntax", "type", "cycle", "unknown-id"…)");
    field("message", &Report::message, "The place, then the cause.");
    field("cause", &Report::cause);
    field("path", &Report::path, "Such as `trees[0].nodes[3].requires[1]`.");
    field("ids", &Report::ids);
    field("line", &Report::line, "From 1. Only for input given as text.", {.omitted = true});
    field("column", &Report::column, "", {.omitted = true});
  }
};

Report reportOf(const Problem& problem);
std::vector<Report> reportsOf(std::span<const Problem> problems);

/// Fills in each problem's path from `root` and, unless `text` is empty, its line and column.
void locate(std::span<Problem> problems, const Json& root, std::string_view text);

}  // namespace logros
