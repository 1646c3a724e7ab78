#include "core/base/ends.h"

namespace logros {

Index eraseOne(std::vector<Index>& list, Index value) {
  const std::size_t at = findFromEnds(list, [value](Index item) { return item == value; });
  if (at == list.size()) return kNone;
  list.erase(list.begin() + static_cast<std::ptrdiff_t>(at));
  return static_cast<Index>(at);
}

}  // namespace logros
