// Runs a replay as a trial, and records only how it differs from what was played.
#pragma once

#include <optional>

#include "core/features/replay/replay.h"

namespace logros {

/// What a replay came to.
struct ReplayOutcome {
  Progress recorded;
  Progress replayed;
  /// The changes and the events that the replay produced.
  Transaction changes;
  std::vector<event::Any> events;
  Span paidAgain;
  bool correctsPlay = false;

  /// How much more the replay has than the original play, in Section::Counters or Section::Income.
  double surplusOf(Section section, std::string_view id) const {
    return exactSum(replayed.get(section, id).number(), -recorded.get(section, id).number());
  }
};

/// Leaves the game as it was. Gives nothing if the player's own actions could not have happened in the replay.
std::optional<ReplayOutcome> tryReplay(Game& game, Replay& replay);
/// Amounts may go either way, but what has been earned or bought stays.
void recordCorrections(Game& game, std::optional<ReplayOutcome> outcome);

}  // namespace logros
