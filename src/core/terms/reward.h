// From an authored reward to what is paid.
#pragma once

#include "core/amounts/standpoint.h"

namespace logros {

bool canBePaid(const RewardPart& part, const StatDefinition& stat);
/// Without the parts that cannot be paid. An amount is rounded as its counter is, and is never below 0.
Reward rewardOf(const Standpoint& at, const RewardDefinition& definition);
/// Within a transaction.
void recordReward(Game& game, const Reward& reward);

}  // namespace logros
