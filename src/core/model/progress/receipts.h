// While a visit waits for a mod, what it pays may have to be corrected. But a merge may undo that payment, as when
// another tab has earned the same achievement first, and the correction must then fall too. So each such payment leaves
// a receipt when it stands, and `change::Amend` applies only if its receipt is there.
//
// Section::Receipts has {counter: amount} under a key that no other tab uses.
#pragma once

#include "core/model/progress/progress.h"

namespace logros {

inline bool hasReceipt(const Progress& progress, std::string_view key) {
  return !progress.get(Section::Receipts, key).isNull();
}

/// Writes the receipt if there is none. Does nothing for an empty key.
void addToReceipt(Progress& progress, std::string_view key, const Json& amounts);
/// For a counter that is set. That replaces what it was paid, so nothing of that is left to correct.
void strikeFromReceipts(Progress& progress, std::string_view counter);

}  // namespace logros
