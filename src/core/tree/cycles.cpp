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

bool isInTurn(const Game& game, const Node& node) {
  Support earlier;
  for (const Index required : node.requiresAll) earlier.missing += game.nodes[required].turn < node.turn ? 0 : 1;
  for (const Index required : node.requiresAny) earlier.some += game.nodes[required].turn < node.turn ? 1 : 0;
  return node.isMet(earlier);
}

/// The game had no such cycle before, so one would lie both below the new nodes and above them. Either side will do,
/// and the smaller is taken: all that is below can have the last turns, or all that is above the first.
bool reorder(Game& game, const std::vector<Index>& linked) {
  IndexSet region;
  bool below = false;
  for (Index extra = 8;; extra *= 2) {
    below = !below;
    region = IndexSet(linked);
    if ((below ? addDependants : addRequirements)(game, region, always, region.size() + extra)) break;
  }
  const std::vector<Index> order = closure(game, region, always).order;
  if (order.size() < region.size()) return false;
  std::int64_t turn = below ? game.turns + 1 : -game.turns - region.size();
  for (const Index index : order) game.nodes[index].turn = turn++;
  game.turns += region.size();
  return true;
}

Problem cycleBelow(const Game& game, const std::vector<Index>& linked) {
  IndexSet region(linked);
  addDependants(game, region, always);
  const IndexSet inside(closure(game, region, always).order);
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

}  // namespace

std::optional<Problem> orderNodes(Game& game, const std::vector<Index>& linked) {
  const auto inTurn = [&](Index index) { return isInTurn(game, game.nodes[index]); };
  if (std::all_of(linked.begin(), linked.end(), inTurn) || reorder(game, linked)) return std::nullopt;
  return cycleBelow(game, linked);
}

}  // namespace logros
