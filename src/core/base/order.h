// The one sort of the core: every further instance of std::sort would add kilobytes to a player's download.
#pragma once

#include <cstdint>
#include <vector>

namespace logros {

/// Orders `indices` by `keys[index]`, ascending. Equal keys keep their order.
void sortIndices(std::vector<std::uint32_t>& indices, const std::vector<double>& keys);

/// The indices of `keys`, in ascending order of key.
std::vector<std::uint32_t> sortedOrder(const std::vector<double>& keys);

}  // namespace logros
