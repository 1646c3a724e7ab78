#include "ui/inspector/model/findings.h"

#include "core/check/check.h"

namespace logros::ui {

std::vector<Finding> findingsIn(const std::string& text, const Json& root) {
  const std::vector<Problem> problems = checkDefinition({text, false, &root});
  std::vector<Finding> findings;
  for (const bool errors : {true, false}) {
    for (const Problem& problem : problems) {
      if (problem.isError == errors) findings.push_back({problem, entryAt(root, problem.path)});
    }
  }
  return findings;
}

}  // namespace logros::ui
