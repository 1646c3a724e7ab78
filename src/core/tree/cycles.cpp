#include "core/tree/cycles.h"

#include <algorithm>

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/tree/closure.h"

namespace logros {
namespace {

constexpr std::size_t kMostNamed = 12;

/// A requirement that keeps a node out of the closure. It is itself outside.
Index obstacle(const Node& node, const IndexSet& outside) {
  for (const Index required : node.requiresAll) {
    if (outside.has(required)) return required;
  }
  return node.requiresAny[0];
}

/// Goes from obstacle to obstacle until it meets itself.
std::vector<Index> cycleAmong(const Game& game, const IndexSet& outside) {
  IndexSet walked;
  Index at = outside[0];
  while (walked.add(at)) at = obstacle(game.nodes[at], outside);
  return {walked.list().begin() + walked.positionOf(at), walked.list().end()};
}

}  // namespace

std::optional<Problem> findCycle(const Game& game, const std::vector<Index>& linked) {
  // The game had no such cycle before, so only the new nodes and what depends on them can be in one.
  IndexSet region(linked);
  addDependants(game, region, always);
  const std::vector<Index> order = closure(game, region, always).order;
  if (order.size() == region.size()) return std::nullopt;

  const IndexSet inside(order);
  IndexSet outside;
  for (const Index index : region.list()) {
    if (!inside.has(index)) outside.add(index);
  }
  Problem problem = Problem::error("cycle", "these nodes wait for each other, with no way in: ");
  for (const Index index : cycleAmong(game, outside)) {
    const NodeDefinition& node = *game.nodes[index].definition;
    if (region.positionOf(index) < linked.size()) problem.offset = std::min(problem.offset, node.offset);
    if (problem.ids.size() < kMostNamed) problem.cause += concat({quote(node.id), " needs "});
    problem.ids.push_back(node.id);
  }
  if (problem.ids.size() > kMostNamed) {
    problem.cause += concat({numberText(static_cast<double>(problem.ids.size() - kMostNamed)), " more, and then "});
  }
  problem.cause += concat({quote(problem.ids[0]), ". Remove one of these requirements."});
  return problem;
}

}  // namespace logros
