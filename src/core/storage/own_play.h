#pragma once

#include <optional>
#include <vector>

#include "core/model/game/game.h"

namespace logros {

/// While a store replays batches: this page's transactions that come after the last of any other page's. They may have
/// paid for time without knowing of that page's play.
class OwnPlay {
 public:
  /// What stood of one of this page's transactions, and whether that is the `whole` of it; and before it, its runs, the
  /// length of the undo log and the game time.
  void add(Transaction standing, bool whole, Runs runs, std::size_t edits, std::optional<double> time);
  /// After one of another page's.
  void clear(const Game& game);

  /// Once all are applied, and before the undo log of `progress` is undone.
  void close(const Game& game, const Progress& progress);
  /// Once the game has the result.
  void tell(Game& game);

 private:
  Played played_;
  /// Before the first of those transactions: the length of the undo log, and the game time.
  std::size_t edits_ = 0;
  std::optional<double> time_;
  /// Some of their changes did not stand as they were made.
  bool cut_ = false;
  bool payAgain_ = false;
};

}  // namespace logros
