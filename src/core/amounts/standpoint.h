// Where an amount is worked out from: the game as it is, or as it would be after a purchase.
#pragma once

#include <optional>

#include "core/game/game.h"

namespace logros {

/// One node at another rank, and the stats that may differ for it.
struct Supposition {
  Index node = kNone;
  std::uint32_t rank = 0;
  /// Each after those that it follows from.
  IndexSet stats;
  std::vector<double> values;
};

struct Standpoint {
  const Game& game;
  /// The id of the entry that the amount belongs to, for a fault.
  std::string_view owner;
  /// The node whose rank `rank` is.
  Index node = kNone;
  const Supposition* supposed = nullptr;

  static Standpoint ofNode(const Game& game, Index node, const Supposition* supposed = nullptr) {
    return {game, game.nodes.id(node), node, supposed};
  }

  double valueOf(Index stat) const;
  std::uint32_t rankOf(Index slot) const;
  double ranksOf(Index tree) const;
  /// Nothing for an id that nothing defines.
  std::optional<double> read(const Formula::Subject& subject) const;

  /// Nothing if it is no number, or is below `least`. That is reported once, with its `outcome`.
  std::optional<double> evaluate(const Amount& amount, const char* outcome, double least = -kLargest) const;
  /// The same, and nothing if it is left out.
  std::optional<double> evaluate(const OptionalAmount& amount, const char* outcome) const;
};

}  // namespace logros
