#include "core/base/names.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace logros {

std::uint32_t hashOf(std::string_view text) {
  std::uint32_t hash = 2166136261U;  // FNV-1a
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  return hash ^ (hash >> 15);
}

std::size_t Names::bucketOf(std::string_view name, std::uint32_t hash) const {
  const std::size_t mask = buckets_.size() - 1;
  for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
    const Bucket& bucket = buckets_[at];
    if (bucket.index == kNone || (bucket.hash == hash && names_[bucket.index] == name)) return at;
  }
}

void Names::growBuckets(std::size_t names) {
  const std::size_t count = std::bit_ceil(std::max<std::size_t>(16, names * 2));
  for (const Bucket& bucket : std::exchange(buckets_, std::vector<Bucket>(count))) {
    if (bucket.index != kNone) buckets_[bucketOf(names_[bucket.index], bucket.hash)] = bucket;
  }
}

void Names::reserve(std::size_t count) {
  names_.reserve(count);
  if (count * 2 > buckets_.size()) growBuckets(count);
}

Index Names::find(std::string_view name) const {
  return buckets_.empty() ? kNone : buckets_[bucketOf(name, hashOf(name))].index;
}

Index Names::intern(std::string_view name) {
  const std::uint32_t hash = hashOf(name);
  if (names_.size() * 2 >= buckets_.size()) growBuckets(names_.size() + 1);
  Bucket& bucket = buckets_[bucketOf(name, hash)];
  if (bucket.index == kNone) {
    bucket = {size(), hash};
    names_.emplace_back(name);
  }
  return bucket.index;
}

std::vector<std::string> Names::select(std::span<const Index> indices) const {
  std::vector<std::string> names;
  names.reserve(indices.size());
  for (const Index index : indices) names.push_back(names_[index]);
  return names;
}

void eraseLast(std::vector<Index>& list, Index value) {
  const auto found = std::find(list.rbegin(), list.rend(), value);
  if (found != list.rend()) list.erase(found.base() - 1);
}

}  // namespace logros
