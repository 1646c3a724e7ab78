// Stats of every kind: defining them, and keeping their values current. What changes them is for use within a
// transaction.
#pragma once

#include "core/game/game.h"

namespace logros {

/// A set's is its size. 0 for an unknown id.
double statValue(const Game& game, std::string_view id);
bool hasItem(const Game& game, std::string_view id, std::string_view item);
/// The definition that gives a stat its kind and its decimals: for a total or a best, that of its counter.
const StatDefinition& formOf(const Game& game, const Stat& stat);
/// A counter's income now, whether or not it has room for it.
double rateOf(const Game& game, Index stat);
/// Says that the stat is unknown, or what it takes instead.
Error wrongStat(const Game& game, std::string_view id);

/// Gives whether the set changed.
Result<bool> recordItem(Game& game, std::string_view id, std::string_view item, bool present);

/// The caller wires it.
Index defineStat(Game& game, StatDefinition definition, Index source);
void undefineStat(Game& game, Index stat);
void followStat(Game& game, Index stat);
void followItem(Game& game, std::string_view key);
/// Works out the stale stats, and those that follow from any that changed. Each is worked out once.
void refreshStats(Game& game);

}  // namespace logros
