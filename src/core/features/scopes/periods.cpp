#include "core/features/scopes/periods.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/features/achievements/achievements.h"
#include "core/features/scopes/members.h"
#include "core/features/scopes/picks.h"
#include "core/model/game/recording.h"
#include "core/model/progress/period.h"
#include "core/rules/counters.h"
#include "core/rules/rewards.h"

namespace logros {
namespace {

/// A move east by at least this much crosses the date line.
constexpr double kOverDateLine = kDay / 2;

double zoneOffsetAt(const Game& game, const ScopeDefinition& scope, double time) {
  if (!game.offsetAt) return 0;
  if (const std::optional<double> offset = game.offsetAt(scope.timeZone, time)) return *offset;
  game.faults.note("time-zone", scope.id,
                   {"there is no time zone ", quote(scope.timeZone),
                    R"(, so the player's is used. Write one such as "Europe/Madrid" or "UTC".)"});
  return game.offsetAt({}, time).value_or(0);
}

/// How far the scope's calendar is ahead of UTC. With a `startsAt`, each date begins that much later than the zone's.
double offsetAt(const Game& game, const ScopeDefinition& scope, double time) {
  return zoneOffsetAt(game, scope, time) - scope.startsAt.sinceMidnight;
}

/// Where summer time skips or repeats midnight, a period begins the first time that its date shows.
double timeOfStart(const Game& game, const ScopeDefinition& scope, Every every, double period) {
  const double local = startOf(every, period) + scope.startsAt.sinceMidnight;
  const double byOld = local - zoneOffsetAt(game, scope, local - kDay);
  const double byNew = local - zoneOffsetAt(game, scope, local + kDay);
  const double earlier = std::min(byOld, byNew);
  return earlier + zoneOffsetAt(game, scope, earlier) >= local ? earlier : std::max(byOld, byNew);
}

/// For a clock that is in an earlier period than the scope: whether it was wrong before. If not, the player may have
/// flown west, and the scope waits for it.
bool wasAhead(const Scope& scope, const Period& held, Every every, double now, double local) {
  const double period = periodAt(every, local);
  const double heldPeriod = held.run - held.shift;
  const double behind = std::max({held.at - now, scope.latest - now, startOf(every, heldPeriod) - local});
  Period rewound = held;
  rewound.enter(held.run + 1, held.run + 1 - period);
  return behind > kLongestWait || period < heldPeriod - 1 || rewound.streak() > held.streak();
}

/// The run that the player has lost by moving east, if any. It is the only one missed, and either has not yet ended
/// where they came from, or is the day that crossing the date line takes.
std::optional<double> runSkippedByTravel(const Game& game, const ScopeDefinition& scope, Every every,
                                         const Period& held) {
  if (!held.offset || held.attended.empty()) return {};
  // Both offsets are for one moment, so summer time is no move.
  const double moved = offsetAt(game, scope, held.at) - *held.offset;
  const double returned = game.timing.absence ? game.timing.absence->until : game.now.value_or(0);
  const double local = returned + offsetAt(game, scope, returned);
  const double missed = held.attended.back().run + 1;
  if (moved <= 0 || periodAt(every, local) + held.shift != missed + 1) return {};
  const bool lastsAtHome = periodAt(every, local - moved) + held.shift <= missed;
  return lastsAtHome || (every == Every::Day && moved >= kOverDateLine) ? std::optional(missed) : std::nullopt;
}

/// The change, but for its members, that takes the scope to `Game::now`. Nothing if it stays in its run.
std::optional<change::Rollover> rolloverOf(const Game& game, Scope& scope, const Period& held, Moment moment) {
  const ScopeDefinition& definition = scope.definition;
  const double now = *game.now;
  const double offset = offsetAt(game, definition, now);
  const double local = now + offset;
  const double period = periodAt(*definition.every, local);
  change::Rollover rollover{definition.id, runOf(game.progress, definition.id), period + held.shift, held.shift,
                            std::floor(now)};
  rollover.offset = offset;
  if (!held.begun || rollover.run > held.run) {
    rollover.skipped = runSkippedByTravel(game, definition, *definition.every, held);
    return rollover;
  }
  if (moment == Moment::Past || rollover.run == held.run || !wasAhead(scope, held, *definition.every, now, local))
    return {};
  // Only once a period, or two open devices whose clocks disagree would reset each other for ever.
  if (std::exchange(scope.rewoundTo, period) == period) return {};
  rollover.run = held.run + 1;
  rollover.shift = rollover.run - period;
  return rollover;
}

/// `all` are the members to look at, whether or not their `keptWhen` holds.
void recordRollover(Game& game, Index index, change::Rollover rollover, const Json& all) {
  const IndexSet scopes = includedIn(game, index);
  // The first run clears nothing, unless the game turns out to have had a save, of which it knows no `keptWhen`.
  const Keeping keeping = Period::of(game.progress, rollover.id).begun ? Keeping::AsItHolds : Keeping::Always;
  rollover.spared = membersOutside(all, membersOf(game, scopes, keeping));
  rollover.members = membersOutside(all, rollover.spared);
  rollover.streak = recordBaselineOf(game, game.scopes[index].definition.streak.id);
  rollover.forfeits = true;
  record(game, std::move(rollover));
  payUnclaimed(game, scopes);
}

void enterPeriod(Game& game, Scope& scope, double period) {
  const ScopeDefinition& definition = scope.definition;
  scope.startsAt = timeOfStart(game, definition, *definition.every, period);
  const double endsAt = timeOfStart(game, definition, *definition.every, period + 1);
  const bool moved = std::exchange(scope.endsAt, endsAt) != endsAt;
  scope.latest = moved ? *game.now : std::max(scope.latest, *game.now);
  game.transaction.changed = game.transaction.changed || moved;
}

/// However many periods pass while the player is away, there is one reset to pay and to tell of. Its reward is worked
/// out as the period that they left ends, and paid in the one that they come back in.
void followClock(Game& game, Index index, Moment moment) {
  Scope& scope = game.scopes[index];
  const ScopeDefinition& definition = scope.definition;
  const Period held = Period::of(game.progress, definition.id);
  if (!held.begun && moment == Moment::Past) return;
  std::optional<change::Rollover> rollover = rolloverOf(game, scope, held, moment);
  enterPeriod(game, scope, rollover ? rollover->run - rollover->shift : held.run - held.shift);
  game.scopes.wake(index);

  const bool present = isPresentIn(game, scope);
  const bool resets = rollover && held.begun;
  if (!scope.waitingReward) scope.waitingReward = rewardOf({game, definition.id}, definition.reward);
  const IndexSet scopes = includedIn(game, index);
  if (rollover) {
    if (!present) rollover->unseen = true;
    recordRollover(game, index, std::move(*rollover), membersOf(game, scopes, Keeping::Never));
    beginPicks(game, index);
  }
  if (!present) return;

  const Reward reward = *std::exchange(scope.waitingReward, std::nullopt);
  if (const Period period = Period::of(game.progress, definition.id); !period.isPaid(period.run) && !reward.empty()) {
    recordEarning(game, change::PayRollover{definition.id, period.run, gainsOf(game, reward)},
                  {event::Rewarded::Source::Scope, definition.id, reward});
  }
  if (resets) raiseResets(game, scopes, reward);
}

}  // namespace

double followCalendar(Game& game, Moment moment) {
  double next = kLargest;
  for (Index index = 0; index < game.scopes.size(); ++index) {
    const Scope& scope = game.scopes[index];
    if (!scope.definition.every) continue;
    followClock(game, index, moment);
    if (scope.endsAt > *game.now) next = std::min(next, scope.endsAt);
  }
  return next;
}

void clearLatecomers(Game& game, Index scope) {
  const std::string& id = game.scopes.id(scope);
  const Period held = Period::of(game.progress, id);
  if (!held.begun) return;
  const Json late = latecomersAmong(game.progress, id, membersOf(game, includedIn(game, scope), Keeping::Never));
  if (!late.empty()) recordRollover(game, scope, {id, held.run, held.run, held.shift, held.at}, late);
}

}  // namespace logros
