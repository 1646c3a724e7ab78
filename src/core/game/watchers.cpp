#include "core/game/watchers.h"

#include <algorithm>

#include "core/base/ends.h"
#include "core/base/order.h"

namespace logros {

void Watchers::add(double level, Index gate) {
  sorted_ = sorted_ && (levels_.empty() || levels_.back() <= level);
  levels_.push_back(level);
  gates_.push_back(gate);
}

void Watchers::remove(Index gate) {
  const Index at = eraseOne(gates_, gate);
  if (at != kNone) levels_.erase(levels_.begin() + static_cast<std::ptrdiff_t>(at));
}

std::span<const Index> Watchers::between(double a, double b) const {
  if (gates_.empty()) return {};
  if (!sorted_) {
    Watchers sorted;
    for (const Index index : sortedOrder(levels_)) sorted.add(levels_[index], gates_[index]);
    levels_.swap(sorted.levels_);
    gates_.swap(sorted.gates_);
    sorted_ = true;
  }
  const auto first = std::lower_bound(levels_.begin(), levels_.end(), std::min(a, b));
  const auto last = std::upper_bound(first, levels_.end(), std::max(a, b));
  return {gates_.data() + (first - levels_.begin()), static_cast<std::size_t>(last - first)};
}

}  // namespace logros
