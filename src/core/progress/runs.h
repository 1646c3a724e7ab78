// A writer that has not heard of a scope's reset is still playing the old run, and none of that may reach the new one.
#pragma once

#include <span>

#include "core/progress/change.h"

namespace logros {

/// Follows one writer's changes, in order.
class Runs {
 public:
  /// The run that each scope was in before these transactions, which led to this progress. Null if they replace
  /// the progress, and so stand as they are.
  static Json before(const Progress& progress, std::span<const Transaction> transactions);

  /// `seen` is what `before` gave. With null, nothing is stale.
  explicit Runs(Json seen = {}) : seen_(std::move(seen)) {}

  /// Whether the change is to something that a reset which its writer had not seen has cleared.
  bool isStale(const Progress& progress, const Change& change);

 private:
  Json seen_;
};

}  // namespace logros
