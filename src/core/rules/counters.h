// Changing counters, within a transaction.
#pragma once

#include "core/model/game/game.h"

namespace logros {

enum class Counting : std::uint8_t { Add, Set, Spend };

/// Adds to, sets or spends from a counter, as the game asks. False if there is not enough to spend. With that or an
/// error, it has recorded nothing.
Result<bool> recordCount(Game& game, std::string_view id, Counting how, double amount);

/// Records income that took a counter or a total from `from` to `to`, in this span of game time.
void recordIncome(Game& game, Index stat, double from, double to, Span span);
/// Adds a reward, also past the counter's `max`, and the same to its totals. It never fails. The amount of an exact
/// counter must be rounded.
void recordGain(Game& game, Index stat, double amount);
/// As `recordGain`, but it only adds the amounts to `gains`, for a later change that pays them.
void addGain(Game& game, Index stat, double amount, Gains& gains);
/// The same for one total of a counter that has gained so much.
void addTotalGain(Game& game, Index total, double gained, Gains& gains);
/// Takes such a gain back, from a counter that has it or from a total.
void recordLoss(Game& game, Index stat, double amount);

/// How much of a counter's value can be spent.
double spendable(const Bounds& bounds, double value);

/// Writes to the save the amount that the counter shows, if the save lacks it: its `start`, or its `min`. Call it
/// before any relative change, since other tabs apply changes without the definition.
void recordBaseline(Game& game, Index stat);
/// The same by id, which it gives back; or empty, if that is no counter.
std::string recordBaselineOf(Game& game, const std::string& id);
/// The same for each counter that a refund of the node, down to this rank, would repay.
void recordBaselinesOfPaid(Game& game, std::string_view node, std::uint32_t rank);
/// Whether a repayment has taken an exact counter past what it can hold.
bool overflows(const Game& game, const Price& repaid);

}  // namespace logros
