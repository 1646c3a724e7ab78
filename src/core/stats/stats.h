// Counters and sets.
#pragma once

#include "core/base/outcome.h"
#include "core/game/game.h"

namespace logros {

enum class Counting : std::uint8_t { Add, Set, Spend };

/// A counter's value, or a set's size. 0 for an unknown id.
double statValue(const Game& game, std::string_view id);
/// Gives the new value; for Spend, whether there was enough.
Outcome count(Game& game, std::string_view id, Counting how, double amount);
/// Gives whether the set changed.
Outcome collect(Game& game, std::string_view id, std::string_view item, bool present = true);
bool hasItem(const Game& game, std::string_view id, std::string_view item);
/// {id, title, kind, value, decimals, icon}, or null for an unknown id.
Json statView(const Game& game, std::string_view id);

// For the rest of the core.

Index defineStat(Game& game, StatDefinition definition, Index source);
void undefineStat(Game& game, Index stat);
/// Records a counter's starting value, which must come before the first change relative to it.
void recordStart(Game& game, Index stat);
/// The same for each counter that a refund of the node would repay.
void recordStartsOfPaid(Game& game, std::string_view node);
void followStat(Game& game, Index stat);
void followItem(Game& game, std::string_view key);

}  // namespace logros
