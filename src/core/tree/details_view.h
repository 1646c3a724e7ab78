// All that a tooltip says of one node. Every title in it has been through `shownTitle`.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Null for a hidden node. Otherwise `nodeView`, and:
///   text: the description as rich-text runs
///   missing, missingAny: [{title, tree}] of the requirements not met; `tree` is another tree's title, or null
///   blockedBy: {title, tree} or null
///   excluding: [{title, tree}], the visible nodes that unlocking this one would block
///   unmet: see `unmetConditions`
///   path: {ids, price, affordable} for a locked node with a way to it, or null
///   refund: {titles, ids, repaid} if a rank can be taken back, or null
Json detailsView(Game& game, Index node);

}  // namespace logros
