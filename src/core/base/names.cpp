#include "core/base/names.h"

#include <algorithm>

namespace logros {

std::uint32_t hashOf(std::string_view text) {
  std::uint32_t hash = 2166136261U;  // FNV-1a
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  return hash ^ (hash >> 15);
}

std::size_t Names::bucketOf(std::string_view name, std::uint32_t hash) const {
  const std::size_t mask = buckets_.size() - 1;
  const Index* buckets = buckets_.data();
  std::size_t at = hash & mask;
  while (buckets[at] != kNone && (hashes_[buckets[at]] != hash || names_[buckets[at]] != name)) at = (at + 1) & mask;
  return at;
}

Index Names::find(std::string_view name) const {
  return buckets_.empty() ? kNone : buckets_[bucketOf(name, hashOf(name))];
}

Index Names::intern(std::string_view name) {
  if (names_.size() * 2 >= buckets_.size()) {
    buckets_.assign(std::max<std::size_t>(16, buckets_.size() * 2), kNone);
    for (Index index = 0; index < size(); ++index) buckets_[bucketOf(names_[index], hashes_[index])] = index;
  }
  const std::uint32_t hash = hashOf(name);
  Index& index = buckets_[bucketOf(name, hash)];
  if (index == kNone) {
    index = size();
    names_.emplace_back(name);
    hashes_.push_back(hash);
  }
  return index;
}

void eraseLast(std::vector<Index>& list, Index value) {
  const auto found = std::find(list.rbegin(), list.rend(), value);
  if (found != list.rend()) list.erase(found.base() - 1);
}

}  // namespace logros
