// What the checker says, by the entry that it is about.
#pragma once

#include "core/base/problem.h"
#include "ui/inspector/model/json_path.h"

namespace logros::ui {

struct Finding : Problem {
  EntryName entry;
};

/// Errors first. `root` is parsed from `text`.
std::vector<Finding> findingsIn(const std::string& text, const Json& root);

}  // namespace logros::ui
