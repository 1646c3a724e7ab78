#include "core/features/replay/differences.h"

#include <algorithm>
#include <cmath>

#include "core/features/replay/amendments.h"

namespace logros {
namespace {

/// Applies the change, and gives whether that made any difference.
bool alters(Progress& progress, const Change& change) {
  progress.forget();
  if (applyChange(progress, change) != Clash::None) progress.unwind(0);
  return !progress.undoLog().empty();
}

/// The change, with no more of its reward than the counters still show. A reset or a `set` has cleared the rest.
Change withoutCleared(const ReplayOutcome& outcome, Change change) {
  Gains* gains = gainsIn(change);
  if (!gains || gains->empty()) return change;
  for (Json& part : gains->items()) {
    if (!part.isNumber()) continue;
    const double shown = std::max(outcome.surplusBesideIncome(part.key()), 0.0);
    const double held = outcome.replayed.get(Section::Counters, part.key()).number();
    if (shown < part.number() && !isNoise(part.number() - shown, held, shown)) part.setNumber(shown);
  }
  return change;
}

/// What the replay earned and the original play did not. Earning a thing twice changes nothing, so applying each change
/// again tests both whether the replay lost it in a later reset, and whether the player already had it.
void addEarnings(ReplayOutcome& outcome, Transaction& differences) {
  for (const Change& change : outcome.changes) {
    const auto* put = std::get_if<change::Put>(&change);
    if (is<change::Flow>(change) || is<change::Pass>(change) || (put && put->section == Section::Counters)) continue;
    if (alters(outcome.replayed, change)) {
      outcome.replayed.unwind(0);
    } else if (Change earning = withoutCleared(outcome, change); alters(outcome.recorded, earning)) {
      differences.push_back(std::move(earning));
    }
  }
}

/// Takes the amounts of unclaimed rewards from the replay, since they depend on the stats at the time of earning.
void addDues(const ReplayOutcome& outcome, Transaction& differences) {
  const auto isSame = [&](Section section, std::string_view id) {
    return outcome.replayed.get(section, id) == outcome.recorded.get(section, id);
  };
  for (const std::string& id : outcome.replayed.keys(Section::Due).all()) {
    const Json& due = outcome.replayed.get(Section::Due, id);
    if (!due.isNull() && isSame(Section::Owed, id) && !isSame(Section::Due, id))
      differences.emplace_back(change::Put{id, due, Section::Due});
  }
}

/// What comes of time is a payment for the replayed span, so that it counts once if another tab pays the same. What
/// comes of this tab's play is its own, and adds to any other's.
void addFlows(const ReplayOutcome& outcome, const std::string& id, double from, double to, Transaction& differences) {
  const Span span = outcome.paidAgain;
  const auto payForTime = [&](Section ledger, double amount) {
    if (span.length() <= 0 || isNoise(amount, from, to)) return;
    const double paid = isNoise(to - from - amount, from, to) ? to : finite(from + amount);
    change::Flow flow{
        id,         from,       paid, false, finite(paid - from), outcome.recorded.get(ledger, id).number(),
        span.since, span.until, true};
    if (ledger == Section::Rewarded) flow.rewards = true;
    differences.emplace_back(std::move(flow));
    from = paid;
  };
  payForTime(Section::Rewarded, commonPart(outcome.surplusOf(Section::Rewarded, id), outcome.surplusBesideIncome(id)));
  const double rest = finite(to - from);
  payForTime(Section::Income, outcome.correctsPlay ? commonPart(outcome.surplusOf(Section::Income, id), rest) : rest);
  if (from != to) differences.emplace_back(change::Flow{id, from, to});
}

void addStats(const Game& game, const ReplayOutcome& outcome, Transaction& differences) {
  for (Index index = 0; index < game.stats.size(); ++index) {
    const Stat& stat = game.stats[index];
    const std::string& id = game.stats.id(index);
    if (!stat.defined) continue;
    for (std::string& item : outcome.replayed.items(id)) {
      if (outcome.recorded.get(Section::Sets, itemKey(id, item)).isNull())
        differences.emplace_back(change::Collect{id, std::move(item)});
    }
    const double start = stat.definition.start.number;
    const double from = outcome.recorded.get(Section::Counters, id).number(start);
    const double to = outcome.replayed.get(Section::Counters, id).number(start);
    // A `best` stat that rose is among the earnings.
    if (isNoise(to - from, from, to) || (to > from && !stat.definition.best.id.empty())) continue;
    addFlows(outcome, id, from, to, differences);
  }
}

}  // namespace

bool isNoise(double difference, double a, double b) {
  return std::abs(difference) <= std::max(std::abs(a), std::abs(b)) * 1e-12;
}

Transaction differencesOf(const Game& game, ReplayOutcome outcome) {
  Transaction differences;
  addEarnings(outcome, differences);
  addDues(outcome, differences);
  addAmendments(outcome, differences);
  addStats(game, outcome, differences);
  for (const Change& change : outcome.changes) {
    if (is<change::Pass>(change) && alters(outcome.recorded, change)) differences.push_back(change);
  }
  return differences;
}

}  // namespace logros
