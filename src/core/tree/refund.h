// Taking a rank back, with all that stood on it.
#pragma once

#include <vector>

#include "core/game/game.h"

namespace logros {

struct Refund {
  /// Null if it can go ahead. Else "locked"; "auto"; "permanent", for the node or one that would fall with it; or
  /// "overflow", if a counter could not hold the repayment.
  const char* refused = nullptr;
  /// Nodes left with no rank, the refunded one first. Empty if it only drops a rank.
  std::vector<Index> removed;
  /// What was really paid for the ranks lost.
  Json repaid = Json::object();
};

/// Changes nothing. `node` may be kNone.
Refund previewRefund(Game& game, Index node);
Refund refund(Game& game, Index node);
/// {removed, repaid}, and `refused` if it was.
Json toJson(const Game& game, const Refund& refund);

}  // namespace logros
