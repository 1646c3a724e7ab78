#include "core/play/path.h"

#include <algorithm>

#include "core/definition/formulas.h"
#include "core/play/transaction.h"
#include "core/tree/route.h"
#include "core/tree/states.h"
#include "core/tree/unlock.h"

namespace logros {
namespace {

/// Finding a route that respects every exclusion is NP-hard, so the search gives up after this many dead ends.
constexpr int kMostAttempts = 32;

/// Whether its requirements are all that could stop it, and nothing on the way could change its price.
bool isPlain(const Game& game, const Node& node) {
  return node.rivals.empty() && node.definition->when.isDefault() && Formulas::of(costOf(game, node)).empty();
}

/// False if it has no price.
bool addStep(Path& path, const Game& game, Index index) {
  const std::optional<Price> price = nextPrice(game, index);
  if (!price) return false;
  path.price.add(*price);
  path.nodes.push_back(index);
  return true;
}

/// Walks the route for real and undoes it, since conditions, exclusions and formulas depend on the steps before.
/// Gives the nodes at fault, the likeliest first, or none if it got through.
std::vector<Index> rehearse(Game& game, std::vector<Index> steps, Path& path) {
  std::vector<Index> culprits;
  if (std::all_of(steps.begin(), steps.end(), [&](Index index) { return isPlain(game, game.nodes[index]); })) {
    for (const Index index : steps) {
      if (!game.nodes[index].definition->automatic) addStep(path, game, index);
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
      return node.open && addStep(path, game, index) && grantRank(game, index);
    });
  }
  if (!steps.empty()) {
    culprits.push_back(steps[0]);
    if (const Index rival = blockedBy(game, steps[0]); rival != kNone) culprits.push_back(rival);
  }
  rollback(game);
  return culprits;
}

IndexSet without(const IndexSet& region, Index node) {
  std::vector<Index> rest = region.list();
  eraseLast(rest, node);
  return IndexSet(rest);
}

}  // namespace

std::optional<Path> findPath(Game& game, Index target) {
  if (target == kNone) return std::nullopt;
  if (game.nodes[target].rank > 0) return Path();
  IndexSet region = regionBefore(game, target);
  std::vector<Index> steps = routeTo(game, region, target);
  for (int attempt = 0; attempt < kMostAttempts && !steps.empty(); ++attempt) {
    Path path;
    const std::vector<Index> culprits = rehearse(game, std::move(steps), path);
    if (culprits.empty()) return path;
    steps = {};
    for (const Index culprit : culprits) {
      IndexSet smaller = without(region, culprit);
      steps = routeTo(game, smaller, target);
      if (steps.empty()) continue;
      region = std::move(smaller);
      break;
    }
  }
  return std::nullopt;
}

bool buyWholePath(Game& game, Index node, const Veto& canUnlock) {
  const std::optional<Path> path = findPath(game, node);
  if (!path) return false;
  const auto buy = [&](Index step) { return buyRank(game, step, canUnlock); };
  return allOrNothing(game, [&] { return std::all_of(path->nodes.begin(), path->nodes.end(), buy); });
}

}  // namespace logros
