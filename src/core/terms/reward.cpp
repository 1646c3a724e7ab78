#include "core/terms/reward.h"

#include <algorithm>

#include "core/stats/counters.h"
#include "core/stats/stats.h"

namespace logros {

bool canBePaid(const RewardPart& part, const StatDefinition& stat) {
  return part.item.empty() ? stat.isCounter() : stat.isSet();
}

Reward rewardOf(const Standpoint& at, const RewardDefinition& definition) {
  Reward reward{Json::object()};
  for (const RewardPart& part : definition) {
    const Index slot = at.game.stats.find(part.stat.id);
    if (slot == kNone || !canBePaid(part, at.game.stats[slot].definition)) continue;
    const StatDefinition& stat = at.game.stats[slot].definition;
    if (stat.isSet()) {
      reward.add(stat.id, part.item);
    } else if (const std::optional<double> amount = at.evaluate(part.amount, "that reward counts as absent")) {
      reward.add(stat.id, stat.rounded(std::max(*amount, 0.0)));
    }
  }
  return reward;
}

void recordReward(Game& game, const Reward& reward) {
  for (const Json& part : reward) {
    if (part.isString()) {
      recordItem(game, part.key(), part.string(), true);
    } else {
      recordGain(game, game.stats.find(part.key()), part.number());
    }
  }
}

}  // namespace logros
