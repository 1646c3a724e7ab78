#include "core/tree/refund.h"

#include <algorithm>

#include "core/game/recording.h"
#include "core/progress/paid.h"
#include "core/stats/counters.h"
#include "core/stats/stats.h"
#include "core/tree/closure.h"
#include "core/tree/given_items.h"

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

bool staysHeld(const Game& game, const Json& item, const RefundPlan& plan, Index node, std::uint32_t downTo) {
  const IndexSet leaving = downTo == 0 ? IndexSet(plan.removed) : IndexSet({&node, 1});
  return isGivenByNode(game, item, leaving) || isEarnedForGood(game, item);
}

void addRanks(RefundPlan& plan, const Game& game, Index node, std::uint32_t downTo) {
  plan.repaid.add(paidAbove(game.progress, game.nodes.id(node), downTo));
  for (const Json& part : givenAbove(game.progress, game.nodes.id(node), downTo)) {
    const Index stat = game.stats.find(part.key());
    if (stat == kNone || !game.stats[stat].definition.tracked().id.empty()) continue;
    if (part.isString() && staysHeld(game, part, plan, node, downTo)) continue;
    if (part.isString() && !hasItem(game, part.key(), part.string())) plan.refused = RefundRefusal::Spent;
    plan.taken.set(part.key(), part.isString() ? part : Json(exactSum(plan.taken[part.key()].number(), part.number())));
  }
}

RefundPlan unlessSpent(const Game& game, RefundPlan plan) {
  const auto isSpent = [&](const Json& part) {
    const Stat& stat = game.stats[game.stats.find(part.key())];
    const double held =
        spendable(stat.bounds, stat.bounds.clamp(exactSum(stat.value, plan.repaid.amountOf(part.key()))));
    return part.isNumber() && held < part.number();
  };
  if (plan.refused || std::ranges::any_of(plan.taken, isSpent)) return {RefundRefusal::Spent};
  return plan;
}

/// Gives the rewards that the ranks gave, which are yet to be taken back.
Gains lower(Game& game, Index node, std::uint32_t rank) {
  const std::string& id = game.nodes.id(node);
  Gains given = givenAbove(game.progress, id, rank);
  recordFootingsOfPaid(game, id, rank);
  record(game, change::Refund{id, game.progress.rankOf(id), rank});
  return given;
}

void takeBack(Game& game, const Gains& given) {
  for (const Json& part : given) {
    if (part.isString()) {
      if (!isGivenByNode(game, part, {}) && !isEarnedForGood(game, part))
        recordItem(game, part.key(), part.string(), false);
    } else if (const Index stat = game.stats.find(part.key()); stat != kNone) {
      recordLoss(game, stat, part.number());
    }
  }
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
    addRanks(plan, game, index, node.rank - 1);
    return unlessSpent(game, std::move(plan));
  }
  plan.removed = fallingWith(game, index);
  for (const Index removed : plan.removed) {
    if (game.nodes[removed].definition->permanent) return {RefundRefusal::Permanent};
    addRanks(plan, game, removed, 0);
  }
  return unlessSpent(game, std::move(plan));
}

bool recordRefund(Game& game, Index index, const RefundPlan& plan) {
  const Node& node = game.nodes[index];
  // All is repaid before any reward is taken back, since one node's reward may have paid for the next.
  std::vector<Gains> given;
  if (plan.removed.empty()) given.push_back(lower(game, index, node.rank - 1));
  for (const Index removed : plan.removed) given.push_back(lower(game, removed, 0));
  for (const Gains& gains : given) takeBack(game, gains);
  if (overflows(game, plan.repaid)) return false;
  for (const Index removed : plan.removed) recordNothingHangs(game, removed);
  raise(game, event::Refund{game.nodes.id(index), game.nodes.idsOf(plan.removed), plan.repaid, game.trees.id(node.tree),
                            node.rank - 1});
  return true;
}

}  // namespace logros
