#include "core/base/problem.h"

#include <algorithm>

#include "core/base/number.h"
#include "core/base/order.h"
#include "core/base/text.h"

namespace logros {
namespace {

void findPath(Problem& problem, const Json& root) {
  for (const Json* at = &root;;) {
    const Json* next = std::upper_bound(at->begin(), at->end(), problem.offset,
                                        [](std::uint32_t offset, const Json& item) { return offset < item.offset(); });
    if (next == at->begin()) return;
    --next;
    problem.path += at->isArray() ? concat({"[", numberText(static_cast<double>(next - at->begin())), "]"})
                                  : concat({at == &root ? "" : ".", next->key()});
    at = next;
    if ((*at)["id"].isString()) problem.owner = (*at)["id"].string();
  }
}

}  // namespace

Problem Problem::error(const char* code, std::string cause, std::uint32_t offset) {
  return {true, code, std::move(cause), offset};
}

Problem Problem::warning(const char* code, std::string cause, std::uint32_t offset) {
  return {false, code, std::move(cause), offset};
}

std::string Problem::message() const {
  std::string place = path;
  if (!owner.empty()) place += concat({" (", quote(owner), ")"});
  if (line > 0) {
    place = concat({"line ", numberText(line), ", column ", numberText(column), place.empty() ? "" : ", ", place});
  }
  return concat({place, place.empty() ? "" : ": ", cause});
}

Report reportOf(const Problem& problem) {
  Report report{problem.isError ? Severity::Error : Severity::Warning,
                problem.code,
                problem.message(),
                problem.cause,
                problem.path,
                problem.ids};
  if (problem.line > 0) {
    report.line = problem.line;
    report.column = problem.column;
  }
  return report;
}

std::vector<Report> reportsOf(std::span<const Problem> problems) {
  std::vector<Report> reports;
  for (const Problem& problem : problems) reports.push_back(reportOf(problem));
  return reports;
}

void locate(std::span<Problem> problems, const Json& root, std::string_view text) {
  std::vector<double> offsets;
  for (const Problem& problem : problems) offsets.push_back(problem.offset);
  std::size_t at = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  for (const std::uint32_t index : sortedOrder(offsets)) {
    Problem& problem = problems[index];
    if (problem.offset == Problem::kNowhere) return;
    findPath(problem, root);
    if (text.empty()) continue;
    for (; at < problem.offset && at < text.size(); ++at) {
      if (text[at] == '\n') {
        ++line;
        column = 1;
      } else if ((text[at] & 0xC0) != 0x80) {
        ++column;
      }
    }
    problem.line = line;
    problem.column = column;
  }
}

}  // namespace logros
