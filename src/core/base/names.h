// Authored ids outside, dense indices inside.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace logros {

using Index = std::uint32_t;
constexpr Index kNone = ~Index{0};

std::uint32_t hashOf(std::string_view text);

/// Numbers strings in the order first seen. A number stays valid for the life of the table.
class Names {
 public:
  /// kNone if never interned.
  Index find(std::string_view name) const;
  Index intern(std::string_view name);
  const std::string& operator[](Index index) const { return names_[index]; }
  Index size() const { return static_cast<Index>(names_.size()); }
  const std::vector<std::string>& all() const { return names_; }

 private:
  std::size_t bucketOf(std::string_view name, std::uint32_t hash) const;

  std::vector<std::string> names_;
  std::vector<std::uint32_t> hashes_;
  /// Open addressing, a power of two long and at most half full.
  std::vector<Index> buckets_;
};

/// A slot for every id that has been mentioned, so that references can wait for a mod to define it.
/// `intern` may move the slots: hold indices across it, not references.
template <class Slot>
class Registry {
 public:
  Index intern(std::string_view id) {
    const Index index = ids_.intern(id);
    if (index == slots_.size()) slots_.emplace_back();
    return index;
  }
  /// The slot of an id that is defined now, else kNone.
  Index find(std::string_view id) const {
    const Index index = ids_.find(id);
    return index != kNone && slots_[index].defined ? index : kNone;
  }
  void reserve(std::size_t count) { slots_.reserve(count); }

  const Names& ids() const { return ids_; }
  const std::string& id(Index index) const { return ids_[index]; }
  Index size() const { return ids_.size(); }
  Slot& operator[](Index index) { return slots_[index]; }
  const Slot& operator[](Index index) const { return slots_[index]; }

 private:
  Names ids_;
  std::vector<Slot> slots_;
};

/// Removes the last occurrence, so that undoing a run of appends in reverse is linear.
void eraseLast(std::vector<Index>& list, Index value);

}  // namespace logros
