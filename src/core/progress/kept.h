// Earlier progress that something replaced, kept so that the player can go back to it. It is a list under kKept, oldest
// first, of {at, version, print, progress}.
#pragma once

#include "core/progress/progress.h"

namespace logros {

constexpr std::size_t kMostKept = 3;

/// The same for the same saved progress, in whatever order it came about. 0 for none at all.
double printOf(const Progress& progress);

/// An entry of the list. `at` is its date in milliseconds, or 0.
Json keptEntry(const Progress& progress, double at);
/// The same for {version, progress}, which must have been checked.
Json keptEntry(const Json& save, double at);

/// Makes it the newest. An entry of no progress lasts only until then. From a full list the second oldest goes, since
/// the oldest is the likeliest to be the player's own.
void keep(Progress& progress, Json entry);
void forgetKept(Progress& progress, double print);

}  // namespace logros
