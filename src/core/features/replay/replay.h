// Plays this tab's transactions again, with what the game did not know at the time: a mod or a modifier that loaded
// late, or what another device had bought. It runs inside a transaction that `corrections.h` rolls back.
#pragma once

#include "core/features/replay/differences.h"
#include "core/model/changes/runs.h"
#include "core/model/game/game.h"

namespace logros {

/// The player's actions are applied as they were recorded, since a price or a reward that a button showed must stand.
/// With `Played::notes`, each `add` and `set` is made again. `core/features/time` adds the time between them.
class Replay {
 public:
  /// The awards in `unearned` are applied at their recorded moment.
  Replay(Game& game, const Played& played, Names unearned = {});
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;
  virtual ~Replay() = default;

  /// False if one of the player's actions is no longer possible.
  bool run();
  /// The changes that take the original play to the replay, as far as it has run.
  Transaction differences() const;
  /// The achievements and tiers that time earned in the original play, but not in the replay. This replay has applied
  /// them later than they were recorded. So if there are any, discard it and make a second one with them.
  const Names& unearned() const { return unearned_; }

 protected:
  /// The game time that it has paid for again, or an empty span.
  virtual Span paidAgain() const { return {}; }
  bool correctsPlay() const { return !played_.notes.empty(); }

  // Those that give a bool give false to end the replay.

  /// Takes the game back to the start.
  virtual bool rewind();
  virtual bool play(const Transaction& transaction);
  /// Adds to `actions` as much of a recorded change as is not worked out afresh.
  virtual bool take(const Change& change, Transaction& actions);
  /// Applies the actions, and settles.
  virtual bool act(const Transaction& actions);
  /// Lets the time pass that `take` has put off.
  virtual void passTime() {}
  /// Whether what `topUp` adds to this counter must be taken back.
  virtual bool isOnlyLent(std::string_view /*stat*/) const { return false; }

  /// Brings the game to the moment of the next action.
  void catchUp();
  /// If the transaction has a receipt, adds to that how much more these changes gain than the original ones did.
  void noteOnReceipt(std::span<const Change> replayed, std::span<const Change> original);

  Game& game_;
  const Played& played_;
  /// The game time at which the replay starts.
  const std::optional<double> left_;

 private:
  void beginRuns(std::size_t first);
  bool keepUnearned();
  void merge(const Transaction& transaction);
  void bringBack(const Modifier& past);
  bool playChanges(const Transaction& transaction, bool afresh);
  bool playBrought(const Transaction& transaction);
  bool isMadeAfresh(const Change& change) const;
  bool startAgain(std::string_view id, const Transaction& actions);
  bool repeat(const CountCall& call, std::span<const Change> original);
  bool award(const Change& change);
  Price topUp();

  /// The starting progress with the original transactions applied, to compare the replay with.
  Progress recorded_;
  Runs recordedRuns_;
  Runs replayedRuns_;
  /// Awards that time earned. The replay may earn them later, and for another reward. So they wait until the player
  /// next acts, or the day ends: moved into the next, a reward would count for the quests of both.
  Transaction putOff_;
  Names unearned_;
  /// Those of the transaction being replayed, or blank ones.
  PlayNote note_;
  std::string receipt_;
  bool passesTime_ = false;
};

}  // namespace logros
