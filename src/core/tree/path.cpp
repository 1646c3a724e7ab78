#include "core/tree/path.h"

#include <algorithm>

#include "core/game/transaction.h"
#include "core/tree/closure.h"
#include "core/tree/price.h"
#include "core/tree/states.h"
#include "core/tree/unlock.h"

namespace logros {
namespace {

/// Finding a route that respects every exclusion is NP-hard, so the search gives up after this many dead ends.
constexpr int kMostAttempts = 32;

bool isUnlocked(const Node& node) { return node.rank > 0; }
bool isOnTheWay(const Node& node) { return node.rank == 0 && node.reachable && node.state != State::Hidden; }

/// By requirements alone; empty if the target is outside the closure of `region`.
std::vector<Index> route(Game& game, const std::vector<Index>& region, Index target) {
  std::vector<Index> order = closure(game, region, isUnlocked);
  if (std::find(order.begin(), order.end(), target) == order.end()) return {};
  // The order has requirements first, so walking it backwards meets each node after all that need it.
  mark(game, {target});
  for (std::size_t at = order.size(); at-- > 0;) {
    const Node& node = game.nodes[order[at]];
    if (!isMarked(game, order[at])) continue;
    for (const Index required : node.requiresAll) game.nodes[required].visit = game.visit;
    if (node.via != kNone) game.nodes[node.via].visit = game.visit;
  }
  std::erase_if(order, [&](Index index) { return !isMarked(game, index); });
  return order;
}

/// Whether its requirements are all that could stop it.
bool isPlain(const Node& node) {
  const Condition& when = node.definition.when;
  return node.rivals.empty() && when.kind == Condition::Kind::Some && when.amount == 0;
}

void addStep(Path& path, const Game& game, Index index) {
  addPrice(path.price, nextPrice(game, game.nodes[index]));
  path.nodes.push_back(index);
}

/// Walks the route for real and undoes it, since conditions and exclusions depend on the steps before.
/// Gives the nodes at fault, the likeliest first, or none if it got through.
std::vector<Index> rehearse(Game& game, std::vector<Index> steps, Path& path) {
  std::vector<Index> culprits;
  if (std::all_of(steps.begin(), steps.end(), [&](Index index) { return isPlain(game.nodes[index]); })) {
    for (const Index index : steps) {
      if (!game.nodes[index].definition.automatic) addStep(path, game, index);
    }
    return culprits;
  }
  beginQuietly(game);
  // A step whose condition waits for a later one is tried again after the rest.
  for (std::size_t before = 0; before != steps.size();) {
    before = steps.size();
    std::erase_if(steps, [&](Index index) {
      const Node& node = game.nodes[index];
      if (node.rank > 0) return true;
      if (!node.open) return false;
      addStep(path, game, index);
      return unlock(game, index);
    });
  }
  if (!steps.empty()) {
    culprits.push_back(steps[0]);
    if (const Index rival = blockedBy(game, steps[0]); rival != kNone) culprits.push_back(rival);
  }
  rollback(game);
  return culprits;
}

}  // namespace

std::optional<Path> pathTo(Game& game, Index target) {
  if (target == kNone) return std::nullopt;
  if (game.nodes[target].rank > 0) return Path();
  if (!isOnTheWay(game.nodes[target])) return std::nullopt;
  std::vector<Index> region{target};
  addRequirements(game, region, isOnTheWay);

  std::vector<Index> steps = route(game, region, target);
  for (int attempt = 0; attempt < kMostAttempts && !steps.empty(); ++attempt) {
    Path path;
    const std::vector<Index> culprits = rehearse(game, std::move(steps), path);
    if (culprits.empty()) return path;
    steps = {};
    for (const Index culprit : culprits) {
      std::vector<Index> without = region;
      eraseLast(without, culprit);
      steps = route(game, without, target);
      if (steps.empty()) continue;
      region = std::move(without);
      break;
    }
  }
  return std::nullopt;
}

bool buyPath(Game& game, Index node) {
  const std::optional<Path> path = pathTo(game, node);
  if (!path) return false;
  begin(game);
  for (const Index step : path->nodes) {
    if (buy(game, step)) continue;
    rollback(game);
    return false;
  }
  commit(game);
  return true;
}

}  // namespace logros
