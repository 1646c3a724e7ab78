// What a running game knows of time, beside what its save has. `core/features/time` keeps it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/game/applied_effect.h"
#include "core/model/game/played.h"
#include "core/model/progress/clock.h"

namespace logros {

struct Economy;

/// The first seconds after a save is loaded, in which the game waits for the mods and modifiers that were active when
/// it was written. See `core/rules/sources.h`.
struct Waiting {
  /// The clock time at which the wait ends.
  double endsAt = kLargest;
  /// The names that the save lists, and how many of each are still missing.
  Names names;
  std::vector<double> missing;
  /// The save is from a release that listed no names, so anything added during the wait counts as having been active.
  bool forAny = false;
  /// The game has called `advance`. In that earlier release, this meant that its mods were loaded.
  bool advanced = false;
  /// Whether `auto` nodes and page completions are held back until what is missing arrives.
  bool holds = false;
  /// They are about to be released, once the offline time has been replayed without holding them.
  bool releasing = false;
  /// A mod or a modifier has returned, so all since the player left must be worked out again.
  bool outdated = false;
  /// What the keys of this visit's receipts begin with.
  std::string visit;
  /// All that has been recorded since the visit began, if the game kept time then.
  std::optional<Played> forIncome;
  /// The same with its notes. Nothing once the player's actions can no longer be replayed exactly.
  std::optional<Played> forPlay;
  /// `forIncome` now starts from what another device had done before this one paid for the time away.
  bool isIncomeRebased = false;
  /// How many calls of `stats.add` and `stats.set` have been noted.
  Index calls = 0;
  /// A replay is making those calls again, so they must not be noted a second time.
  bool isReplaying = false;
};

struct Timing {
  /// The clock time by which the game must catch up again.
  double nextLook = kLargest;
  /// The clock time of the last catch-up, and the latest time that the host has given since.
  double looked = kNoNumber;
  double latest = -kLargest;
  /// The clock time at which the next daily, weekly or monthly period ends, and when that was worked out.
  double nextMidnight = -kLargest;
  double calendarLooked = 0;
  /// Game time minus clock time. Nothing until this tab has paid the offline income.
  std::optional<double> shift;
  /// The game time up to which income is known to be paid, by this tab or another.
  double reached = -kLargest;
  /// The clock time at which the visit began, while offline income is yet to be paid.
  std::optional<double> arrivedAt;
  /// The progress has just been loaded or replaced, so the next catch-up begins a new visit.
  bool arrived = true;
  /// While offline income is being paid: the clock times at which the player left and came back.
  std::optional<Span> absence;

  /// What time has paid since the last `advance`: the seconds, and by slot what each counter gained.
  double seconds = 0;
  std::vector<double> gained;

  /// When each mod was active, at the index `source - 1`.
  std::vector<ActiveSpan> mods;
  /// For all the nodes that the game itself adds or changes while it runs.
  ActiveSpan ownNodes;
  /// The latest modifiers that were removed, in case their span has to be replayed.
  std::vector<Modifier> pastModifiers;
  /// Section::Sources may lack the name of an active mod or modifier.
  bool unnoted = false;
  /// No ActiveSpan begins or ends after this game time.
  double lastChange = -kLargest;
  /// Income before this game time cannot be replayed: it is no longer known which mods and modifiers were active.
  double forgotten = -kLargest;
  std::optional<Waiting> waiting;
  /// The store's name for this page, which keeps its receipts apart from those of other tabs.
  std::string writer;

  /// The cache of `core/features/time/income/economy.h`. Whatever changes a formula in the game empties it.
  mutable std::shared_ptr<Economy> economy;
  /// How many entries need game time, besides the counters with an income.
  Index timedEntries = 0;

  bool holdsForMod() const { return waiting && waiting->holds; }
  /// Has the host catch up before its next call.
  void makeDue() { nextLook = -kLargest; }
  /// Call it when an entry that needs game time comes or goes.
  void countTimed(bool comes) {
    timedEntries = comes ? timedEntries + 1 : timedEntries - 1;
    if (!comes || timedEntries > 1) return;
    unnoted = true;
    makeDue();
  }
};

}  // namespace logros
