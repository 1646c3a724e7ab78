#include "core/play/periods.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/achievements/achievements.h"
#include "core/game/recording.h"
#include "core/play/members.h"
#include "core/progress/period.h"
#include "core/stats/counters.h"
#include "core/stats/rewards.h"

namespace logros {
namespace {

/// How soon a change of the player's time zone is noticed.
constexpr double kLookInterval = 60e3;

double offsetAt(const Game& game, const ScopeDefinition& scope, double time) {
  if (!game.offsetAt) return 0;
  if (const std::optional<double> offset = game.offsetAt(scope.timeZone, time)) return *offset;
  game.faults.note("time-zone", scope.id,
                   {"there is no time zone ", quote(scope.timeZone),
                    R"(, so the player's is used. Write one such as "Europe/Madrid" or "UTC".)"});
  return game.offsetAt({}, time).value_or(0);
}

/// Where summer time skips or repeats midnight, a period begins the first time that its date shows.
double timeOfStart(const Game& game, const ScopeDefinition& scope, Every every, double period) {
  const double local = startOf(every, period);
  const double byOld = local - offsetAt(game, scope, local - kDay);
  const double byNew = local - offsetAt(game, scope, local + kDay);
  const double earlier = std::min(byOld, byNew);
  return earlier + offsetAt(game, scope, earlier) >= local ? earlier : std::max(byOld, byNew);
}

/// The change, but for its members, that takes the scope to the present. Nothing if it stays in its run.
std::optional<change::Turn> turnOf(const Game& game, Scope& scope, Every every, double now) {
  const std::string& id = scope.definition.id;
  const Period held = Period::of(game.progress, id);
  const double local = now + offsetAt(game, scope.definition, now);
  const double period = periodAt(every, local);
  const double heldPeriod = held.run - held.shift;
  change::Turn turn{id, runOf(game.progress, id), period + held.shift, held.shift, std::floor(now)};
  if (!held.begun || turn.run > held.run) return turn;

  const double behind = std::max({held.at - now, scope.latest - now, startOf(every, heldPeriod) - local});
  // Only once a period, or two open devices whose clocks disagree would reset each other for ever.
  if (period >= heldPeriod || behind <= kLongestWait || std::exchange(scope.rewoundTo, period) == period) return {};
  turn.run = held.run + 1;
  turn.shift = turn.run - period;
  return turn;
}

/// With no `turn`, it only brings into the present run the members that were not defined when that began.
void recordTurn(Game& game, const ScopeDefinition& scope, const IndexSet& scopes, std::optional<change::Turn> turn) {
  const Period held = Period::of(game.progress, scope.id);
  Json all = membersOf(game, scopes, Keeping::Never);
  if (!turn) {
    all = latecomersAmong(game.progress, scope.id, all);
    if (all.empty()) return;
    turn = change::Turn{scope.id, held.run, held.run, held.shift, held.at};
  }
  const Unclaimed unclaimed(game, scopes);
  // The first run clears nothing, unless the game turns out to have had a save, of which it knows no `keptWhen`.
  turn->spared = membersOutside(all, membersOf(game, scopes, held.begun ? Keeping::AsItHolds : Keeping::Always));
  turn->members = membersOutside(all, turn->spared);
  turn->streak = recordFootingOf(game, scope.streak.id);
  record(game, std::move(*turn));
  unclaimed.pay(game);
}

void followClock(Game& game, Index index, Every every, double now) {
  Scope& scope = game.scopes[index];
  const ScopeDefinition& definition = scope.definition;
  std::optional<change::Turn> turn = turnOf(game, scope, every, now);
  const Reward reward = rewardOf({game, definition.id}, definition.reward);
  const IndexSet scopes = includedIn(game, index);
  const bool resets = turn && Period::of(game.progress, definition.id).begun;
  if (turn || game.reshaped) recordTurn(game, definition, scopes, std::move(turn));

  const Period period = Period::of(game.progress, definition.id);
  if (!period.isPaid(period.run) && !reward.empty()) {
    recordEarning(game, change::PayTurn{definition.id, period.run, gainsOf(game, reward)},
                  {event::Rewarded::Source::Scope, definition.id, reward});
  }
  if (resets) raiseResets(game, scopes, reward);
  scope.startsAt = timeOfStart(game, definition, every, period.run - period.shift);
  const double endsAt = timeOfStart(game, definition, every, period.run - period.shift + 1);
  const bool moved = std::exchange(scope.endsAt, endsAt) != endsAt;
  scope.latest = moved ? now : std::max(scope.latest, now);
  game.changed = game.changed || moved;
  game.nextLook = std::min({game.nextLook, endsAt, now + kLookInterval});
}

}  // namespace

void wakeClocks(Game& game) {
  for (Index index = 0; index < game.scopes.size(); ++index) {
    if (game.scopes[index].definition.every) markStale(game.scopes[index], game.staleScopes, index);
  }
}

bool setTime(Game& game, double now) {
  const double before = game.now.value_or(kLargest);
  game.now = now;
  if (now < before || now >= game.nextLook) {
    game.nextLook = kLargest;
    wakeClocks(game);
  }
  return !game.staleScopes.empty();
}

void refreshScopes(Game& game) {
  for (const Index index : std::exchange(game.staleScopes, {})) {
    game.scopes[index].stale = false;
    const std::optional<Every> every = game.scopes[index].definition.every;
    if (every && game.now && game.started) followClock(game, index, *every, *game.now);
    pickAchievements(game, index);
  }
}

}  // namespace logros
