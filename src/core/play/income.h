// Paying `perSecond` for the time that has passed.
#pragma once

#include "core/game/game.h"

namespace logros {

struct Advance {
  double seconds = 0;
  Price gained;

  static constexpr const char* kName = "Advance";
  static constexpr void fields(auto& field) {
    field("seconds", &Advance::seconds, "The time that was paid for.");
    field("gained", &Advance::gained, "By counter, for those that changed.");
  }
};

/// `now` is in milliseconds since 1970.
Advance payIncome(Game& game, double now);

}  // namespace logros
