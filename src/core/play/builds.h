// Going from the ranks that a player has to others, by refunds and purchases.
#pragma once

#include "core/play/refunding.h"
#include "core/tree/build.h"

namespace logros {

struct Vetoes {
  Veto canUnlock;
  Veto canRefund;
};

struct Rebuilt {
  std::optional<BuildRefusal> refused;
  /// The one that the refusal is about, if any.
  Index node = kNone;
  Price paid;
  Price repaid;
};

/// Within a transaction, which the caller must roll back after a refusal. `auto` nodes follow by themselves, and
/// `permanent` ones lose no rank.
Rebuilt changeRanks(Game& game, const Ranks& wanted, const Vetoes& vetoes);
/// Refunds all of the tree that can be refunded. Its `cuts` are left empty.
RefundPlan respec(Game& game, Index tree, const Veto& canRefund);

}  // namespace logros
