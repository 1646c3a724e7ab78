#include "core/tree/reach.h"

#include <algorithm>

#include "core/tree/states.h"

namespace logros {
namespace {

void setReachable(Game& game, Index index, bool reachable) {
  Node& node = game.nodes[index];
  node.reachable = reachable;
  ++game.trees[node.tree].stateRevision;
  for (const Dependant& link : node.dependants) game.nodes[link.node].byReachable.shift(link.anyOf, reachable ? 1 : -1);
  recount(game, index);
}

/// Reachable beyond doubt: anchored, or one step from anchored nodes. Without the second case, refunding the end of
/// a chain would take back and rebuild all that lies beyond it.
bool isCertain(const Game& game, const Node& node) {
  if (node.anchored) return true;
  const auto isAnchored = [&](Index required) { return game.nodes[required].anchored; };
  return node.defined && !node.blocked && std::all_of(node.requiresAll.begin(), node.requiresAll.end(), isAnchored) &&
         (node.requiresAny.empty() || std::any_of(node.requiresAny.begin(), node.requiresAny.end(), isAnchored));
}

}  // namespace

void updateReach(Game& game, std::vector<Index>& doubtful, const std::vector<Index>& changed) {
  // Counts alone would let an any-of cycle hold itself up. So first take back all that leans on a doubtful node…
  std::vector<Index> candidates;
  while (!doubtful.empty()) {
    const Index index = doubtful.back();
    doubtful.pop_back();
    if (!game.nodes[index].reachable || isCertain(game, game.nodes[index])) continue;
    setReachable(game, index, false);
    candidates.push_back(index);
    for (const Dependant& link : game.nodes[index].dependants) doubtful.push_back(link.node);
  }

  // …then give back whatever has a way in.
  const auto offer = [&](Index index) {
    const Node& node = game.nodes[index];
    if (node.reachable || !node.defined || node.blocked || !(node.anchored || node.isMet(node.byReachable))) return;
    setReachable(game, index, true);
    for (const Dependant& link : node.dependants) candidates.push_back(link.node);
  };
  for (const Index index : changed) offer(index);
  while (!candidates.empty()) {
    const Index index = candidates.back();
    candidates.pop_back();
    offer(index);
  }
}

}  // namespace logros
