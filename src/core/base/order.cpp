#include "core/base/order.h"

#include <numeric>

namespace logros {

void sortIndices(std::vector<std::uint32_t>& indices, const std::vector<double>& keys) {
  // A plain merge sort: a tenth the code of std::stable_sort.
  const std::size_t count = indices.size();
  const double* key = keys.data();
  std::vector<std::uint32_t> merged(count);
  for (std::size_t width = 1; width < count; width *= 2) {
    const std::uint32_t* from = indices.data();
    std::uint32_t* to = merged.data();
    for (std::size_t start = 0; start < count; start += 2 * width) {
      const std::size_t middle = start + width < count ? start + width : count;
      const std::size_t end = middle + width < count ? middle + width : count;
      for (std::size_t left = start, right = middle, out = start; out < end; ++out) {
        const bool takeRight = left == middle || (right < end && key[from[right]] < key[from[left]]);
        to[out] = from[takeRight ? right++ : left++];
      }
    }
    indices.swap(merged);
  }
}

std::vector<std::uint32_t> sortedOrder(const std::vector<double>& keys) {
  std::vector<std::uint32_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0U);
  sortIndices(order, keys);
  return order;
}

}  // namespace logros
