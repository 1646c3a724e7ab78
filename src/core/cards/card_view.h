// What a trophy card shows. Words and number formats are left to the view.
#pragma once

#include "core/game/game.h"

namespace logros {

/// {id, title, description, best, played, tier, next, min, max, fraction, tiers: [{id, title, at, icon, earned}],
/// better, decimals, playable, data}. An unknown id gives 0 to 100, no tiers and a null `fraction`: no bar.
Json cardView(const Game& game, std::string_view id);
/// Every card, in the order defined.
Json cardViews(const Game& game);

}  // namespace logros
