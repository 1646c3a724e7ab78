// What a rank costs. A price is an object of {stat: amount}.
#pragma once

#include <vector>

#include "core/game/game.h"

namespace logros {

/// The cost of the node's next rank as authored, or its tree's: a text, a price or null.
const Json& nextCost(const Game& game, const Node& node);
/// What `buy` would pay: rounded to each stat's decimals, without zeros, and empty if free.
Json nextPrice(const Game& game, const Node& node);
/// What the player lacks of a price; empty if it can be paid.
Json shortfall(const Game& game, const Json& price);
void addPrice(Json& total, const Json& price);

// For the rest of the core.

/// The members of every price in an authored cost.
std::vector<const Json*> priceParts(const Json& cost);
/// Makes counters of the stats that only a cost names.
void defineCurrencies(Game& game, const Json& cost);
/// Works out afresh which stats some cost names.
void recountCurrencies(Game& game);

}  // namespace logros
