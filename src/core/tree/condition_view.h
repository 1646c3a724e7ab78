#pragma once

#include "core/game/game.h"

namespace logros {

/// What of a condition does not hold, as a list of terms that must all come true, for a view to put into words:
///   {kind: "stat" | "node" | "tree", title, amount, have, negated}
///   {kind: "item" | "tier", title, name, nameTitle, negated}
///   {kind: "some", count, parts}: at least `count` of these terms, each of which also has `met`.
/// The title of a hidden node is "?".
Json unmetConditions(const Game& game, const Condition& condition);

}  // namespace logros
