#include "core/rules/starts.h"

#include <algorithm>

#include "core/model/game/recording.h"
#include "core/rules/early_play.h"
#include "core/rules/receipts.h"
#include "core/rules/stats.h"

namespace logros {
namespace {

/// For a total that begins at what its counter holds when it is new, that counter. Else null.
const Stat* counterOf(const Game& game, const Stat& total) {
  const Index index = game.stats.find(total.definition.total.id);
  if (index == kNone || total.definition.isQuestCount) return nullptr;
  const Stat& counter = game.stats[index];
  const Boxed<Reference>& scope = total.definition.scope;
  const bool lastsAsLong = scope.isDefault() || scope->id == counter.definition.scope->id;
  return counter.definition.isCounter() && lastsAsLong ? &counter : nullptr;
}

bool isSavedWithout(const Game& game, const Stat* counter, const Stat& total) {
  return counter && isSaved(game, *counter) && !isSaved(game, total);
}

/// A counter that holds no more than this has gained nothing. An earlier release saved no total for such a counter, so
/// its total is missing without being new.
double leastGained(const Stat& counter, const Stat& total) {
  return std::max(counter.definition.start.number, total.definition.start.number);
}

void startFromCounter(Game& game, const Stat& counter, const Stat& total) {
  // If its mod is only late, it begins as the visit did. The replay adds the rest, in a way that merges with other
  // tabs.
  const Progress* earlier = startOfReplayWith(game, total.source);
  if (earlier && !earlier->get(Section::Counters, total.definition.id).isNull()) earlier = nullptr;
  // The mod's own counter has not been played yet, and the mod may have just renamed it.
  const Progress& before = earlier && counter.source != total.source ? *earlier : game.progress;
  const double held = before.get(Section::Counters, counter.definition.id).number();
  const change::Start start{total.definition.id,
                            held > leastGained(counter, total) ? held : total.definition.start.number};
  if (earlier) applyAtReplayStart(game, start);
  record(game, start);
}

void adopt(Game& game, Index index) {
  const Stat& total = game.stats[index];
  const Stat* counter = counterOf(game, total);
  if (!counter || game.progress.get(Section::Totals, total.definition.id).isTrue()) return;
  // What a merge brings may be from a tab that is waiting for this total's mod, and will then add it by itself.
  if (game.transaction.merging && total.source != 0) return;
  const double least = leastGained(*counter, total);
  const bool isNew = isSavedWithout(game, counter, total);
  if (total.source == 0 && !(isNew && savedAmount(game, *counter) > least)) return;
  if (isNew) startFromCounter(game, *counter, total);
  record(game, change::AddTotal{total.definition.id, counter->definition.id, least});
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

void refreshStart(Game& game, Index index) {
  const Stat& stat = game.stats[index];
  if (!stat.defined || stat.dormant || !game.started) return;
  if (stat.definition.start.isFormula()) return recordStart(game, index);
  if (isSavedWithout(game, counterOf(game, stat), stat))
    record(game, change::Start{stat.definition.id, stat.definition.start.number});
}

void adoptTotals(Game& game, Index index) {
  adopt(game, index);
  for (const Index total : game.stats[index].totals) adopt(game, total);
}

}  // namespace logros
