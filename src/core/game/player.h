// What belongs to the save as a whole: the player's name, the game's own data, and starting over.
#pragma once

#include "core/base/outcome.h"
#include "core/game/game.h"

namespace logros {

/// Empty until one is given; views then show their word for "Player".
const std::string& playerName(const Game& game);
void setPlayerName(Game& game, std::string_view name);

/// A null removes the key.
Outcome setData(Game& game, std::string_view key, Json value);

/// Clears all progress, that of absent mods too, and repays nothing. `keep` lists what stays: "player", "stats",
/// "cards", "trees", "data", or the id of one stat, card or tree.
Outcome resetGame(Game& game, const Json& keep);

}  // namespace logros
