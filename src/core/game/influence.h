// Effects, as a running game holds them.
#pragma once

#include "core/base/names.h"
#include "core/definition/amount.h"

namespace logros {

/// What an effect comes from.
struct Origin {
  enum class Of : std::uint8_t { Node, Tier, Modifier, Achievement };
  Of of = Of::Node;
  /// Of the node, the card or the achievement; or the modifier's number.
  Index slot = kNone;
  Index tier = 0;

  bool operator==(const Origin& other) const = default;
};
inline constexpr Word<Origin::Of> kOrigins[] = {{Origin::Of::Node, "node"},
                                                {Origin::Of::Tier, "tier"},
                                                {Origin::Of::Modifier, "modifier"},
                                                {Origin::Of::Achievement, "achievement"}};
constexpr Words<Origin::Of> wordsOf(Origin::Of) { return kOrigins; }

struct Influence {
  Origin origin;
  Effect effect;
};

/// Effects that the game itself has added.
struct Modifier {
  Index number = 0;
  std::string source;
  Effects effects;
  /// One that is off stays until its transaction ends, which may yet be undone.
  bool active = false;
};

}  // namespace logros
