// The working state of `core/rules/transaction.h`.
#pragma once

#include <string>
#include <vector>

#include "core/model/changes/change.h"

namespace logros {

/// A call of `stats.add` or `stats.set`. Its changes do not say what it asked for, since a cap may have stopped it.
struct CountCall {
  std::string stat;
  bool sets = false;
  double amount = 0;
  /// The positions of the first change that it made in its transaction, and of the one after its last.
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct OpenTransaction {
  /// Settings that last until the transaction that set them ends, and that nested transactions inherit.
  struct Mode {
    /// Progress is being restored, not earned, so gains raise no events such as `unlock`.
    bool quiet = false;
    /// Scopes, starting amounts and achievements are left to the next transaction.
    bool deferring = false;
    /// The progress was earned before the game had Logros, so it pays no reward and is no part of a scope's totals.
    bool bringing = false;
    /// Time is passing, so what is earned is not the player's doing.
    bool passing = false;
  };

  /// Where a transaction began, for its rollback.
  struct Mark {
    std::size_t undoLog;
    std::size_t changes;
    std::size_t events;
    std::size_t toggled;
    std::size_t calls;
    bool changed;
    bool unchecked;
    Mode mode;
  };

  /// One for each transaction that is open, from the outermost.
  std::vector<Mark> marks;
  Mode mode;
  Transaction changes;
  /// How many edits of the undo log have been passed to the features' `follow` hooks.
  std::size_t followed = 0;
  /// The numbers of the modifiers that were turned on or off.
  std::vector<Index> toggled;
  /// Noted only while the game waits for a mod or a modifier.
  std::vector<CountCall> calls;
  /// How many outermost transactions have ended.
  double number = 0;

  // These last until the outermost transaction ends.

  /// Something that a view shows is different.
  bool changed = false;
  /// The definition or the save has just been loaded. A page that is complete now may only be waiting for a mod.
  bool loading = false;
  /// Progress was written without the rules' checks, as by an import or another tab.
  bool unchecked = false;
  /// It brings what other tabs or devices have done since the save was loaded.
  bool merging = false;
  /// Some of it was `Mode::bringing`.
  bool brought = false;
  /// All of it has been rolled back.
  bool undone = false;
};

}  // namespace logros
