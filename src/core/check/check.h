// The checker: faults of design that a definition loads with, and that players would otherwise be the first to find.
#pragma once

#include <vector>

#include "core/loading/extend.h"

namespace logros {

/// What loading says of the definition and, if it loads, its faults of design. Located, in the order of the text;
/// but those that only follow from another come last.
std::vector<Problem> checkDefinition(const Source& source);

}  // namespace logros
