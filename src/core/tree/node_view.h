// What views and games are told of nodes and links. Secrets are filtered here, once: a hidden node has no title,
// description, icon, cost or data to leak.
#pragma once

#include "core/game/game.h"

namespace logros {

/// "?" for a hidden node; the id for one that nothing defines.
std::string_view shownTitle(const Game& game, Index node);

/// {id, tree, title, description, icon, state, rank, ranks, reachable, cost, affordable, progress, optional, permanent,
/// auto, requires, requiresAny, excludes, data}, and `column` and `row` if the author gave both.
/// `cost` is that of the next rank: a text, a price, or null if it is free or there is none.
Json nodeView(const Game& game, Index node);
/// Every node of the tree, each with its `column` and `row`.
Json nodeViews(Game& game, Index tree);

/// Hidden or blocked if either end is. Otherwise the state of its target, but locked until its source is unlocked.
State linkState(const Node& from, const Node& to);
/// {from, to, anyOf, state} for each requirement of the tree's nodes that is defined, in any tree.
Json linkViews(const Game& game, Index tree);

/// {id, title, direction, shape, bands: [{title, columns, rows}], currencies, done, total}.
Json treeView(const Game& game, Index tree);

}  // namespace logros
