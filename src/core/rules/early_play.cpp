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

bool takesNotes(const Game& game) { return game.timing.waiting && game.timing.waiting->forPlay; }

bool hasNotedPlay(const Game& game) {
  return takesNotes(game) && std::ranges::any_of(game.timing.waiting->forPlay->notes, &PlayNote::isPlay);
}

PlayNote::Kind kindOfOpen(const Game& game) {
  using enum PlayNote::Kind;
  const OpenTransaction& open = game.transaction;
  if (open.brought) return Bringing;
  if (open.calls.empty() && !isPlay(game, open.changes)) return Other;
  return open.toggled.empty() ? Play : Toggling;
}

void keep(Waiting& waiting, const Transaction& transaction, PlayNote note, bool isMerge) {
  for (std::optional<Played>* played : {&waiting.forIncome, &waiting.forPlay}) {
    if (!*played) continue;
    if (isMerge) (*played)->merges.push_back((*played)->transactions.size());
    (*played)->transactions.push_back(transaction);
  }
  if (waiting.forPlay) waiting.forPlay->notes.push_back(std::move(note));
}

bool hasRolledOver(const std::optional<Played>& played) {
  const auto rollsOver = [](const Transaction& each) { return std::ranges::any_of(each, is<change::Rollover>); };
  return played && std::ranges::any_of(played->transactions, rollsOver);
}

std::size_t lengthOf(const std::optional<Played>& played) { return played ? played->transactions.size() : 0; }

/// Has a later replay take the transactions from the position `first` as given, and not work them out again.
void markAsMerges(std::optional<Played>& played, std::size_t first) {
  for (std::size_t at = first; at < lengthOf(played); ++at) played->merges.push_back(at);
}

/// Whether it pays for the first of the time that the visit has paid for.
bool beginsWithVisit(const Played& played, const Played& visit) {
  const auto isFirst = [left = paidUntil(visit.start).value_or(kLargest)](const Change& change) {
    const auto* pass = std::get_if<change::Pass>(&change);
    return pass && pass->since <= left;
  };
  return std::ranges::any_of(played.transactions,
                             [&](const Transaction& each) { return std::ranges::any_of(each, isFirst); });
}

void replay(Game& game, const Played& played) {
  Waiting& waiting = *game.timing.waiting;
  const std::size_t first = lengthOf(waiting.forPlay);
  // A copy, since what the replay records is added to the original.
  callHooks(game.features, &Hooks::replay, game, Played(played));
  for (std::size_t at = first; at < lengthOf(waiting.forPlay); ++at)
    waiting.forPlay->notes[at].kind = PlayNote::Kind::Correction;
}

}  // namespace

void beginKeepingPlay(Game& game) {
  Waiting& waiting = *game.timing.waiting;
  waiting.forPlay = Played{.start = game.progress, .arrivedAt = game.now};
  waiting.forIncome = keepsTime(game) ? waiting.forPlay : std::nullopt;
}

void noteCountCall(Game& game, std::string_view stat, bool sets, double amount, std::size_t begin) {
  if (!takesNotes(game) || game.timing.waiting->isReplaying) return;
  OpenTransaction& open = game.transaction;
  // Setting a counter to what it shows must not undo income that a replay finds for it.
  if (sets && open.changes.size() == begin && amount == statValue(game, stat) && movesWithTime(game, stat)) return;
  open.calls.push_back({std::string(stat), sets, amount, begin, open.changes.size()});
  if (++game.timing.waiting->calls > kMostCalls) game.timing.waiting->forPlay.reset();
}

void keepForReplay(Game& game) {
  const OpenTransaction& open = game.transaction;
  if (!keepsPlay(game) || (open.changes.empty() && open.calls.empty())) return;
  keep(*game.timing.waiting, open.changes, {kindOfOpen(game), open.number, open.calls}, false);
}

void keepMerge(Game& game) {
  if (!keepsPlay(game)) return;
  const Progress& progress = game.progress;
  Transaction writes;
  for (const Progress::Edit& edit : progress.undoLog()) {
    const std::string& key = progress.keys(edit.section)[edit.key];
    const Json& value = progress.at(edit.section, edit.key);
    // Another tab has reset or imported the whole game.
    if (edit.section == Section::About && key == kStarted && edit.before != value) return beginKeepingPlay(game);
    writes.emplace_back(change::Put{key, value, edit.section});
  }
  if (!writes.empty()) keep(*game.timing.waiting, writes, {}, true);
}

void replayAfterMerge(Game& game, const Played& played) {
  if (!keepsPlay(game)) return callHooks(game.features, &Hooks::replay, game, played);
  Waiting& waiting = *game.timing.waiting;
  // A late mod must correct the time away as it is paid here: with what the other device had bought.
  const bool takesOver = waiting.forIncome && beginsWithVisit(played, *waiting.forIncome);
  if (takesOver) waiting.forIncome = played;
  waiting.isIncomeRebased = waiting.isIncomeRebased || takesOver;
  const std::size_t incomes = lengthOf(waiting.forIncome);
  const std::size_t plays = lengthOf(waiting.forPlay);
  callHooks(game.features, &Hooks::replay, game, played);
  if (!takesOver) markAsMerges(waiting.forIncome, incomes);
  markAsMerges(waiting.forPlay, plays);
}

const Progress* startOfReplayWith(const Game& game, Index source) {
  const Timing& timing = game.timing;
  const bool hasReturned = source > 0 && source <= timing.mods.size() && timing.mods[source - 1].since == -kLargest;
  return hasReturned && takesNotes(game) && timing.waiting->outdated ? &timing.waiting->forPlay->start : nullptr;
}

void applyAtReplayStart(Game& game, const Change& change) {
  Waiting& waiting = *game.timing.waiting;
  if (waiting.forIncome) applyChange(waiting.forIncome->start, change);
  if (waiting.forPlay) applyChange(waiting.forPlay->start, change);
}

void noteRulesChanged(Game& game) {
  if (hasNotedPlay(game)) game.timing.waiting->forPlay.reset();
}

void replayVisit(Game& game) {
  Waiting& waiting = *game.timing.waiting;
  waiting.isReplaying = true;
  const std::size_t plays = lengthOf(waiting.forPlay);
  if (lengthOf(waiting.forIncome) > 0) replay(game, *waiting.forIncome);
  // The replay of the play could not work that correction out again.
  if (waiting.isIncomeRebased) markAsMerges(waiting.forPlay, plays);
  // In a game that keeps no time, only this second replay works out the start of a new day.
  if (hasNotedPlay(game) || (!waiting.forIncome && hasRolledOver(waiting.forPlay))) replay(game, *waiting.forPlay);
  waiting.isReplaying = false;
}

}  // namespace logros
