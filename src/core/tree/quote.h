// What several ranks of a node would cost. It is worked out rank by rank, each with the effects of those before.
#pragma once

#include "core/game/game.h"

namespace logros {

struct Quote {
  std::vector<Price> prices;
  Price total;
};

enum class Means : std::uint8_t { Unlimited, OfPlayer };

/// For at most `count` ranks from the next on, whether or not the node is open now. It stops at the node's last rank,
/// at one that has no price or that the `when` would refuse, and where the means end.
Quote quoteRanks(const Game& game, Index node, double count, Means means);

}  // namespace logros
