// The effects that commands have on progress. Play applies them, saves store them, and other tabs replay them.
// Each carries its own precondition, so a replay needs no definition and comes out alike everywhere.
#pragma once

#include <string>
#include <vector>

#include "core/definition/reader.h"
#include "core/save/progress.h"

namespace logros {

/// The order is that of kVerbNames in change_text.cpp.
enum class Verb : std::uint8_t {
  Put,      ///< Writes the value under `id` in `section`; null removes it.
  Start,    ///< Gives a counter its first value, if it has none.
  Add,      ///< To a counter.
  Spend,    ///< From a counter. Fails on an overdraft.
  Collect,  ///< An item into a set.
  Drop,     ///< An item out of a set.
  High,     ///< A card's score, if higher.
  Low,      ///< A card's score, if lower.
  Tier,     ///< Marks a card's tier as earned.
  Expect,   ///< Changes nothing. Fails unless the node is unlocked (true) or not (false).
  Buy,      ///< [rank, price]. Fails unless the node is one rank below, and the price can be paid.
  Grant,    ///< [rank, {node: unlocked}]. Raises a node to at least the rank, if those others are so. Never fails.
  Refund,   ///< [from, to]. Repays the ranks between. Fails unless the node is at `from`.
  Retire,   ///< Repays and removes every rank that the node has.
  RenameStat,
  RenameCard,  ///< [new id, whether lower is better].
  RenameNode,
  Replace,  ///< The whole progress, by a snapshot.
  Import,   ///< The same, keeping what it replaces.
  Upgrade,  ///< [version, snapshot or null]. Only if the progress is of an older version.
};

struct Change {
  Verb verb = Verb::Put;
  std::string id;
  Json value;
  /// For Put.
  Section section = Section::Data;
};

/// Changes that stand or fall together.
using Transaction = std::vector<Change>;

/// False if its precondition fails. It may then have written some of its effect, which the caller reverts.
bool apply(Progress& progress, const Change& change);

Json writeTransaction(const Transaction& transaction);
/// Reports whatever `apply` could not take.
Transaction readTransaction(Reader& reader, const Json& json);

}  // namespace logros
