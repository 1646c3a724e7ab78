// Taking a rank back, with all that stood on it.
#pragma once

#include <vector>

#include "core/tree/standing.h"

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
  /// In a strict tree, other nodes would be left with nothing to stand on.
  Needed,
  /// By the game's `canRefund`.
  Denied,
};
inline constexpr Word<RefundRefusal> kRefundRefusals[] = {
    {RefundRefusal::Locked, "locked"},     {RefundRefusal::Permanent, "permanent"}, {RefundRefusal::Auto, "auto"},
    {RefundRefusal::Overflow, "overflow"}, {RefundRefusal::Spent, "spent"},         {RefundRefusal::Needed, "needed"},
    {RefundRefusal::Denied, "denied"}};
constexpr Words<RefundRefusal> wordsOf(RefundRefusal) { return kRefundRefusals; }

struct RefundPlan {
  std::optional<RefundRefusal> refused;
  /// For Needed, those nodes.
  std::vector<Index> by;
  /// The refunded node first.
  Ranks cuts;
  /// Those of them that are left with no rank.
  std::vector<Index> removed;
  /// What was really paid for the ranks lost.
  Price repaid;
  /// What they gave as rewards.
  Reward taken;
};

/// `node` may be kNone.
RefundPlan planRefund(const Game& game, Index node);
/// For exactly these cuts, whatever stands on them. It is only ever refused as Spent.
RefundPlan planCuts(const Game& game, const Ranks& cuts);
/// Within a transaction, carries out a plan that is not refused. False on an overflow: the caller must roll back.
bool recordCuts(Game& game, const RefundPlan& plan);

}  // namespace logros
