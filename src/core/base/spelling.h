#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace logros {

/// ` Did you mean "x"?` for the nearest candidate, if one is near enough to be a slip. Otherwise empty.
std::string didYouMean(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace logros
