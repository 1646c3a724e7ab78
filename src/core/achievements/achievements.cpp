#include "core/achievements/achievements.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/amounts/wiring.h"
#include "core/base/ends.h"
#include "core/base/order.h"
#include "core/game/recording.h"
#include "core/progress/period.h"
#include "core/stats/counters.h"
#include "core/stats/rewards.h"
#include "core/terms/condition.h"

namespace logros {
namespace {

Standpoint standpointOf(const Game& game, const Achievement& achievement) { return {game, achievement.definition.id}; }

event::Rewarded paidFor(const Achievement& achievement, Reward reward) {
  return {event::Rewarded::Source::Achievement, achievement.definition.id, std::move(reward)};
}

/// Nothing if it cannot be earned now.
std::optional<change::Achieve> earningOf(Game& game, const Achievement& achievement, double at) {
  if (!isActive(game, achievement) || achievement.earned) return std::nullopt;
  const AchievementDefinition& definition = achievement.definition;
  change::Achieve change{definition.id, std::floor(at), runOf(game.progress, definition.scope->id)};
  if (const Scope* clock = clockOf(game, achievement)) {
    change.scope = clock->definition.id;
    change.streak = recordFootingOf(game, clock->definition.streak.id);
  }
  return change;
}

void wire(Game& game, Index index, bool on) {
  const AchievementDefinition& definition = game.achievements[index].definition;
  watchCondition(game, *definition.when, Gate::ofAchievement(index), on);
  if (definition.scope.isDefault()) return;
  const Index scope = game.scopes.intern(definition.scope->id);
  game.achievements[index].scope = on ? scope : kNone;
  enlist(game.scopes[scope].achievements, index, on);
  markStale(game.scopes[scope], game.staleScopes, scope);
}

void wakeDependants(Game& game, const Achievement& achievement) {
  ++game.honours;
  wakeGates(game, achievement.watchers.all());
  wakeReaders(game, achievement);
  wakeTargets(game, achievement.definition.effects);
  wakePages(game, game.achievementPages);
}

/// The same in every tab, and unrelated from one period to the next.
double lotOf(const Game& game, std::string_view achievement, double period) {
  const std::uint32_t lot = hashOf(concat({achievement, "\n", numberText(period), "\n", game.id}));
  return hashOf(numberText(lot));
}

}  // namespace

const Scope* clockOf(const Game& game, const Achievement& achievement) {
  const Scope* scope = achievement.scope == kNone ? nullptr : &game.scopes[achievement.scope];
  return scope && scope->definition.every ? scope : nullptr;
}

bool isActive(const Game& game, const Achievement& achievement) {
  return achievement.defined && (achievement.earned || achievement.picked || !clockOf(game, achievement));
}

Reward rewardOf(const Game& game, const Achievement& achievement) {
  return rewardOf(standpointOf(game, achievement), achievement.definition.reward);
}

bool earnAchievement(Game& game, Index index) {
  const Achievement& achievement = game.achievements[index];
  std::optional<change::Achieve> change = earningOf(game, achievement, game.now.value_or(0));
  if (!change) return false;
  const AchievementDefinition& definition = achievement.definition;
  change->waits = definition.claim && !definition.reward.empty() && !game.manner.bringing;
  Reward reward = change->waits ? Reward() : rewardOf(game, achievement);
  change->gains = gainsOf(game, reward);
  if (!game.manner.quiet) raise(game, event::Achievement{definition.id});
  recordEarning(game, std::move(*change), paidFor(achievement, std::move(reward)));
  return true;
}

bool bringAchievement(Game& game, Index index, double at) {
  const Achievement& achievement = game.achievements[index];
  const Scope* clock = clockOf(game, achievement);
  if (clock && at < clock->startsAt) return false;
  std::optional<change::Achieve> change = earningOf(game, achievement, at);
  return change && record(game, std::move(*change));
}

bool claimReward(Game& game, Index index, const Reward& reward, double until) {
  const Achievement& achievement = game.achievements[index];
  const std::string& id = achievement.definition.id;
  bool claimed = false;
  for (const Json& run : Json(game.progress.get(Section::Owed, id))) {
    if (run.number() >= until) continue;
    Gains gains = gainsOf(game, reward);
    if (const std::string& scope = achievement.definition.scope->id; run.number() < runOf(game.progress, scope)) {
      // It was earned in a run that is over, so it is none of this run's totals.
      for (const Json& stat : game.progress.get(Section::Cleared, scope)["stats"]) {
        if (!reward.has(stat.string())) gains.erase(stat.string());
      }
    }
    recordEarning(game, change::Claim{id, run.number(), std::move(gains)}, paidFor(achievement, reward));
    claimed = true;
  }
  return claimed;
}

void claimBygone(Game& game, Index index, const Reward& reward) {
  const AchievementDefinition& definition = game.achievements[index].definition;
  const bool cleared = game.progress.get(Section::Earned, definition.id).isNull();
  claimReward(game, index, reward, cleared ? kLargest : runOf(game.progress, definition.scope->id));
}

Index defineAchievement(Game& game, AchievementDefinition definition, Index source) {
  linkCondition(game, definition.when);
  linkCondition(game, definition.keptWhen);
  const Index index = game.achievements.intern(definition.id);
  Achievement& achievement = game.achievements[index];
  achievement.definition = std::move(definition);
  achievement.defined = true;
  achievement.source = source;
  game.achievementOrder.push_back(index);
  wire(game, index, true);
  followAchievement(game, index);
  wakeDependants(game, achievement);
  return index;
}

void undefineAchievement(Game& game, Index index) {
  Achievement& achievement = game.achievements[index];
  achievement.defined = achievement.picked = false;
  followAchievement(game, index);
  wakeDependants(game, achievement);
  wire(game, index, false);
  wireAchievement(game, std::exchange(achievement.definition, {}), false);
  eraseOne(game.achievementOrder, index);
}

void followAchievement(Game& game, Index index) {
  if (index == kNone) return;
  Achievement& achievement = game.achievements[index];
  markStale(achievement, game.staleAchievements, index);
  const auto isSaved = [&](Section section) {
    return achievement.defined && !game.progress.get(section, achievement.definition.id).isNull();
  };
  game.unclaimed -= achievement.unclaimed ? 1 : 0;
  achievement.unclaimed = isSaved(Section::Owed);
  game.unclaimed += achievement.unclaimed ? 1 : 0;
  if (std::exchange(achievement.earned, isSaved(Section::Earned)) != achievement.earned) {
    wakeDependants(game, achievement);
  }
}

void refreshAchievement(Game& game, Index index) {
  Achievement& achievement = game.achievements[index];
  achievement.stale = false;
  if (!achievement.defined || !game.started) return;
  const AchievementDefinition& definition = achievement.definition;
  if (achievement.unclaimed) claimBygone(game, index, rewardOf(game, achievement));
  if (achievement.earned || definition.when.isDefault() || !isActive(game, achievement)) return;
  if (holds(standpointOf(game, achievement), *definition.when)) earnAchievement(game, index);
}

void pickAchievements(Game& game, Index index) {
  const Scope& scope = game.scopes[index];
  const Period period = Period::of(game.progress, game.scopes.id(index));
  std::vector<std::string_view> ids;
  for (const Index slot : scope.achievements) ids.emplace_back(game.achievements.id(slot));
  // A mod that was here earlier in the period keeps its places: it may only be yet to load.
  for (const Json& id : game.progress.get(Section::Cleared, game.scopes.id(index))["achievements"]) {
    if (game.achievements.find(id.string()) == kNone) ids.emplace_back(id.string());
  }
  std::vector<double> lots;
  for (const std::string_view id : ids) {
    // What has been earned keeps its place, also when a mod brings more to choose from.
    const Json& runs = game.progress.get(Section::Recent, id);
    const bool earned = std::ranges::find(runs, Json(period.run)) != runs.end();
    lots.push_back(earned ? -1 : lotOf(game, id, period.run - period.shift));
  }
  double left = period.begun && game.now ? scope.definition.pick.value_or(kLargest) : 0;
  for (const Index at : sortedOrder(lots)) {
    const bool picked = left-- > 0;
    if (at >= scope.achievements.size()) continue;
    Achievement& achievement = game.achievements[scope.achievements[at]];
    game.changed = std::exchange(achievement.picked, picked) != picked || game.changed;
    markStale(achievement, game.staleAchievements, scope.achievements[at]);
  }
}

}  // namespace logros
