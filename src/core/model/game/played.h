#pragma once

#include <vector>

#include "core/model/changes/change.h"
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
  /// This tab may have known more than the device that last paid income in `start`, as when the player had done
  /// something here before.
  bool knewMore = false;
  /// One for each transaction, if what follows from the player's actions is to be worked out afresh. Else none.
  std::vector<PlayNote> notes;
  /// The positions, in order, of the transactions that are not this tab's play, but what it heard from another.
  std::vector<std::size_t> merges;
};

}  // namespace logros
