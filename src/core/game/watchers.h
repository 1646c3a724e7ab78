#pragma once

#include <span>
#include <vector>

#include "core/base/names.h"

namespace logros {

/// The nodes whose conditions mention one subject, by the level at which the answer flips. A stat that thousands of
/// nodes watch then wakes only those whose threshold it crossed.
class Watchers {
 public:
  void add(double level, Index node);
  void remove(Index node);
  /// Those with a level from `a` to `b`, in either order. Lasts until the next call.
  std::span<const Index> between(double a, double b) const;
  std::span<const Index> all() const { return nodes_; }

 private:
  // Sorted on first use, since thousands may be added at once.
  mutable std::vector<double> levels_;
  mutable std::vector<Index> nodes_;
  mutable bool sorted_ = true;
};

}  // namespace logros
