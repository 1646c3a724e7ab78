#include "core/rules/early_play.h"

#include <algorithm>

#include "core/model/game/play.h"
#include "core/rules/hooks.h"
#include "core/rules/sources.h"
#include "core/rules/stats.h"

namespace logros {
namespace {

/// Each mod that returns has all of them made again, which takes some microseconds a call.
constexpr Index kMostCalls = 10'000;

bool movesWithTime(const Game& game, std::string_view id) {
  const Index stat = game.stats.find(id);
  return !game.stats[stat].definition.perSecond.isDefault() || !conversionsOf(game, stat).empty();
}

bool takesNotes(const Game& game) { return game.timing.waiting && game.timing.waiting->notes; }

bool hasNotedPlay(const Game& game) {
  return takesNotes(game) && std::ranges::any_of(*game.timing.waiting->notes, &PlayNote::isPlay);
}

PlayNote::Kind kindOfOpen(const Game& game) {
  using enum PlayNote::Kind;
  const OpenTransaction& open = game.transaction;
  if (open.brought) return Bringing;
  if (open.calls.empty() && !isPlay(game, open.changes)) return Other;
  return open.toggled.empty() ? Play : Toggling;
}

}  // namespace

void beginKeepingPlay(Game& game) {
  Waiting& waiting = *game.timing.waiting;
  waiting.played = Played{game.progress};
  waiting.hasIncome = keepsTime(game);
  waiting.notes = std::vector<PlayNote>();
}

void noteCountCall(Game& game, std::string_view stat, bool sets, double amount, std::size_t begin) {
  if (!takesNotes(game) || game.timing.waiting->isReplaying) return;
  OpenTransaction& open = game.transaction;
  // Setting a counter to what it shows must not undo income that a replay finds for it.
  if (sets && open.changes.size() == begin && amount == statValue(game, stat) && movesWithTime(game, stat)) return;
  open.calls.push_back({std::string(stat), sets, amount, begin, open.changes.size()});
  if (++game.timing.waiting->calls > kMostCalls) stopCorrectingPlay(game);
}

void keepForReplay(Game& game) {
  const OpenTransaction& open = game.transaction;
  std::optional<Waiting>& waiting = game.timing.waiting;
  if (!waiting || !waiting->played || (open.changes.empty() && open.calls.empty())) return;
  waiting->played->transactions.push_back(open.changes);
  if (waiting->notes) waiting->notes->push_back({kindOfOpen(game), open.number, open.calls});
}

Progress* startOfReplayWith(Game& game, Index source) {
  Timing& timing = game.timing;
  const bool hasReturned = source > 0 && source <= timing.mods.size() && timing.mods[source - 1].since == -kLargest;
  return hasReturned && takesNotes(game) && timing.waiting->outdated ? &timing.waiting->played->start : nullptr;
}

void stopCorrectingPlay(Game& game) {
  std::optional<Waiting>& waiting = game.timing.waiting;
  if (!waiting) return;
  waiting->notes.reset();
  if (!waiting->hasIncome) waiting->played.reset();
}

void noteRulesChanged(Game& game) {
  if (hasNotedPlay(game)) stopCorrectingPlay(game);
}

void replayVisit(Game& game) {
  Waiting& waiting = *game.timing.waiting;
  if (!waiting.played || waiting.played->transactions.empty()) return;
  const auto replay = [&](bool withNotes) {
    // A copy, since what the replay records is added to it.
    Played played = *waiting.played;
    if (withNotes) played.notes = *waiting.notes;
    callHooks(game.features, &Hooks::replay, game, played);
    for (std::size_t at = played.transactions.size(); waiting.notes && at < waiting.notes->size(); ++at)
      (*waiting.notes)[at].kind = PlayNote::Kind::Correction;
  };
  waiting.isReplaying = true;
  if (waiting.hasIncome) replay(false);
  if (hasNotedPlay(game)) replay(true);
  waiting.isReplaying = false;
}

}  // namespace logros
