// Paying income for a stretch of time.
#pragma once

#include "core/stats/counters.h"

namespace logros {

// `clock` is what the save says, which is earlier than the span if part of an absence is not paid for.

/// At the rates of this moment. Within a transaction.
void recordIncome(Game& game, double clock, Span span);
/// In steps, each a transaction, so that what compounds or unlocks on the way does so.
void payGap(Game& game, double clock, Span gap);

}  // namespace logros
