#include "core/base/order.h"

#include <algorithm>
#include <numeric>

namespace logros {

void sortIndices(std::vector<std::uint32_t>& indices, const std::vector<double>& keys) {
  std::stable_sort(indices.begin(), indices.end(),
                   [key = keys.data()](std::uint32_t a, std::uint32_t b) { return key[a] < key[b]; });
}

std::vector<std::uint32_t> sortedOrder(const std::vector<double>& keys) {
  std::vector<std::uint32_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0U);
  sortIndices(order, keys);
  return order;
}

}  // namespace logros
