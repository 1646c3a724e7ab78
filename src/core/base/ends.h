// Searching a list from both ends at once. Things mostly leave a list in the order that they came, or in the reverse.
#pragma once

#include <cstddef>
#include <vector>

#include "core/base/names.h"

namespace logros {

/// The position of an item that passes `test`, or the size of the list.
template <class Item>
std::size_t findFromEnds(const std::vector<Item>& list, auto test) {
  const Item* items = list.data();
  for (std::size_t front = 0, back = list.size(); front < back; ++front) {
    if (test(items[--back])) return back;
    if (test(items[front])) return front;
  }
  return list.size();
}

/// Removes any one occurrence, and gives the position that it had; or kNone.
Index eraseOne(std::vector<Index>& list, Index value);

}  // namespace logros
