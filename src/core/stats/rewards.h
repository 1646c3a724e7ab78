// From an authored reward to what is paid.
#pragma once

#include "core/amounts/standpoint.h"

namespace logros {

bool canBePaid(const RewardPart& part, const StatDefinition& stat);
/// Without the parts that cannot be paid. An amount is rounded as its counter is, and is never below 0.
Reward rewardOf(const Standpoint& at, const RewardDefinition& definition);

// Within a transaction.

/// For a transaction that fails if another tab has made it too.
void recordReward(Game& game, const event::Rewarded& paid);
/// For a change that carries its reward: what that would add. The change must be the next one recorded.
Gains gainsOf(Game& game, const Reward& reward);
/// Records such a change, and tells the game of the reward unless the change had been made before.
void recordEarning(Game& game, Change change, event::Rewarded paid);

}  // namespace logros
