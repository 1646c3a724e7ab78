#include "core/tree/refund.h"

#include <algorithm>

#include "core/game/recording.h"
#include "core/progress/paid.h"
#include "core/stats/counters.h"
#include "core/tree/closure.h"

namespace logros {
namespace {

/// The node, and what is in the closure of the unlocked nodes with it but not without it.
std::vector<Index> fallingWith(const Game& game, Index node) {
  std::vector<Index> falling{node};
  IndexSet region(falling);
  addDependants(game, region, isUnlocked);
  if (region.size() == 1) return falling;
  // Whether a dependant has another way in depends on all that is above it; neighbours alone would leave islands.
  addRequirements(game, region, isUnlocked);
  const IndexSet rest(std::span(region.list()).subspan(1));
  const IndexSet standing(closure(game, rest, never).order);
  for (const Index index : closure(game, region, never).order) {
    if (index != node && !standing.has(index)) falling.push_back(index);
  }
  return falling;
}

void addPaid(Price& total, const Game& game, Index node, std::uint32_t downTo) {
  total.add(paidAbove(game.progress, game.nodes.id(node), downTo));
}

void lower(Game& game, Index node, std::uint32_t rank) {
  const std::string& id = game.nodes.id(node);
  recordFootingsOfPaid(game, id, rank);
  record(game, change::Refund{id, game.progress.rankOf(id), rank});
}

/// Records that a removed node leaves nothing hanging, so that the refund falls if another tab has meanwhile built on
/// the node, or taken away a dependant's other way in.
void recordNothingHangs(Game& game, Index removed) {
  const auto stands = [&](Index node) { return game.progress.rankOf(game.nodes.id(node)) > 0; };
  for (const Dependant& link : game.nodes[removed].dependants) {
    const Node& dependant = game.nodes[link.node];
    if (!stands(link.node)) {
      if (dependant.rank == 0) record(game, change::Expect{game.nodes.id(link.node), false});
      continue;
    }
    const auto other = std::find_if(dependant.requiresAny.begin(), dependant.requiresAny.end(), stands);
    if (other != dependant.requiresAny.end()) record(game, change::Expect{game.nodes.id(*other), true});
  }
}

}  // namespace

RefundPlan planRefund(const Game& game, Index index) {
  if (index == kNone || game.nodes[index].rank == 0) return {RefundRefusal::Locked};
  const Node& node = game.nodes[index];
  if (node.definition->permanent) return {RefundRefusal::Permanent};
  if (node.definition->automatic) return {RefundRefusal::Auto};

  RefundPlan plan;
  if (node.rank > 1) {
    addPaid(plan.repaid, game, index, node.rank - 1);
    return plan;
  }
  plan.removed = fallingWith(game, index);
  for (const Index removed : plan.removed) {
    if (game.nodes[removed].definition->permanent) return {RefundRefusal::Permanent};
    addPaid(plan.repaid, game, removed, 0);
  }
  return plan;
}

bool recordRefund(Game& game, Index index, const RefundPlan& plan) {
  const Node& node = game.nodes[index];
  if (plan.removed.empty()) lower(game, index, node.rank - 1);
  for (const Index removed : plan.removed) lower(game, removed, 0);
  if (overflows(game, plan.repaid)) return false;
  for (const Index removed : plan.removed) recordNothingHangs(game, removed);
  raise(game, event::Refund{game.nodes.id(index), game.nodes.idsOf(plan.removed), plan.repaid, game.trees.id(node.tree),
                            node.rank - 1});
  return true;
}

}  // namespace logros
