// Tells each subject of a formula who reads it, and each value what has an effect on it. With `on` false, each function
// undoes what it did for the same definition. All of them wake the stats concerned.
#pragma once

#include <optional>

#include "core/definition/formulas.h"
#include "core/game/game.h"

namespace logros {

void enlist(std::vector<Index>& list, Index entry, bool on);
/// Has `reader`, in this list of each subject, woken when the subject changes.
void wireReader(Game& game, const Formulas& formulas, std::vector<Index> Readers::* list, Index reader, bool on);
void wireEffects(Game& game, const Effects& effects, Origin origin, bool on);
void wireStat(Game& game, const StatDefinition& stat, bool on);
void wireCard(Game& game, const CardDefinition& card, bool on);
void wireAchievement(Game& game, const AchievementDefinition& achievement, bool on);

struct Dependence {
  /// The stats given, and all that follow from them, each after those that it reads.
  std::vector<Index> order;
  /// In the place of that, some stats of which each is read by the next, and the last by the first.
  std::vector<Index> circle;
};
Dependence dependenceOn(const Game& game, std::span<const Index> stats);

/// An error, if the wiring since the last settling has closed a circle.
std::optional<Problem> findCircle(const Game& game);

}  // namespace logros
