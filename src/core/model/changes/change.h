// The effects that commands have on progress. Play applies them, saves store them, and other tabs replay them.
// `verb.h` says what each kind must declare.
//
// A save spells one as [verb, id, value]. The value is its one row; or a list of its rows, if it has several. One that
// pays a reward has its `gains` after that, and then as far as needed their `byTime` and their `receipt`.
#pragma once

#include <variant>
#include <vector>

#include "core/model/changes/award_changes.h"
#include "core/model/changes/node_changes.h"
#include "core/model/changes/receipt_changes.h"
#include "core/model/changes/rename.h"
#include "core/model/changes/save_changes.h"
#include "core/model/changes/scope_changes.h"
#include "core/model/changes/stat_changes.h"
#include "core/model/changes/time_changes.h"
#include "core/model/changes/use_changes.h"

namespace logros {
namespace change {

using Any =
    std::variant<Put, Start, Add, Spend, Collect, Drop, High, Low, Tier, Expect, Buy, Grant, Refund, Retire, RenameStat,
                 RenameCard, RenameNode, Replace, Import, Upgrade, Reset, Swap, Keep, Forget, Flow, Peak, Clamp, Tick,
                 Rewind, Restart, BuyMany, Rollover, PayRollover, Finish, Give, Achieve, Claim, RenameAchievement, Trim,
                 Carry, Pass, Rejoin, Cut, FoldPaid, Owe, Withdraw, RenameScope, Rename, Begin, Cover, Open, Deal, Use,
                 Seed, Order, StartJob, EndJob, Equip, Sign, Amend, AmendGiven, AddTotal>;

}  // namespace change

using Change = change::Any;

template <class Verb>
bool is(const Change& change) {
  return std::holds_alternative<Verb>(change);
}

/// Changes that stand or fall together.
using Transaction = std::vector<Change>;

/// With a clash it may have written some of its effect, which the caller reverts.
Clash applyChange(Progress& progress, const Change& change);
Merge mergeOf(const Change& change);
inline bool spends(const Change& change) { return mergeOf(change).risk == Risk::Spends; }
inline bool tradesRanks(const Change& change) { return mergeOf(change).risk == Risk::Trades; }
inline bool sweeps(const Change& change) { return mergeOf(change).risk >= Risk::Sweeps; }
/// Empty for a verb that has none.
std::string_view idOf(const Change& change);
/// Null for a verb that pays no reward.
Gains* gainsIn(Change& change);

Json writeTransaction(const Transaction& transaction);
/// Reports whatever could not safely be applied.
Transaction readTransaction(Reader& reader, const Json& json);

}  // namespace logros
