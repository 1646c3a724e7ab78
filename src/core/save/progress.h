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

namespace logros {

enum class Section : std::uint8_t {
  Player,    ///< "name": text
  Counters,  ///< stat: number
  Sets,      ///< `itemKey`: true
  Scores,    ///< card: best score
  Tiers,     ///< card: names of the tiers earned
  Ranks,     ///< node: 1 or more
  Paid,      ///< node: the price paid for each rank
  Research,  ///< node: 0 to 1
  Finished,  ///< journal page: true, once its completion has been announced
  Data,      ///< the game's own values
  // The rest is not part of a snapshot.
  Sizes,  ///< set: its number of items
  About,  ///< kVersion and kReplaced
};
constexpr int kSections = 12;
constexpr int kSavedSections = 10;
/// The saved sections, as a save spells them.
constexpr std::string_view kSectionNames = "player counters sets scores tiers ranks paid research finished data";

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
  /// A null removes the value.
  void put(Section section, std::string_view key, Json value);
  /// Adds or removes an item of a set, keeping its size.
  void putItem(std::string_view stat, std::string_view item, bool present);
  /// In the order first collected.
  std::vector<std::string> items(std::string_view stat) const;
  /// Makes the first `sections` sections equal to those of `other`, writing only what differs.
  void assign(const Progress& other, int sections = kSections);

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

  std::array<Table, kSections> tables_;
  std::vector<Edit> trail_;
};

}  // namespace logros
