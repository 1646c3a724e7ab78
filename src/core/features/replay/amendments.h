// Records how a replay's payments differ from the original's: see `core/model/progress/receipts.h`.
#pragma once

#include "core/features/replay/corrections.h"

namespace logros {

/// Within a transaction. It applies the same changes to `outcome.recorded`, so that what still differs is not a
/// payment's.
void recordAmendments(Game& game, ReplayOutcome& outcome);

}  // namespace logros
