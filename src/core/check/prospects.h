// Which nodes may ever unlock. Deciding that exactly is NP-hard, so every doubt is settled in the node's favour:
// stats can take any value, every price can be paid, and an id that nothing defines is a mod's node that unlocks.
#pragma once

#include <cstdint>
#include <vector>

#include "core/game/game.h"

namespace logros::check {

struct Prospect {
  enum class Fate : std::uint8_t {
    Possible,
    /// What it requires never unlocks before it.
    Requirement,
    /// Its `when` never holds.
    Condition,
    /// It needs `pivot`, and also something that cannot stand with `pivot`.
    Exclusion,
    /// It is a rival of `pivot`, an `auto` node that every game starts with.
    Forestalled,
  };
  Fate fate = Fate::Possible;
  Index pivot = kNone;
  /// For an Exclusion: a rival of `pivot` that it leans on, or kNone if the clash is with a `not` in its `when`.
  Index rival = kNone;
};

struct Prospects {
  /// By node slot.
  std::vector<Prospect> nodes;
  /// False if the work limit ended the search early. What was found still holds.
  bool complete = true;
};

/// With `growingTrees`, a `{tree, ranks}` term counts as one that a mod's nodes could meet.
Prospects prospectsOf(const Game& game, bool growingTrees);

}  // namespace logros::check
