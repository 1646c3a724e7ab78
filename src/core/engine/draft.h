// Has a view see the game as it would be with other ranks. A draft is a transaction that is open only while the view
// reads, and is always undone.
#pragma once

#include "core/views/build_view.h"

namespace logros {

class Draft {
 public:
  /// `ranks` are those that differ. If they are refused, the game shows as it is. Either way, `leave` must follow.
  Result<BuildChange> enter(Game& game, const Build& ranks);
  Error leave(Game& game);

 private:
  /// Each tree's `stateRevision`. Were they left to grow, a view would take each look for a change, and never rest.
  std::optional<std::vector<std::uint32_t>> revisions_;
  std::size_t depth_ = 0;
};

}  // namespace logros
