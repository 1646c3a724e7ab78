#include "core/tree/mending.h"

#include "core/game/recording.h"
#include "core/progress/paid.h"
#include "core/stats/counters.h"
#include "core/tree/standing.h"

namespace logros {
namespace {

void trim(Game& game, Index node, std::uint32_t rank) {
  const std::string& id = game.nodes.id(node);
  event::Refund told{id, {}, paidAbove(game.progress, id, rank), game.trees.id(game.nodes[node].tree), rank, true};
  if (rank == 0) told.removed.push_back(id);
  recordFootingsOfPaid(game, id, rank);
  record(game, change::Trim{id, rank});
  raise(game, std::move(told));
}

}  // namespace

void repaySurplus(Game& game, Index index) {
  const NodeDefinition& node = *game.nodes[index].definition;
  if (!game.nodes[index].defined || game.progress.rankOf(node.id) <= node.ranks) return;
  if (!paidAbove(game.progress, node.id, node.ranks).empty()) trim(game, index, node.ranks);
}

void mendStrictTrees(Game& game) {
  if (!hasStrictTree(game)) return;
  std::vector<Index> owned = ownedNodes(game).list();
  std::erase_if(owned, [&](Index node) { return !isStrict(game, node); });
  const IndexSet standing = standingNodes(game, IndexSet(owned), {}, Rules::WithAbsentNodes);
  for (const Index node : owned) {
    if (!standing.has(node)) trim(game, node, 0);
  }
}

}  // namespace logros
