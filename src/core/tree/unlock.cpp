#include "core/tree/unlock.h"

#include <algorithm>

#include "core/game/recording.h"
#include "core/stats/stats.h"
#include "core/terms/price.h"

namespace logros {
namespace {

/// What the next rank relies on, which another tab may have changed first.
Reliance relianceOf(const Game& game, const Node& node) {
  Reliance reliance;
  for (const Index required : node.requiresAll) reliance.emplace_back(game.nodes.id(required), true);
  for (const Index required : node.requiresAny) {
    if (game.nodes[required].rank == 0) continue;
    reliance.emplace_back(game.nodes.id(required), true);
    break;
  }
  for (const Index rival : node.rivals) {
    if (game.nodes[rival].defined) reliance.emplace_back(game.nodes.id(rival), false);
  }
  return reliance;
}

void raiseUnlock(Game& game, const Node& node) {
  if (!game.quiet) raise(game, event::Unlock{node.definition->id, game.trees.id(node.tree), node.rank + 1});
}

}  // namespace

const RankCost& nextCost(const Game& game, const Node& node) {
  static const RankCost kNoCost;
  const std::vector<RankCost>& own = node.definition->cost.ranks;
  const std::vector<RankCost>& costs = own.empty() ? game.trees[node.tree].definition.cost.ranks : own;
  if (costs.empty() || node.rank >= node.definition->ranks) return kNoCost;
  // A tree's list may be shorter than a node's ranks; its last entry then repeats.
  const RankCost& next = costs[std::min<std::size_t>(node.rank, costs.size() - 1)];
  return node.definition->automatic && next.isPrice ? kNoCost : next;
}

Price nextPrice(const Game& game, const Node& node) { return priceOf(game, nextCost(game, node)); }

Obstacle obstacleTo(const Game& game, Index index) {
  if (index == kNone) return Obstacle::Unknown;
  const Node& node = game.nodes[index];
  if (node.state == State::Hidden) return Obstacle::Hidden;
  if (node.rank >= node.definition->ranks) return Obstacle::Maxed;
  if (node.unlockedRivals > 0) return Obstacle::Blocked;
  if (!node.isMet(node.byUnlocked)) return Obstacle::Locked;
  if (!node.open) return Obstacle::Condition;
  return shortfall(game, nextPrice(game, node)).empty() ? Obstacle::None : Obstacle::Price;
}

void recordPurchase(Game& game, Index index, const Price& price) {
  const Node& node = game.nodes[index];
  for (auto& [other, unlocked] : relianceOf(game, node)) record(game, change::Expect{std::move(other), unlocked});
  for (const Price::Part& part : price) recordStart(game, game.stats.find(part.stat));
  record(game, change::Buy{node.definition->id, node.rank + 1, price});
  raiseUnlock(game, node);
}

void unlockAutomatically(Game& game, Index index) {
  const Node& node = game.nodes[index];
  if (!hasRoom(node)) return;
  record(game, change::Grant{node.definition->id, node.rank + 1, relianceOf(game, node)});
  raiseUnlock(game, node);
}

void recordUnlocked(Game& game, Index tree, const IndexSet& unlocked) {
  for (const Index index : game.trees[tree].nodes) {
    const std::string& id = game.nodes.id(index);
    if (unlocked.has(index) && game.nodes[index].rank > 0) continue;
    recordPut(game, Section::Ranks, id, unlocked.has(index) ? Json(1) : Json());
    recordPut(game, Section::Paid, id, Json());
    recordPut(game, Section::Research, id, Json());
  }
}

double researchOf(const Game& game, const Node& node) {
  const NodeDefinition& definition = *node.definition;
  if (node.rank >= definition.ranks || node.state == State::Hidden) return 0;
  return game.progress.get(Section::Research, definition.id).number(node.rank == 0 ? definition.progress : 0);
}

}  // namespace logros
