// Whether nodes could be bought from nothing, in some order. Refunds, builds and strict trees all rest on this.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Ranks that some nodes are to have, in the place of those that they have.
struct Ranks {
  IndexSet nodes;
  std::vector<std::uint32_t> ranks;

  void set(Index node, std::uint32_t rank);
  std::uint32_t of(const Game& game, Index node) const;
};

enum class Rules : std::uint8_t {
  /// Requirements; and in a strict tree, exclusions, choices and what a `when` asks of nodes and trees.
  AsDefined,
  /// The same, but ranks that the save has for nodes which are not defined count wherever they might: their mod may be
  /// yet to load.
  WithAbsentNodes,
};

inline bool isStrict(const Game& game, Index node) { return game.trees[game.nodes[node].tree].definition.strict; }
bool hasStrictTree(const Game& game);
IndexSet ownedNodes(const Game& game);

/// Those of the region that could be bought, in such an order. The nodes outside it count as they are.
IndexSet standingNodes(const Game& game, const IndexSet& region, const Ranks& changes, Rules rules = Rules::AsDefined);
/// Those of the region that stand now, and that `cuts` would leave with a rank which does not.
std::vector<Index> fallingAfter(const Game& game, const IndexSet& region, const Ranks& cuts);

}  // namespace logros
