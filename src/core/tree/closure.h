// The closure: start from nodes whose requirements are in, and add each node whose requirements then are.
// Cycle checks, refunds and paths are each this one pass, over only the part of the graph that concerns them.
#pragma once

#include <vector>

#include "core/base/index_set.h"
#include "core/game/game.h"

namespace logros {

using NodeTest = bool (*)(const Node& node);

inline bool isUnlocked(const Node& node) { return node.rank > 0; }
inline bool always(const Node& /*node*/) { return true; }
inline bool never(const Node& /*node*/) { return false; }

/// Adds to `region` every node that passes `test` and is reached through such nodes. False if it gave up, on
/// passing `most` nodes.
bool addDependants(const Game& game, IndexSet& region, NodeTest test, Index most = kNone);
bool addRequirements(const Game& game, IndexSet& region, NodeTest test, Index most = kNone);

struct Closure {
  /// The nodes of the region that are in, breadth first.
  std::vector<Index> order;
  /// By position in the region: the any-of requirement that let a node in, if that was in the region; else kNone.
  std::vector<Index> via;
};

/// A node outside the region counts as in if `isIn`.
Closure closure(const Game& game, const IndexSet& region, NodeTest isIn);

}  // namespace logros
