#include "core/rules/present.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/model/game/recording.h"
#include "core/rules/early_play.h"
#include "core/rules/hooks.h"
#include "core/rules/receipts.h"
#include "core/rules/sources.h"
#include "core/rules/transaction.h"

namespace logros {
namespace {

// In milliseconds.

/// How long a visit waits for the mods and modifiers that the save names.
constexpr double kLongestWaitForSources = 10e3;
/// While some are missing, offline income is put off for up to this long, unless the game is read or played first.
constexpr double kLongestDeferral = 100;
/// Open tabs are always slightly ahead of each other, so less time than this is not replayed.
constexpr double kLeastReplayed = 2e3;

bool notesSource(const Transaction& transaction) {
  return std::ranges::any_of(transaction, [](const Change& change) {
    const auto* put = std::get_if<change::Put>(&change);
    return put && put->section == Section::Sources;
  });
}

void reviewSources(Game& game, bool timeIsUp, bool mayDefer) {
  Timing& timing = game.timing;
  if (mayDefer && !timeIsUp) return;
  const bool over = reviewWait(game, timeIsUp);
  Waiting& waiting = *timing.waiting;
  if (std::exchange(waiting.outdated, false)) replayVisit(game);
  const bool released = std::exchange(waiting.releasing, false);
  waiting.holds = waiting.holds && !released;
  if (!over && !released) return;
  begin(game);
  if (released) callHooks(game.features, &Hooks::resume, game);
  if (over) endWait(game);
  commit(game);
}

/// Whether to put off paying offline income. Most games add their mods and modifiers right after loading, and a short
/// delay then saves a replay.
bool defersAbsence(Game& game) {
  Timing& timing = game.timing;
  if (!timing.arrived || !lacksSource(game) || !keepsTime(game) || timing.lastChange == ActiveSpan::kAtNextLook)
    return false;
  if (!timing.arrivedAt) timing.arrivedAt = game.now;
  return std::abs(*game.now - *timing.arrivedAt) <= kLongestDeferral;
}

void lookAtClock(Game& game, bool mayDefer) {
  Timing& timing = game.timing;
  if (inTransaction(game) || !game.now) return;
  const double now = *game.now;
  if (!game.started) timing.nextLook = kLargest;
  if (!game.started || (now == timing.looked && now < timing.nextLook)) return;
  if (mayDefer && defersAbsence(game)) return timing.makeDue();
  // The absence ended when the visit began.
  if (const double began = std::exchange(timing.arrivedAt, std::nullopt).value_or(now); began < now) {
    game.now = timing.latest = began;
    lookAtClock(game, false);
    game.now = now;
  }

  const bool arrives = std::exchange(timing.arrived, false);
  if (timing.waiting && arrives) timing.waiting->endsAt = now + kLongestWaitForSources;
  if (timing.waiting)
    reviewSources(game, now > timing.waiting->endsAt || now < timing.looked - kLongestSilence, mayDefer && !arrives);
  if (timing.waiting && arrives) {
    beginKeepingPlay(game);
    beginReceipts(game);
  }

  double next = kLargest;
  for (const Hooks* feature : game.features) {
    if (feature->catchUp) next = std::min(next, feature->catchUp(game));
  }
  timing.looked = timing.latest = now;
  timing.nextLook = next;
  if (timing.waiting) timing.nextLook = std::min(timing.nextLook, timing.waiting->endsAt + 1);
  if (timing.waiting && timing.waiting->outdated) timing.makeDue();
}

}  // namespace

bool setTime(Game& game, double now) {
  Timing& timing = game.timing;
  game.now = now;
  if (now < timing.latest && timing.nextLook < kLargest) timing.makeDue();
  timing.latest = std::max(timing.latest, now);
  return now >= timing.nextLook;
}

std::optional<double> presentGameTime(const Game& game) {
  return game.now && game.timing.shift ? *game.now + *game.timing.shift : paidUntil(game.progress);
}

double clockTimeOf(const Game& game, double gameTime) {
  return gameTime - game.timing.shift.value_or(savedShift(game.progress).value_or(0));
}

void catchUp(Game& game) { lookAtClock(game, false); }

void catchUpForSource(Game& game) { lookAtClock(game, true); }

void catchUpForAdding(Game& game, std::string_view id, double amount) {
  const Timing& timing = game.timing;
  if (!game.now || *game.now < timing.nextLook) {
    if (!timing.shift || game.now == timing.looked) return;
    const Index stat = game.stats.find(id);
    if (stat != kNone && !timing.waiting && !anyHook(game.features, &Hooks::bearsOnTime, game, stat, amount)) return;
  }
  catchUp(game);
}

Advance takeAdvance(Game& game) {
  Timing& timing = game.timing;
  if (timing.waiting && timing.waiting->forAny && !std::exchange(timing.waiting->advanced, true)) timing.makeDue();
  catchUp(game);
  Advance advance{std::exchange(timing.seconds, 0)};
  for (Index stat = 0; stat < timing.gained.size(); ++stat) {
    if (timing.gained[stat] != 0 && game.stats[stat].defined)
      advance.gained.append(game.stats.id(stat), timing.gained[stat]);
  }
  timing.gained.clear();
  return advance;
}

void stopWaiting(Game& game) {
  if (game.timing.waiting && !inTransaction(game)) reviewSources(game, true, false);
}

bool isWorthPayingAgain(const Game& game, std::optional<double> storedTime, std::span<const Transaction> played) {
  if (!game.now || !storedTime || *storedTime < game.timing.forgotten) return false;
  double paid = 0;
  for (const Transaction& transaction : played) {
    for (const Change& change : transaction) {
      // An import brings a game time of its own.
      if (mergeOf(change).risk == Risk::Replaces) return false;
      if (const auto* pass = std::get_if<change::Pass>(&change)) paid += pass->until - pass->since;
    }
  }
  return paid > kLeastReplayed;
}

void payAgainAfter(Game& game, const Played& played) {
  Timing& timing = game.timing;
  // At the first read, the play is an earlier page's. If that had mods or modifiers, their effects are not known here.
  if (timing.arrived && std::ranges::any_of(played.transactions, notesSource))
    timing.forgotten = std::max(timing.forgotten, paidUntil(game.progress).value_or(-kLargest));
  if (paidUntil(played.start) >= timing.forgotten) replayAfterMerge(game, played);
}

void followGameTime(Game& game) {
  std::optional<double>& shift = game.timing.shift;
  const std::optional<double> saved = paidUntil(game.progress);
  if (shift && saved && game.now) shift = std::max(*shift, *saved - *game.now);
}

}  // namespace logros
