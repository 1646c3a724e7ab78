#include "core/features/replay/replay.h"

#include <algorithm>
#include <utility>

#include "core/features/achievements/achievements.h"
#include "core/features/journal/pages.h"
#include "core/features/replay/late_totals.h"
#include "core/features/stats/api.h"
#include "core/model/game/play.h"
#include "core/model/progress/receipts.h"
#include "core/rules/hooks.h"
#include "core/rules/modifiers.h"
#include "core/rules/settle.h"
#include "core/rules/sources.h"
#include "core/rules/starts.h"
#include "core/rules/transaction.h"

namespace logros {
namespace {

/// Applies all of the changes, each in the run that it was made in, or none of them. False if one of them clashes.
bool applyAll(Runs& runs, Progress& progress, const Transaction& changes) {
  Transaction standing;
  return runs.replay(progress, changes, true, standing).clash == Clash::None;
}

/// Whether the change earns something that the rules may earn by themselves in the replay.
bool isAward(const Change& change) {
  return is<change::Tier>(change) || is<change::Achieve>(change) || is<change::Finish>(change);
}

/// Whether it earns an achievement, its unclaimed reward or a tier, and no new day clears that.
bool isLastingAward(const Game& game, const Change& change) {
  const auto lasts = [&](const auto& registry) {
    const Index slot = registry.find(idOf(change));
    if (slot == kNone) return false;
    const Index scope = game.scopes.find(registry[slot].definition.scope->id);
    return scope == kNone || !game.scopes[scope].definition.every;
  };
  if (is<change::Achieve>(change) || is<change::Owe>(change)) return lasts(game.achievements);
  return is<change::Tier>(change) && lasts(game.cards);
}

/// The key in `Replay::unearned`. An achievement and its unclaimed reward share one.
std::string nameOfAward(const Change& change) {
  const auto* tier = std::get_if<change::Tier>(&change);
  return tier ? concat({tier->id, "\n", tier->tier}) : std::string(idOf(change));
}

bool hasAward(const Progress& progress, const Change& change) {
  const auto* tier = std::get_if<change::Tier>(&change);
  return tier ? progress.get(Section::Tiers, tier->id).contains(tier->tier)
              : !progress.get(Section::Earned, idOf(change)).isNull();
}

bool lacksTotal(const Game& game, const Progress& progress, std::string_view id) {
  const Index stat = game.stats.find(id);
  return stat != kNone && !game.stats[stat].definition.total.id.empty() && progress.get(Section::Counters, id).isNull();
}

/// The change, if it corrects the amount of an unclaimed reward. Else null.
const change::Put* dueOf(const Change& change) {
  const auto* put = std::get_if<change::Put>(&change);
  return put && put->section == Section::Due ? put : nullptr;
}

/// Whether the rules have made this achievement's reward due in the replay.
bool hasMadeDue(const Game& game, std::string_view id) {
  const auto owes = [&](const Change& change) { return is<change::Owe>(change) && idOf(change) == id; };
  return std::ranges::any_of(game.transaction.changes, owes);
}

/// A commit does this only if it is the outermost.
void completePages(Game& game) {
  begin(game);
  announcePages(game);
  commit(game);
}

}  // namespace

Replay::Replay(Game& game, const Played& played, Names unearned)
    : game_(game),
      played_(played),
      left_(paidUntil(played.start)),
      recorded_(played.start),
      unearned_(std::move(unearned)) {}

bool Replay::run() {
  if (!rewind()) return false;
  for (std::size_t at = 0; at < played_.transactions.size(); ++at) {
    const Transaction& transaction = played_.transactions[at];
    const bool merges = std::ranges::binary_search(played_.merges, at);
    const bool beginsDay = std::ranges::any_of(transaction, is<change::Rollover>);
    if ((merges || beginsDay || isPlay(game_, transaction)) && !keepUnearned()) return false;
    if (!played_.notes.empty()) note_ = played_.notes[at];
    const auto* sign = transaction.empty() ? nullptr : std::get_if<change::Sign>(&transaction.back());
    receipt_ = sign ? sign->receipt : "";
    passesTime_ = std::ranges::any_of(transaction, is<change::Pass>);
    recorded_.forget();
    // After the last transaction whose runs a store has given, they follow from the transactions themselves.
    if (at < played_.runs.size()) replayedRuns_ = recordedRuns_ = played_.runs[at];
    if (at == played_.runs.size()) beginRuns(at);
    if (merges) {
      merge(transaction);
      beginRuns(at + 1);
    } else if (applyAll(recordedRuns_, recorded_, transaction)) {
      if (!(note_.kind == PlayNote::Kind::Bringing ? playBrought(transaction) : play(transaction))) return false;
    }
  }
  passTime();
  return keepUnearned();
}

/// Applies the awards that were put off, and notes those that the rules have not earned meanwhile.
bool Replay::keepUnearned() {
  for (const Change& change : std::exchange(putOff_, {})) {
    catchUp();
    if (!hasAward(game_.progress, change)) unearned_.intern(nameOfAward(change));
    if (!act({change})) return false;
  }
  return true;
}

Transaction Replay::differences() const {
  return differencesOf(game_, {recorded_, game_.progress, game_.transaction.changes, paidAgain(), correctsPlay()});
}

/// For this tab's transactions from the position `first` up to the next merge.
void Replay::beginRuns(std::size_t first) {
  const auto merge = std::ranges::lower_bound(played_.merges, first);
  const std::size_t end = merge == played_.merges.end() ? played_.transactions.size() : *merge;
  replayedRuns_ = recordedRuns_ =
      Runs(Runs::before(recorded_, std::span(played_.transactions).subspan(first, end - first)));
}

/// Goes on from the merged progress. What the replay has found so far is merged into that, as a correction would have
/// been if it had been made then.
void Replay::merge(const Transaction& transaction) {
  passTime();
  const Transaction found = differences();
  Runs runs(Runs::before(recorded_, {}));
  for (const Change& change : transaction) {
    // A Put here only copies what the merge wrote. Applying it would strike its counter from receipts, as a `set` does.
    if (const auto* put = std::get_if<change::Put>(&change)) {
      recorded_.put(put->section, put->id, put->value);
    } else {
      applyChange(recorded_, change);
    }
  }
  begin(game_);
  game_.progress.assign(recorded_);
  Transaction standing;
  runs.replay(game_.progress, found, false, standing);
  callHooks(game_.features, &Hooks::resume, game_);
  commit(game_);
}

bool Replay::rewind() {
  begin(game_);
  setActiveAt(game_, left_.value_or(-kLargest));
  game_.progress.assign(played_.start);
  callHooks(game_.features, &Hooks::resume, game_);
  commit(game_);
  const double firstNoted = played_.notes.empty() ? kLargest : played_.notes.front().number;
  for (const Modifier& past : game_.timing.pastModifiers) {
    if (past.activeSpan.until > left_.value_or(-kLargest) || past.activeSpan.untilTransaction > firstNoted)
      bringBack(past);
  }
  return true;
}

void Replay::bringBack(const Modifier& past) {
  allOrNothing(game_, [&] {
    if (addModifier(game_, past.source, past.effects).error) return false;
    game_.modifiers.back().activeSpan = past.activeSpan;
    game_.modifiers.back().activeSpan.dormant = true;
    return true;
  });
}

bool Replay::play(const Transaction& transaction) {
  if (note_.kind == PlayNote::Kind::Play) {
    catchUp();
    const Runs runs = replayedRuns_;
    if (allOrNothing(game_, [&] { return playChanges(transaction, true); })) return true;
    replayedRuns_ = runs;
  }
  return playChanges(transaction, false);
}

/// With `afresh`, it makes the transaction's calls again. Without, it applies their changes as they were recorded.
bool Replay::playChanges(const Transaction& transaction, bool afresh) {
  Transaction actions;
  std::size_t at = 0;
  // With `replaced`, the changes are those of a call that has been made again. Only what they earned must stay.
  const auto takeUntil = [&](std::size_t end, bool replaced) {
    for (; at < end; ++at) {
      const Change& change = transaction[at];
      if (afresh && isAward(change)) {
        if (!act(std::exchange(actions, {})) || !award(change)) return false;
      } else if (!replaced && !take(change, actions)) {
        return false;
      }
    }
    return act(std::exchange(actions, {}));
  };
  for (const CountCall& call : afresh ? note_.calls : std::span<const CountCall>()) {
    const auto original = std::span(transaction).subspan(call.begin, call.end - call.begin);
    if (!takeUntil(call.begin, false) || !repeat(call, original) || !takeUntil(call.end, true)) return false;
  }
  if (!takeUntil(transaction.size(), false)) return false;
  if (note_.isPlay() && note_.kind != PlayNote::Kind::Bringing) completePages(game_);
  return true;
}

bool Replay::playBrought(const Transaction& transaction) {
  passTime();
  return allOrNothing(game_, [&] { return play(transaction); }, beginBringing);
}

bool Replay::take(const Change& change, Transaction& actions) {
  if (passesTime_ && isLastingAward(game_, change) && unearned_.find(nameOfAward(change)) == kNone) {
    putOff_.push_back(change);
    return true;
  }
  const auto* start = std::get_if<change::Start>(&change);
  // A total that a mod has added began at what its counter held. In the replay it exists from the start, and has less.
  if (start && lacksTotal(game_, played_.start, start->id)) {
    actions.emplace_back(change::Peak{start->id, start->value});
    return true;
  }
  if (start && !start->receipt.empty() && !startAgain(start->id, std::exchange(actions, {}))) return false;
  // The time before it may be what earns an unclaimed reward.
  if (dueOf(change)) passTime();
  if (!isMadeAfresh(change) && !is<change::Peak>(change) && !isScoreOfStat(game_, change)) actions.push_back(change);
  return true;
}

/// Whether it is a correction from an earlier replay, which this one works out again.
bool Replay::isMadeAfresh(const Change& change) const {
  if (const auto* amend = std::get_if<change::Amend>(&change))
    return (amend->byIncome || correctsPlay()) && !hasReceipt(played_.start, amend->receipt);
  if (const change::Put* due = dueOf(change)) return hasMadeDue(game_, due->id);
  return note_.kind == PlayNote::Kind::Correction && is<change::Flow>(change);
}

/// Works out a counter's `start` from the game as these actions leave it. Other counters wait for their turn, since
/// their `start` may read what is yet to come.
bool Replay::startAgain(std::string_view id, const Transaction& actions) {
  catchUp();
  return allOrNothing(game_, [&] {
    game_.transaction.mode.deferring = true;
    if (!act(actions)) return false;
    if (const Index stat = game_.stats.find(id); stat != kNone) recordStart(game_, stat);
    return true;
  });
}

bool Replay::repeat(const CountCall& call, std::span<const Change> original) {
  catchUp();
  const std::size_t first = game_.transaction.changes.size();
  if ((call.sets ? stats::set : stats::add)(game_, call.stat, call.amount).error) return false;
  noteOnReceipt(std::span(game_.transaction.changes).subspan(first), original);
  return true;
}

/// The rules may have earned it already, after a call that was made again. The recorded change then pays nothing.
bool Replay::award(const Change& change) {
  catchUp();
  // They do not earn one that the game has granted.
  if (const Index granted = is<change::Achieve>(change) ? game_.achievements.find(idOf(change)) : kNone;
      granted != kNone) {
    begin(game_);
    earnAchievement(game_, granted);
    commit(game_);
  }
  return act({change});
}

bool Replay::act(const Transaction& actions) {
  if (actions.empty()) return true;
  catchUp();
  return allOrNothing(game_, [&] {
    const Transaction changes = note_.isPlay() ? withLateTotals(game_, actions, recorded_) : actions;
    if (!applyAll(replayedRuns_, game_.progress, changes)) {
      const Price lent = topUp();
      if (!applyAll(replayedRuns_, game_.progress, changes)) return false;
      for (const auto& [stat, amount] : lent) {
        if (!game_.progress.get(Section::Counters, stat).isNull()) addToCounter(game_.progress, stat, -amount);
      }
    }
    noteOnReceipt(changes, actions);
    settle(game_);
    return true;
  });
}

void Replay::noteOnReceipt(std::span<const Change> replayed, std::span<const Change> original) {
  if (receipt_.empty()) return;
  Price more = amountsIn(replayed);
  for (const auto& [stat, amount] : amountsIn(original)) more.add(stat, -amount);
  addToReceipt(game_.progress, receipt_, more.toJson());
}

void Replay::catchUp() {
  passTime();
  if (!note_.isPlay()) return;
  begin(game_);
  // This may be in the middle of a transaction's actions.
  game_.transaction.mode.deferring = true;
  setActiveIn(game_, note_.number);
  commit(game_);
}

/// Raises each counter to what it held before the original transaction. So a purchase still succeeds when the replay
/// has paid less. Gives what must be taken back afterwards.
Price Replay::topUp() {
  Price lent;
  for (const Progress::Edit& edit : recorded_.undoLog()) {
    if (edit.section != Section::Counters) continue;
    const std::string& id = recorded_.keys(edit.section)[edit.key];
    const double lacking = edit.before.number() - game_.progress.get(edit.section, id).number();
    if (lacking <= 0) continue;
    game_.progress.put(edit.section, id, edit.before);
    if (isOnlyLent(id)) lent.add(id, lacking);
  }
  return lent;
}

}  // namespace logros
