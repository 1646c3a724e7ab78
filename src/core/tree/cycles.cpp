#include "core/tree/cycles.h"

#include <algorithm>

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/tree/closure.h"

namespace logros {
namespace {

constexpr std::size_t kMostNamed = 12;

bool always(const Node& /*node*/) { return true; }

/// A requirement that keeps a marked node out of the closure. It is itself marked.
Index obstacle(const Game& game, const Node& node) {
  for (const Index required : node.requiresAll) {
    if (isMarked(game, required)) return required;
  }
  return node.requiresAny[0];
}

}  // namespace

std::optional<Problem> findCycle(Game& game, const std::vector<Index>& linked) {
  // The game had no such cycle before, so only the new nodes and what depends on them can be in one.
  std::vector<Index> region = linked;
  addDependants(game, region, always);
  if (closure(game, region, always).size() == region.size()) return std::nullopt;

  std::erase_if(region, [&](Index index) { return game.nodes[index].isMet(game.nodes[index].byClosure); });
  mark(game, region);
  for (const Index index : region) game.nodes[index].via = kNone;
  Index first = region[0];
  while (game.nodes[first].via == kNone) first = game.nodes[first].via = obstacle(game, game.nodes[first]);

  mark(game, linked);
  Problem problem = Problem::error("cycle", "these nodes wait for each other, with no way in: ");
  for (Index at = first; problem.ids.empty() || at != first; at = game.nodes[at].via) {
    const NodeDefinition& node = game.nodes[at].definition;
    if (isMarked(game, at)) problem.offset = std::min(problem.offset, node.offset);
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
