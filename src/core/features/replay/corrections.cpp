#include "core/features/replay/corrections.h"

#include <utility>

#include "core/model/game/recording.h"
#include "core/rules/hooks.h"
#include "core/rules/sources.h"
#include "core/rules/transaction.h"

namespace logros {
namespace {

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

/// Those of the replay's events that tell of what these changes earn.
std::vector<event::Any> newsOf(const Transaction& changes, std::vector<event::Any> events) {
  Names earned;
  for (const Change& change : changes) {
    if (const std::string key = earningOf(change); !key.empty()) earned.intern(key);
  }
  std::vector<event::Any> news;
  // A reward's event follows that of what earned it.
  for (bool isNews = false; event::Any& event : events) {
    if (!std::holds_alternative<event::Rewarded>(event)) isNews = earned.find(earningOf(event)) != kNone;
    if (isNews) news.push_back(std::move(event));
  }
  return news;
}

}  // namespace

Corrections tryReplay(Game& game, Replay& replay) {
  Timing& timing = game.timing;
  const std::optional<double> now = game.now;
  const double seconds = timing.seconds;
  std::vector<double> gained = timing.gained;
  std::vector<event::Any> events = std::exchange(game.events, {});
  const bool wantsStats = std::exchange(game.wantsStats, false);

  // `auto` nodes and pages that waited for a mod are released only inside the replay, where the amounts are right.
  const bool lifts = timing.waiting && timing.waiting->releasing;
  if (lifts) timing.waiting->holds = false;

  Corrections corrections;
  begin(game);
  if (replay.run()) corrections.changes = replay.differences();
  corrections.events = newsOf(corrections.changes, game.events);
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
  return corrections;
}

void recordCorrections(Game& game, Corrections corrections) {
  begin(game);
  callHooks(game.features, &Hooks::resume, game);
  for (Change& change : corrections.changes) record(game, std::move(change));
  for (event::Any& event : corrections.events) raise(game, std::move(event));
  commit(game);
}

}  // namespace logros
