// Thresholds from playtest scores: bronze for a first try, silver for practice, gold for skill, diamond for mastery.
#pragma once

#include "core/base/outcome.h"

namespace logros {

/// Puts the tiers at the 25th, 50th, 75th and 95th percentile of `scores`, each harder than the last.
/// `options` is {better?, decimals?}. Gives {better, decimals, tiers, shares, count, notes}.
Outcome suggestTiers(const Json& scores, const Json& options);

}  // namespace logros
