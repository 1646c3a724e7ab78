// Which payments get a receipt (see `core/model/progress/receipts.h`), and for how long. Only those of a visit that is
// waiting for a mod or a modifier do. Call all of these inside a transaction.
#pragma once

#include "core/model/game/game.h"

namespace logros {

/// Whether a tab that has written to this progress may still be waiting. It needs no transaction.
bool isAnyWaiting(const Game& game, const Progress& progress);

/// When the wait begins.
void beginReceipts(Game& game);
/// Call it before recording a change that has `gains`. Notes whether time earned them, and gives them their receipt.
/// A replay that earns the same thing gets the same receipt.
void notePayment(const Game& game, Change& change);
/// The receipt for the formula `start` of a counter's present run, or empty.
std::string receiptOfStart(const Game& game, const StatDefinition& counter);
/// At the end of the outermost transaction. Gives it a receipt if a merge could undo it, and a replay could correct it.
void signTransaction(Game& game);
/// When the wait ends. Removes this visit's receipts, and those of pages that closed long ago while they were waiting.
void dropReceipts(Game& game);

}  // namespace logros
