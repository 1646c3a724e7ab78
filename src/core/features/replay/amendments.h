// How a replay's payments differ from those on the original's receipts: see `core/model/progress/receipts.h`.
#pragma once

#include "core/features/replay/differences.h"

namespace logros {

/// It also applies them to `outcome.recorded`, so that what still differs there is no receipt's.
void addAmendments(ReplayOutcome& outcome, Transaction& differences);

}  // namespace logros
