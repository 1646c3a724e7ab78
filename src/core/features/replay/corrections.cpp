#include "core/features/replay/corrections.h"

#include <algorithm>
#include <utility>

#include "core/features/replay/amendments.h"
#include "core/model/game/recording.h"
#include "core/rules/hooks.h"
#include "core/rules/sources.h"
#include "core/rules/transaction.h"

namespace logros {
namespace {

/// Applies the change, and gives whether that made any difference.
bool alters(Progress& progress, const Change& change) {
  progress.forget();
  if (applyChange(progress, change) != Clash::None) progress.unwind(0);
  return !progress.undoLog().empty();
}

std::string keyOf(std::string_view kind, std::string_view id, std::string_view part = {}) {
  return concat({kind, "\n", id, "\n", part});
}

// These two give the same key for a change that earns something, and for the event that tells of it. Else empty.

std::string earningOf(const Change& change) {
  if (const auto* tier = std::get_if<change::Tier>(&change)) return keyOf("tier", tier->id, tier->tier);
  if (const auto* grant = std::get_if<change::Grant>(&change)) return keyOf("node", grant->id, numberText(grant->rank));
  if (const auto* end = std::get_if<change::EndJob>(&change)) return keyOf("node", end->id, numberText(end->rank));
  if (const auto* use = std::get_if<change::Use>(&change)) return keyOf("use", use->id, numberText(use->from + 1));
  if (is<change::Achieve>(change)) return keyOf("achievement", idOf(change));
  if (is<change::Open>(change)) return keyOf("open", idOf(change));
  return is<change::Finish>(change) ? keyOf("page", idOf(change)) : "";
}

std::string earningOf(const event::Any& event) {
  if (const auto* tier = std::get_if<event::Tier>(&event)) return keyOf("tier", tier->id, tier->tier);
  if (const auto* unlock = std::get_if<event::Unlock>(&event))
    return keyOf("node", unlock->id, numberText(unlock->rank));
  if (const auto* use = std::get_if<event::Use>(&event)) return keyOf("use", use->id, numberText(use->rank));
  if (const auto* achievement = std::get_if<event::Achievement>(&event)) return keyOf("achievement", achievement->id);
  if (const auto* opened = std::get_if<event::Opened>(&event)) return keyOf("open", opened->id);
  const auto* page = std::get_if<event::Page>(&event);
  return page ? keyOf("page", page->id) : "";
}

/// Records what the replay earned and the original play did not. Earning a thing twice changes nothing, so applying
/// each change again tests both whether the replay lost it in a later reset, and whether the player already had it.
void recordEarnings(Game& game, ReplayOutcome& outcome) {
  Names earned;
  for (const Change& change : outcome.changes) {
    const auto* put = std::get_if<change::Put>(&change);
    if (is<change::Flow>(change) || is<change::Pass>(change) || (put && put->section == Section::Counters)) continue;
    if (alters(outcome.replayed, change)) {
      outcome.replayed.unwind(0);
    } else if (alters(outcome.recorded, change)) {
      record(game, change);
      if (const std::string key = earningOf(change); !key.empty()) earned.intern(key);
    }
  }
  // A reward's event follows that of what earned it.
  for (bool isNews = false; event::Any& event : outcome.events) {
    if (!std::holds_alternative<event::Rewarded>(event)) isNews = earned.find(earningOf(event)) != kNone;
    if (isNews) raise(game, std::move(event));
  }
}

/// What comes of time is recorded as income for the replayed span, so that it counts once if another tab pays the same.
/// What comes of this tab's play is its own, and adds to any other's.
void recordDifference(Game& game, const ReplayOutcome& outcome, const std::string& id, double from, double to) {
  const double before = outcome.recorded.get(Section::Income, id).number();
  const double whole = finite(to - from);
  const double earned = outcome.correctsPlay ? commonPart(outcome.surplusOf(Section::Income, id), whole) : whole;
  const Span span = outcome.paidAgain;
  if (span.length() > 0 && !isNoise(earned, from, to)) {
    const double paid = isNoise(whole - earned, from, to) ? to : from + earned;
    record(game, change::Flow{id, from, paid, false, finite(paid - from), before, span.since, span.until, true});
    from = paid;
  }
  if (from != to) record(game, change::Flow{id, from, to});
}

/// Records how the replay's stats differ from the original's.
void recordDifferences(Game& game, const ReplayOutcome& outcome) {
  for (Index index = 0; index < game.stats.size(); ++index) {
    const Stat& stat = game.stats[index];
    const std::string& id = game.stats.id(index);
    if (!stat.defined) continue;
    for (std::string& item : outcome.replayed.items(id)) {
      if (outcome.recorded.get(Section::Sets, itemKey(id, item)).isNull())
        record(game, change::Collect{id, std::move(item)});
    }
    const double start = stat.definition.start.number;
    const double from = outcome.recorded.get(Section::Counters, id).number(start);
    const double to = outcome.replayed.get(Section::Counters, id).number(start);
    // A `best` stat that rose has been recorded by `recordEarnings`.
    if (isNoise(to - from, from, to) || (to > from && !stat.definition.best.id.empty())) continue;
    recordDifference(game, outcome, id, from, to);
  }
}

/// Takes the amounts of unclaimed rewards from the replay, since they depend on the stats at the time of earning.
void recordDues(Game& game, const ReplayOutcome& outcome) {
  for (const std::string& id : outcome.replayed.keys(Section::Due).all()) {
    const Json& due = outcome.replayed.get(Section::Due, id);
    const bool sameRuns = outcome.replayed.get(Section::Owed, id) == game.progress.get(Section::Owed, id);
    if (sameRuns && !due.isNull()) recordPut(game, Section::Due, id, due);
  }
}

}  // namespace

std::optional<ReplayOutcome> tryReplay(Game& game, Replay& replay) {
  Timing& timing = game.timing;
  const std::optional<double> now = game.now;
  const double seconds = timing.seconds;
  std::vector<double> gained = timing.gained;
  std::vector<event::Any> events = std::exchange(game.events, {});
  const bool wantsStats = std::exchange(game.wantsStats, false);

  // `auto` nodes and pages that waited for a mod are released only inside the replay, where the amounts are right.
  const bool lifts = timing.waiting && timing.waiting->releasing;
  if (lifts) timing.waiting->holds = false;

  std::optional<ReplayOutcome> outcome;
  begin(game);
  if (replay.run())
    outcome = ReplayOutcome{std::move(replay.recorded), game.progress,        game.transaction.changes, game.events,
                            replay.paidAgain(),         replay.correctsPlay()};
  setActiveAt(game, kLargest);
  game.now = now;
  if (lifts) timing.waiting->holds = true;
  rollback(game);

  game.wantsStats = wantsStats;
  game.events = std::move(events);
  timing.gained = std::move(gained);
  timing.seconds = seconds;
  timing.nextMidnight = -kLargest;
  timing.makeDue();
  return outcome;
}

void recordCorrections(Game& game, std::optional<ReplayOutcome> outcome) {
  begin(game);
  callHooks(game.features, &Hooks::resume, game);
  if (outcome) {
    recordEarnings(game, *outcome);
    recordDues(game, *outcome);
    recordAmendments(game, *outcome);
    recordDifferences(game, *outcome);
    for (const Change& change : outcome->changes) {
      if (is<change::Pass>(change) && alters(outcome->recorded, change)) record(game, change);
    }
  }
  commit(game);
}

}  // namespace logros
