// The words of a scene, for the labels over it, for search and for the list view. Hidden nodes are in none of them.
#pragma once

#include <string>

#include "core/tree/scene/scene.h"

namespace logros {

/// {id, x, y, title, icon, state, reachable, rank, ranks, cost, open, affordable, progress, elsewhere, crowded}, or
/// null for a hidden item. `open` is whether only the price could stand in the way of another rank. `elsewhere` is the
/// title of another tree that holds one of its requirements, or empty. A round node is `crowded` if it has no room for
/// a caption.
Json labelView(const Game& game, const Scene& scene, Index item);

/// A line of "id<tab>title" for each shown item, in the order defined. The host matches against it, since it has the
/// tables of case and accents that would weigh more than the rest of this library.
std::string titleLines(const Game& game, const Scene& scene);

}  // namespace logros
