#include "core/play/refunding.h"

#include "core/game/recording.h"
#include "core/play/transaction.h"

namespace logros {

Index vetoedAmong(const Game& game, const Ranks& cuts, const Veto& canRefund) {
  for (const Index node : cuts.nodes.list()) {
    if (!game.nodes[node].definition->automatic && isVetoed(game, node, canRefund)) return node;
  }
  return kNone;
}

RefundPlan planRefund(const Game& game, Index node, const Veto& canRefund) {
  RefundPlan plan = planRefund(game, node);
  if (plan.refused || !canRefund) return plan;
  if (vetoedAmong(game, plan.cuts, canRefund) != kNone) return {RefundRefusal::Denied};
  // The veto may itself have changed the game.
  return planRefund(game, node);
}

RefundPlan refundRank(Game& game, Index index, const Veto& canRefund) {
  RefundPlan plan = planRefund(game, index, canRefund);
  if (plan.refused) return plan;
  const bool fits = allOrNothing(game, [&] {
    const Node& node = game.nodes[index];
    if (!recordCuts(game, plan)) return false;
    raise(game, event::Refund{game.nodes.id(index), game.nodes.idsOf(plan.removed), plan.repaid,
                              game.trees.id(node.tree), node.rank - 1});
    return true;
  });
  return fits ? plan : RefundPlan{RefundRefusal::Overflow};
}

}  // namespace logros
