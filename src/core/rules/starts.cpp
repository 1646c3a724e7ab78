#include "core/rules/starts.h"

#include <algorithm>

#include "core/model/game/recording.h"
#include "core/rules/early_play.h"
#include "core/rules/receipts.h"
#include "core/rules/stats.h"

namespace logros {
namespace {

/// For a total that the save lacks, its counter: if the save has that, or the total is a mod's. Else null.
const Stat* counterWithout(const Game& game, const Stat& total) {
  const Index index = game.stats.find(total.definition.total.id);
  if (index == kNone || total.definition.isQuestCount || isSaved(game, total)) return nullptr;
  const Stat& counter = game.stats[index];
  const Boxed<Reference>& scope = total.definition.scope;
  const bool lastsAsLong = scope.isDefault() || scope->id == counter.definition.scope->id;
  const bool mustBeSaved = isSaved(game, counter) || total.source != 0;
  return counter.definition.isCounter() && lastsAsLong && mustBeSaved ? &counter : nullptr;
}

/// The change that saves a total as one that has counted nothing.
Change emptyStartOf(const Game& game, const StatDefinition& total, const Stat& counter) {
  if (isSaved(game, counter)) return change::Start{total.id, total.start.number};
  return change::StartTotal{total.id, total.start.number, counter.definition.id};
}

void adopt(Game& game, Index index) {
  const Stat& total = game.stats[index];
  const Stat* counter = counterWithout(game, total);
  // What a merge brings may be from a tab that is waiting for this total's mod, and will then add it by itself.
  if (!counter || (game.transaction.merging && total.source != 0)) return;
  // If its mod is only late, it begins as the visit did. The replay adds the rest, in a way that merges with other
  // tabs.
  const Progress* earlier = startOfReplayWith(game, total.source);
  if (earlier && !earlier->get(Section::Counters, total.definition.id).isNull()) earlier = nullptr;
  const double begun = counter->definition.start.number;
  const double held = (earlier ? *earlier : game.progress).get(Section::Counters, counter->definition.id).number(begun);
  // Saves of earlier releases also lack the total of a counter that has never gained anything.
  const bool hasGained = held > std::max(begun, total.definition.start.number);
  if (!hasGained && total.source == 0) return;
  const Change start =
      hasGained ? change::Start{total.definition.id, held} : emptyStartOf(game, total.definition, *counter);
  if (earlier) applyAtReplayStart(game, start);
  record(game, start);
}

}  // namespace

void recordStart(Game& game, Index index) {
  const Stat& stat = game.stats[index];
  const StatDefinition& definition = stat.definition;
  if ((definition.start.number == 0 && !definition.start.isFormula()) || isSaved(game, stat)) return;
  const double start = Context{game, definition.id}.evaluate(definition.start, "it starts at 0").value_or(0);
  const double value = std::min(formOf(game, stat).rounded(start), stat.bounds.most);
  record(game, change::Start{definition.id, value, receiptOfStart(game, definition)});
  for (const Index total : stat.totals) game.unstarted.push_back(total);
}

void followStart(Game& game, Index index) {
  if (index == kNone || game.transaction.loading) return;
  const Stat& stat = game.stats[index];
  if (!stat.definition.total.id.empty()) game.unstarted.push_back(index);
  for (const Index total : stat.totals) game.unstarted.push_back(total);
}

void followLateClearing(Game& game, const Json& stats) {
  for (const Json& id : stats) {
    if (const Index stat = game.stats.find(id.string()); stat != kNone) game.unstarted.push_back(stat);
  }
}

void refreshStart(Game& game, Index index) {
  const Stat& stat = game.stats[index];
  if (!stat.defined || stat.dormant || !game.started) return;
  if (stat.definition.start.isFormula()) return recordStart(game, index);
  if (const Stat* counter = counterWithout(game, stat)) record(game, emptyStartOf(game, stat.definition, *counter));
}

void adoptTotals(Game& game, Index index) {
  adopt(game, index);
  for (const Index total : game.stats[index].totals) adopt(game, total);
}

}  // namespace logros
