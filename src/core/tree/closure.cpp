#include "core/tree/closure.h"

namespace logros {
namespace {

void admit(Game& game, std::vector<Index>& region, Index index, NodeTest test) {
  if (isMarked(game, index) || !test(game.nodes[index])) return;
  game.nodes[index].visit = game.visit;
  region.push_back(index);
}

}  // namespace

void mark(Game& game, const std::vector<Index>& nodes) {
  ++game.visit;
  for (const Index node : nodes) game.nodes[node].visit = game.visit;
}

void addDependants(Game& game, std::vector<Index>& region, NodeTest test) {
  mark(game, region);
  for (std::size_t next = 0; next < region.size(); ++next) {
    for (const Dependant& link : game.nodes[region[next]].dependants) admit(game, region, link.node, test);
  }
}

void addRequirements(Game& game, std::vector<Index>& region, NodeTest test) {
  mark(game, region);
  for (std::size_t next = 0; next < region.size(); ++next) {
    const Node& node = game.nodes[region[next]];
    for (const Index required : node.requiresAll) admit(game, region, required, test);
    for (const Index required : node.requiresAny) admit(game, region, required, test);
  }
}

std::vector<Index> closure(Game& game, const std::vector<Index>& region, NodeTest isIn) {
  mark(game, region);
  const auto isGiven = [&](Index index) { return !isMarked(game, index) && isIn(game.nodes[index]); };
  std::vector<Index> order;
  for (const Index index : region) {
    Node& node = game.nodes[index];
    node.byClosure = {};
    node.via = kNone;
    for (const Index required : node.requiresAll) node.byClosure.missing += isGiven(required) ? 0 : 1;
    for (const Index required : node.requiresAny) node.byClosure.some += isGiven(required) ? 1 : 0;
    if (node.isMet(node.byClosure)) order.push_back(index);
  }
  for (std::size_t next = 0; next < order.size(); ++next) {
    const Index index = order[next];
    for (const Dependant& link : game.nodes[index].dependants) {
      Node& node = game.nodes[link.node];
      if (!isMarked(game, link.node) || node.isMet(node.byClosure)) continue;
      if (link.anyOf && node.byClosure.some == 0) node.via = index;
      node.byClosure.shift(link.anyOf, 1);
      if (node.isMet(node.byClosure)) order.push_back(link.node);
    }
  }
  return order;
}

}  // namespace logros
