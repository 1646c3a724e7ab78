// Achievements: earning them, and claiming their rewards. What changes them is for use within a transaction.
#pragma once

#include "core/game/game.h"

namespace logros {

inline bool isHidden(const Achievement& achievement) { return achievement.definition.secret && !achievement.earned; }
/// Its scope, if the clock resets that; else null.
const Scope* clockOf(const Game& game, const Achievement& achievement);
/// Whether it can be earned now, or has been: false for one that its period has not picked.
bool isActive(const Game& game, const Achievement& achievement);
/// What claiming it, or earning it, would pay now.
Reward rewardOf(const Game& game, const Achievement& achievement);

/// False if it is earned already, or is not active.
bool earnAchievement(Game& game, Index achievement);
/// The same for one that was earned before the game had Logros. It has that date, no event and no reward.
bool bringAchievement(Game& game, Index achievement, double at);
/// Pays `reward` for each run before `until` in which it was earned and not claimed. False if there is none.
bool claimReward(Game& game, Index achievement, const Reward& reward, double until = kLargest);
/// The same for the runs that a reset has ended.
void claimBygone(Game& game, Index achievement, const Reward& reward);

/// The caller wires its effects.
Index defineAchievement(Game& game, AchievementDefinition definition, Index source);
void undefineAchievement(Game& game, Index achievement);
/// Takes its state from the progress, and wakes what depends on it. `achievement` may be kNone.
void followAchievement(Game& game, Index achievement);
/// Earns it if it is due, and pays what a reset has left unclaimed.
void refreshAchievement(Game& game, Index achievement);
/// Chooses those of a scope that are active in its present run.
void pickAchievements(Game& game, Index scope);

}  // namespace logros
