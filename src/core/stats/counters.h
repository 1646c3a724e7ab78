// Changing counters, within a transaction.
#pragma once

#include "core/game/game.h"

namespace logros {

enum class Counting : std::uint8_t { Add, Set, Spend };

/// What the game asks for. False if there is not enough to spend. With that or an error, it has recorded nothing.
Result<bool> recordCount(Game& game, std::string_view id, Counting how, double amount);

/// The milliseconds that an income is for.
struct Span {
  double since = 0;
  double until = 0;
};
/// Adds as much as the counter's bounds allow, and the same to its totals. It never fails. Unless it is an income, the
/// amount of an exact counter must be rounded.
void recordGain(Game& game, Index stat, double amount, Span income = {});
/// The same, but it only notes the amounts, for a change that pays them.
void addGain(Game& game, Index stat, double amount, Gains& gains);
/// Takes such a gain back, from a counter that has it or from a total.
void recordLoss(Game& game, Index stat, double amount);

/// How much of a counter's value can be spent.
double spendable(const Bounds& bounds, double value);

/// Makes the save hold what the counter shows, which must come before any change relative to it: its starting value,
/// or the bound that it is past.
void recordFooting(Game& game, Index stat);
/// The same by id, which it gives back; or empty, if that is no counter.
std::string recordFootingOf(Game& game, const std::string& id);
/// The same for each counter that a refund of the node, down to this rank, would repay.
void recordFootingsOfPaid(Game& game, std::string_view node, std::uint32_t rank);
/// Whether a repayment has taken an exact counter past what it can hold.
bool overflows(const Game& game, const Price& repaid);

}  // namespace logros
