// Turns how a replay differs from the original play into changes.
#pragma once

#include "core/model/game/game.h"

namespace logros {

/// What a replay has come to.
struct ReplayOutcome {
  Progress recorded;
  Progress replayed;
  /// The changes that the replay produced.
  Transaction changes;
  /// The game time that it has paid for again, or an empty span.
  Span paidAgain;
  bool correctsPlay = false;

  /// How much more the replay has than the original play, in a section of numbers.
  double surplusOf(Section section, std::string_view id) const {
    return exactSum(replayed.get(section, id).number(), -recorded.get(section, id).number());
  }
  /// The same for a counter, apart from its income.
  double surplusBesideIncome(std::string_view id) const {
    return finite(surplusOf(Section::Counters, id) - surplusOf(Section::Income, id));
  }
};

/// Whether the difference between `a` and `b` is small enough to be floating-point error.
bool isNoise(double difference, double a, double b);

/// The changes that take the original play to the replay. Amounts may go either way, but what has been earned or bought
/// stays. Each part counts once if another tab makes the same correction, or never needed it.
Transaction differencesOf(const Game& game, ReplayOutcome outcome);

}  // namespace logros
