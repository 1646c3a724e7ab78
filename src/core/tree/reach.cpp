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

/// Whether a requirement holds a node up without leaning on it in turn. An anchored one leans on nothing, so it can be
/// put down as reached earlier.
bool holdsUp(Node& required, const Node& node) {
  if (required.anchored) required.reachedAt = std::min(required.reachedAt, node.reachedAt - 1);
  return required.anchored || (required.reachable && required.reachedAt < node.reachedAt);
}

/// Whether it can stay reachable for as long as its requirements do. Without this, refunding the end of a chain or
/// rewriting a node would take back and rebuild all that lies beyond it.
bool stands(Game& game, const Node& node) {
  if (node.anchored) return true;
  if (!node.defined || node.blocked) return false;
  for (const Index required : node.requiresAll) {
    if (!holdsUp(game.nodes[required], node)) return false;
  }
  for (const Index required : node.requiresAny) {
    if (holdsUp(game.nodes[required], node)) return true;
  }
  return node.requiresAny.empty();
}

}  // namespace

void updateReach(Game& game, std::vector<Index>& doubtful, const std::vector<Index>& changed) {
  // Counts alone would let an any-of cycle hold itself up. So first take back all that leans on a doubtful node…
  std::vector<Index> candidates;
  while (!doubtful.empty()) {
    const Index index = doubtful.back();
    doubtful.pop_back();
    if (!game.nodes[index].reachable || stands(game, game.nodes[index])) continue;
    setReachable(game, index, false);
    candidates.push_back(index);
    for (const Dependant& link : game.nodes[index].dependants) doubtful.push_back(link.node);
  }

  // …then give back whatever has a way in.
  const auto offer = [&](Index index) {
    Node& node = game.nodes[index];
    if (node.reachable || !node.defined || node.blocked || !(node.anchored || node.isMet(node.byReachable))) return;
    if (!node.anchored) node.reachedAt = ++game.reachings;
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
