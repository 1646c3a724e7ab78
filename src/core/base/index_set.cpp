#include "core/base/index_set.h"

#include <algorithm>
#include <bit>

namespace logros {

IndexSet::IndexSet(std::span<const Index> indices) {
  reserve(indices.size());
  for (const Index index : indices) add(index);
}

std::size_t IndexSet::bucketOf(Index index) const {
  const std::size_t mask = buckets_.size() - 1;
  // Fibonacci hashing, since indices come in runs and strides.
  std::size_t at = (index * 2654435769U) >> std::countl_zero(static_cast<Index>(mask));
  while (buckets_[at] != kNone && list_[buckets_[at]] != index) at = (at + 1) & mask;
  return at;
}

void IndexSet::reserve(std::size_t count) {
  if (count * 2 < buckets_.size()) return;
  buckets_.assign(std::bit_ceil(std::max<std::size_t>(16, count * 2 + 1)), kNone);
  for (Index position = 0; position < size(); ++position) buckets_[bucketOf(list_[position])] = position;
}

bool IndexSet::add(Index index) {
  reserve(list_.size() + 1);
  Index& position = buckets_[bucketOf(index)];
  if (position != kNone) return false;
  position = size();
  list_.push_back(index);
  return true;
}

}  // namespace logros
