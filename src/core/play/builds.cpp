#include "core/play/builds.h"

#include <algorithm>

#include "core/base/order.h"
#include "core/game/recording.h"
#include "core/play/transaction.h"
#include "core/progress/paid.h"
#include "core/tree/unlock.h"

namespace logros {
namespace {

/// Requirements come first.
std::vector<Index> inTurn(const Game& game, const std::vector<Index>& nodes) {
  std::vector<double> turns;
  for (const Index node : nodes) turns.push_back(static_cast<double>(game.nodes[node].turn));
  std::vector<Index> sorted = sortedOrder(turns);
  for (Index& at : sorted) at = nodes[at];
  return sorted;
}

IndexSet unsupportedNodes(const Game& game) {
  const IndexSet owned = ownedNodes(game);
  const IndexSet standing = standingNodes(game, owned, {});
  IndexSet unsupported;
  for (const Index node : owned.list()) {
    if (!standing.has(node)) unsupported.add(node);
  }
  return unsupported;
}

/// The veto is asked of each rank, and sees those before as gone.
Index vetoedCut(Game& game, const Ranks& cuts, const Veto& canRefund) {
  if (!canRefund) return kNone;
  const auto isKept = [&](Index node) {
    for (std::uint32_t rank = game.nodes[node].rank; rank > cuts.of(game, node); --rank) {
      if (isVetoed(game, node, canRefund)) return true;
      begin(game);
      record(game, change::Trim{game.nodes.id(node), rank - 1});
      commit(game);
    }
    return false;
  };
  beginQuietly(game);
  const auto kept = std::ranges::find_if(cuts.nodes.list(), isKept);
  rollback(game);
  return kept == cuts.nodes.list().end() ? kNone : *kept;
}

/// It may leave nodes with nothing to stand on, which it lists in `shaken` for the purchases to put right.
Rebuilt lowerRanks(Game& game, const Ranks& wanted, const Veto& canRefund, IndexSet& shaken) {
  Ranks cuts;
  for (const Index index : wanted.nodes.list()) {
    const Node& node = game.nodes[index];
    const bool refundable = !node.definition->permanent && !node.definition->automatic;
    if (refundable && wanted.of(game, index) < node.rank) cuts.set(index, wanted.of(game, index));
  }
  if (cuts.ranks.empty()) return {};
  if (const Index vetoed = vetoedCut(game, cuts, canRefund); vetoed != kNone) return {BuildRefusal::Denied, vetoed};
  for (const Index index : fallingAfter(game, ownedNodes(game), cuts)) {
    const NodeDefinition& node = *game.nodes[index].definition;
    if (node.automatic && !node.permanent) cuts.set(index, 0);
    shaken.add(index);
  }
  const RefundPlan plan = planCuts(game, cuts);
  if (plan.refused) return {BuildRefusal::Spent};
  const bool fits = allOrNothing(game, [&] {
    for (const Index node : cuts.nodes.list()) {
      const std::string& id = game.nodes.id(node);
      const std::uint32_t rank = cuts.of(game, node);
      raise(game, event::Refund{id, std::vector<std::string>(rank == 0 ? 1 : 0, id), paidAbove(game.progress, id, rank),
                                game.trees.id(game.nodes[node].tree), rank});
    }
    return recordCuts(game, plan);
  });
  return fits ? Rebuilt{.repaid = plan.repaid} : Rebuilt{BuildRefusal::Overflow};
}

bool hasNegation(const Condition& condition) {
  return condition.kind == Condition::Kind::Not || std::ranges::any_of(condition.parts, hasNegation);
}

/// Whether buying it now might spoil the `when` of one of these.
bool mightSpoil(const Game& game, Index node, const std::vector<Index>& wary) {
  const auto isAboutIt = [&](const Condition* term) {
    if (term->kind == Condition::Kind::Tree) return term->slot == game.nodes[node].tree;
    return term->kind == Condition::Kind::Node && term->slot == node;
  };
  return std::ranges::any_of(wary, [&](Index other) {
    return other != node && std::ranges::any_of(termsOf(*game.nodes[other].definition->when), isAboutIt);
  });
}

/// Whether it is best bought as soon as it can be: it may ask for money that others would spend, or give some.
bool isUrgent(const NodeDefinition& node) {
  const auto isOnStat = [](const Condition* term) { return term->kind == Condition::Kind::Stat; };
  return !node.reward->empty() || std::ranges::any_of(termsOf(*node.when), isOnStat);
}

/// Gives the nodes that could not be brought to their ranks.
std::vector<Index> raiseRanks(Game& game, const Ranks& wanted, const Veto& canUnlock, Price& paid) {
  const auto isDone = [&](Index index) {
    return game.nodes[index].rank >= wanted.of(game, index) || game.nodes[index].definition->automatic;
  };
  const auto buy = [&](Index node) {
    const std::uint32_t before = game.nodes[node].rank;
    if (isDone(node) || buyRanks(game, node, wanted.of(game, node) - before, canUnlock) == 0) return false;
    paid.add(paidAbove(game.progress, game.nodes.id(node), before));
    return true;
  };
  std::vector<Index> pending = wanted.nodes.list();
  std::erase_if(pending, isDone);
  pending = inTurn(game, pending);
  for (bool moved = true; moved;) {
    std::vector<Index> wary = pending;
    std::erase_if(wary, [&](Index node) { return !hasNegation(*game.nodes[node].definition->when); });
    std::vector<Index> urgent = pending;
    std::erase_if(urgent, [&](Index node) { return !isUrgent(*game.nodes[node].definition); });
    const auto buyIfSafe = [&](Index node) { return !mightSpoil(game, node, wary) && buy(node); };
    moved = false;
    for (const Index node : pending) {
      moved = std::erase_if(urgent, buyIfSafe) > 0 || moved;
      moved = buyIfSafe(node) || moved;
    }
    moved = moved || (!wary.empty() && std::ranges::any_of(pending, buy));
    std::erase_if(pending, isDone);
  }
  return pending;
}

/// What the others are only waiting for comes first.
Rebuilt firstObstacle(const Game& game, const std::vector<Index>& stuck) {
  constexpr std::pair<Obstacle, BuildRefusal> kCauses[] = {{Obstacle::Blocked, BuildRefusal::Blocked},
                                                           {Obstacle::None, BuildRefusal::Denied},
                                                           {Obstacle::Price, BuildRefusal::Price},
                                                           {Obstacle::Condition, BuildRefusal::Condition},
                                                           {Obstacle::Locked, BuildRefusal::Locked}};
  for (const auto& [obstacle, refusal] : kCauses) {
    for (const Index node : stuck) {
      if (obstacleTo(game, node) == obstacle) return {refusal, node};
    }
  }
  return {BuildRefusal::Hidden, stuck[0]};
}

BuildRefusal whyUnsupported(const Game& game, Index index, const Ranks& wanted) {
  const Node& node = game.nodes[index];
  if (node.definition->permanent) return BuildRefusal::Permanent;
  if (!wanted.nodes.has(index)) return BuildRefusal::Needed;
  return node.isMet(node.byUnlocked) && !node.definition->when.isDefault() ? BuildRefusal::Condition
                                                                           : BuildRefusal::Locked;
}

}  // namespace

Rebuilt changeRanks(Game& game, const Ranks& wanted, const Vetoes& vetoes) {
  for (const Index node : wanted.nodes.list()) {
    if (wanted.of(game, node) > game.nodes[node].definition->ranks) return {BuildRefusal::Maxed, node};
  }
  const IndexSet excused = unsupportedNodes(game);
  IndexSet shaken;
  Rebuilt rebuilt = lowerRanks(game, wanted, vetoes.canRefund, shaken);
  if (rebuilt.refused) return rebuilt;
  const std::vector<Index> stuck = raiseRanks(game, wanted, vetoes.canUnlock, rebuilt.paid);
  if (!stuck.empty()) return firstObstacle(game, stuck);
  for (const Index node : inTurn(game, unsupportedNodes(game).list())) {
    if (!excused.has(node) || shaken.has(node)) return {whyUnsupported(game, node, wanted), node};
  }
  return rebuilt;
}

RefundPlan respec(Game& game, Index tree, const Veto& canRefund) {
  const IndexSet owned = ownedNodes(game);
  Ranks none;
  for (const Index node : inTurn(game, owned.list())) {
    if (game.nodes[node].tree == tree) none.set(node, 0);
  }
  RefundPlan total;
  begin(game);
  const std::size_t before = game.changes.size();
  const bool atOnce = allOrNothing(game, [&] {
    Rebuilt rebuilt = changeRanks(game, none, {{}, canRefund});
    total.repaid = std::move(rebuilt.repaid);
    return !rebuilt.refused;
  });
  RefundRefusal obstacle = RefundRefusal::Locked;
  // Something has to stay, so the rest goes a rank at a time, from the end.
  for (bool moved = !atOnce; std::exchange(moved, false);) {
    for (Index at = none.nodes.size(); at-- > 0;) {
      RefundPlan plan = refundRank(game, none.nodes[at], canRefund);
      for (; !plan.refused; plan = refundRank(game, none.nodes[at], canRefund)) {
        total.repaid.add(plan.repaid);
        moved = true;
      }
      if (obstacle == RefundRefusal::Locked) obstacle = *plan.refused;
    }
  }
  if (game.changes.size() == before) total.refused = obstacle;
  total.removed = owned.list();
  std::erase_if(total.removed, [&](Index node) { return game.nodes[node].rank > 0; });
  commit(game);
  return total;
}

}  // namespace logros
