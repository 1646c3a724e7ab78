#pragma once

#include <vector>

#include "core/model/changes/runs.h"
#include "core/model/game/open_transaction.h"

namespace logros {

/// What a replay must know of a transaction that was made while a mod or a modifier was awaited, beside its changes.
struct PlayNote {
  enum class Kind : std::uint8_t {
    /// It has none of the player's actions.
    Other,
    Play,
    /// Play that added or removed a modifier. It is not known which were active at each of its steps.
    Toggling,
    /// It has progress from before the game had Logros, which pays no reward.
    Bringing,
    /// It records what an earlier replay found.
    Correction,
  };
  Kind kind = Kind::Other;
  /// Its `OpenTransaction::number`.
  double number = 0;
  std::vector<CountCall> calls;

  bool isPlay() const { return kind != Kind::Other && kind != Kind::Correction; }
};

/// A stretch of this tab's history, with all that is needed to play it again.
struct Played {
  /// The progress before `transactions`.
  Progress start;
  std::vector<Transaction> transactions;
  /// The clock time at which they began, if that was the start of a visit.
  std::optional<double> arrivedAt;
  /// This tab may have known more than the device that last paid income in `start`, as when the player had done
  /// something here before.
  bool knewMore = false;
  /// One for each transaction, if what follows from the player's actions is to be worked out afresh. Else none.
  std::vector<PlayNote> notes;
  /// The positions, in order, of the transactions that a replay takes as given: what this tab heard from another, and
  /// the corrections that depend on that.
  std::vector<std::size_t> merges;
  /// For as many of the first transactions as a store has judged: the runs that each was played in.
  std::vector<Runs> runs;
};

}  // namespace logros
