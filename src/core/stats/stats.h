// Counters and sets. What changes them is for use within a transaction.
#pragma once

#include "core/game/game.h"

namespace logros {

enum class Counting : std::uint8_t { Add, Set, Spend };

/// A counter's value, or a set's size. 0 for an unknown id.
double statValue(const Game& game, std::string_view id);
bool hasItem(const Game& game, std::string_view id, std::string_view item);

/// False if there is not enough to spend. With that or an error, it has recorded nothing.
Result<bool> recordCount(Game& game, std::string_view id, Counting how, double amount);
/// Gives whether the set changed.
Result<bool> recordItem(Game& game, std::string_view id, std::string_view item, bool present);
/// Records a counter's starting value, which must come before the first change relative to it.
void recordStart(Game& game, Index stat);
/// The same for each counter that a refund of the node, down to this rank, would repay.
void recordStartsOfPaid(Game& game, std::string_view node, std::uint32_t rank);

Index defineStat(Game& game, StatDefinition definition, Index source);
void undefineStat(Game& game, Index stat);
void followStat(Game& game, Index stat);
void followItem(Game& game, std::string_view key);

}  // namespace logros
