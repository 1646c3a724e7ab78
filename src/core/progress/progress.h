// Everything a player has done, by authored id. It knows nothing of the definition, which is why progress under the
// ids of an absent mod is kept, and why every tab can replay changes to the same result.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/progress/section.h"

namespace logros {

constexpr std::size_t kSectionCount = static_cast<std::size_t>(Section::Count);

/// The newest version of the game that has written this progress.
constexpr std::string_view kVersion = "version";
/// {version, progress}: what the last import replaced.
constexpr std::string_view kReplaced = "replaced";

/// The stat and the item, parted by a character that neither can hold.
std::string itemKey(std::string_view stat, std::string_view item);
std::pair<std::string_view, std::string_view> splitItemKey(std::string_view key);

class Progress {
 public:
  /// One write, with what it overwrote.
  struct Edit {
    Section section;
    Index key;
    Json before;
  };

  /// Null if there is none. The reference lasts until the next write.
  const Json& get(Section section, std::string_view key) const;
  std::uint32_t rankOf(std::string_view node) const {
    return static_cast<std::uint32_t>(get(Section::Ranks, node).number());
  }
  /// A null removes the value.
  void put(Section section, std::string_view key, Json value);
  /// Adds or removes an item of a set, keeping its size.
  void putItem(std::string_view stat, std::string_view item, bool present);
  /// In the order first collected.
  std::vector<std::string> items(std::string_view stat) const;
  /// Makes one section, or all, equal to that of `other`, writing only what differs.
  void assign(const Progress& other, Section section);
  void assign(const Progress& other);

  /// Every key the section has ever had; `at` gives null for those now removed.
  const Names& keys(Section section) const { return table(section).keys; }
  const Json& at(Section section, Index key) const { return table(section).values[key]; }

  /// Every write since `forget`, in order: the undo log, and the list of what derived state must follow.
  const std::vector<Edit>& trail() const { return trail_; }
  /// Undoes the writes from `length` on. The undoing is itself added to the trail.
  void revert(std::size_t length);
  void forget(std::size_t length = 0) { trail_.resize(length); }

 private:
  struct Table {
    Names keys;
    std::vector<Json> values;
  };
  const Table& table(Section section) const { return tables_[static_cast<int>(section)]; }
  void write(Section section, Index key, Json value);

  std::array<Table, kSectionCount> tables_;
  std::vector<Edit> trail_;
};

}  // namespace logros
