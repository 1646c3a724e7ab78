#include "core/rules/rewards.h"

#include <algorithm>

#include "core/model/game/recording.h"
#include "core/rules/counters.h"
#include "core/rules/receipts.h"
#include "core/rules/stats.h"

namespace logros {
namespace {

void tell(Game& game, event::Rewarded paid) {
  if (!paid.reward.empty() && !game.transaction.mode.bringing) raise(game, std::move(paid));
}

}  // namespace

bool canBePaid(const RewardPart& part, const StatDefinition& stat) {
  return part.item.empty() ? stat.isCounter() : stat.isSet();
}

Reward rewardOf(const Context& at, const RewardDefinition& definition) {
  Reward reward{Json::object()};
  for (const RewardPart& part : definition) {
    const Index slot = at.game.stats.find(part.stat.id);
    if (slot == kNone || part.isDrawn() || !canBePaid(part, at.game.stats[slot].definition)) continue;
    const StatDefinition& stat = at.game.stats[slot].definition;
    if (stat.isSet()) {
      reward.add(stat.id, part.item);
    } else if (const std::optional<double> amount = at.evaluate(part.amount, "that reward counts as absent")) {
      reward.add(stat.id, stat.rounded(std::max(*amount, 0.0)));
    }
  }
  return reward;
}

void recordReward(Game& game, const event::Rewarded& paid) {
  for (const Json& part : paid.reward) {
    if (part.isString()) {
      recordItem(game, part.key(), part.string(), true);
    } else {
      recordGain(game, game.stats.find(part.key()), part.number());
    }
  }
  tell(game, paid);
}

Gains gainsOf(Game& game, const Reward& reward) {
  Gains gains;
  if (game.transaction.mode.bringing) return gains;
  for (const Json& part : reward) {
    if (const Index stat = game.stats.find(part.key()); stat != kNone && !part.isString()) {
      addGain(game, stat, part.number(), gains);
    } else if (!hasItem(game, part.key(), part.string())) {
      gains.add(part.key(), part);
      if (stat == kNone) continue;
      for (const Index count : game.stats[stat].totals) {
        if (game.stats[count].definition.isSet()) gains.add(game.stats.id(count), part);
      }
    }
  }
  return gains;
}

void recordEarning(Game& game, Change change, event::Rewarded paid) {
  const std::size_t before = game.progress.undoLog().size();
  if (!paid.reward.empty()) notePayment(game, change);
  record(game, std::move(change));
  if (game.progress.undoLog().size() > before) tell(game, std::move(paid));
}

}  // namespace logros
