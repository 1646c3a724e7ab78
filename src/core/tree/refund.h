// Taking a rank back, with all that stood on it.
#pragma once

#include <vector>

#include "core/game/game.h"

namespace logros {

enum class RefundRefusal : std::uint8_t {
  Locked,
  /// The node is permanent, or one that would fall with it.
  Permanent,
  /// It would only unlock itself again.
  Auto,
  /// A counter could not hold the repayment.
  Overflow,
  /// The player no longer has a reward that it would take back.
  Spent,
};
inline constexpr Word<RefundRefusal> kRefundRefusals[] = {{RefundRefusal::Locked, "locked"},
                                                          {RefundRefusal::Permanent, "permanent"},
                                                          {RefundRefusal::Auto, "auto"},
                                                          {RefundRefusal::Overflow, "overflow"},
                                                          {RefundRefusal::Spent, "spent"}};
constexpr Words<RefundRefusal> wordsOf(RefundRefusal) { return kRefundRefusals; }

struct RefundPlan {
  std::optional<RefundRefusal> refused;
  /// Nodes left with no rank, the refunded one first. Empty if it only drops a rank.
  std::vector<Index> removed;
  /// What was really paid for the ranks lost.
  Price repaid;
  /// What they gave as rewards.
  Reward taken;
};

/// `node` may be kNone.
RefundPlan planRefund(const Game& game, Index node);
/// Within a transaction, carries out a plan that is not refused. False on an overflow: the caller must roll back.
bool recordRefund(Game& game, Index node, const RefundPlan& plan);

}  // namespace logros
