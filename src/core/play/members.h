// What the two kinds of reset share: by hand, and by the clock.
#pragma once

#include "core/game/game.h"

namespace logros {

/// The scope, and all that it includes, however deep. One that the clock resets is included by none.
IndexSet includedIn(const Game& game, Index scope);

/// When a `keptWhen` spares its owner.
enum class Keeping : std::uint8_t { Never, AsItHolds, Always };
/// What a reset of these scopes clears, as change::Restart takes it.
Json membersOf(const Game& game, const IndexSet& scopes, Keeping keeping = Keeping::AsItHolds);

/// The rewards that wait in these scopes: worked out before a reset, and paid after it.
class Unclaimed {
 public:
  Unclaimed(const Game& game, const IndexSet& scopes);
  void pay(Game& game) const;

 private:
  std::vector<std::pair<Index, Reward>> rewards_;
};

/// `reward` is that of the first.
void raiseResets(Game& game, const IndexSet& scopes, const Reward& reward);

}  // namespace logros
