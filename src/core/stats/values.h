// Computed stats: value = (base + Σ add) × (1 + Σ percent / 100) × Π times; then the highest `set`; then the bounds.
#pragma once

#include "core/amounts/standpoint.h"

namespace logros {

/// What one effect comes to.
struct Share {
  std::optional<double> add;
  std::optional<double> percent;
  std::optional<double> times;
  std::optional<double> set;

  [[gnu::always_inline]] static constexpr void shareFields(auto& field) {
    field("add", &Share::add, "", {.omitted = true});
    field("percent", &Share::percent, "", {.omitted = true});
    field("times", &Share::times, "", {.omitted = true});
    field("set", &Share::set, "", {.omitted = true});
  }
};

/// A node's rank; for anything else, 1 while the player has it.
std::uint32_t timesOwned(const Game& game, const Origin& origin, const Supposition* supposed = nullptr);
/// The id of the node, the card or the achievement, or what the game called the modifier.
const std::string& sourceOf(const Game& game, const Origin& origin);
/// For one who has it this many times.
Share shareOf(const Standpoint& at, const Effect& effect, double count);
/// Empty while it is not owned.
Share shareOf(const Game& game, const Influence& influence, const Supposition* supposed = nullptr);

double baseOf(const Game& game, Index stat, const Supposition* supposed = nullptr);
Bounds boundsOf(const Game& game, Index stat, const Supposition* supposed = nullptr);
/// Before its bounds.
double computeValue(const Game& game, Index stat, const Supposition* supposed = nullptr);

/// The game as it is, ready for the node's rank to be changed, and the balances of these counters.
Supposition suppositionFor(const Game& game, Index node, std::span<const Index> counters = {});
/// Brings its values into line with that.
void recompute(const Game& game, Supposition& supposition);

}  // namespace logros
