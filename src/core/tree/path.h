// The way to a locked node.
#pragma once

#include <optional>
#include <vector>

#include "core/game/game.h"

namespace logros {

struct Path {
  /// In an order in which each can be bought, given the money. `auto` nodes on the way are left out.
  std::vector<Index> nodes;
  Json price = Json::object();
};

/// The closure's breadth-first route: shortest for pure all-of or any-of graphs. Empty for an unlocked node.
/// Nothing if there is no way that avoids secrets, exclusions and unmet conditions. Changes nothing.
std::optional<Path> pathTo(Game& game, Index node);
/// Buys all of the path, or none of it.
bool buyPath(Game& game, Index node);

}  // namespace logros
