// The game's own effects, such as an item's or a buff's. They are not saved, but a batch that fails undoes them.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Within a transaction. Gives its number. After an error, the transaction must be rolled back.
Result<Index> addModifier(Game& game, std::string_view source, Effects effects);
/// Within a transaction. One that has already gone is no fault.
void removeModifier(Game& game, Index number);

/// Undoes what `Game::toggled` has from this position on.
void revertModifiers(Game& game, std::size_t from);
/// At the end of the outermost transaction: frees those that are off.
void sweepModifiers(Game& game);

}  // namespace logros
