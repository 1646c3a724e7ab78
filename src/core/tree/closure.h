// The closure: start from nodes whose requirements are in, and add each node whose requirements then are.
// Cycle checks, refunds and paths are each this one pass, over only the part of the graph that concerns them.
#pragma once

#include <vector>

#include "core/game/game.h"

namespace logros {

using NodeTest = bool (*)(const Node& node);

/// Adds to `region`, which must hold no repeats, every node that passes `test` and is reached through such nodes.
void addDependants(Game& game, std::vector<Index>& region, NodeTest test);
void addRequirements(Game& game, std::vector<Index>& region, NodeTest test);

/// The nodes of `region` that are in the closure, breadth first. A node outside the region counts as in if `isIn`.
/// Leaves in each `Node::via` the any-of requirement that let it in, if that was in the region.
std::vector<Index> closure(Game& game, const std::vector<Index>& region, NodeTest isIn);

/// Marks nodes, so that `isMarked` answers in constant time until the next call to any function here.
void mark(Game& game, const std::vector<Index>& nodes);
inline bool isMarked(const Game& game, Index node) { return game.nodes[node].visit == game.visit; }

}  // namespace logros
