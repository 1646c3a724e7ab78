#include "core/features/replay/late_totals.h"

#include <algorithm>

#include "core/model/progress/paid.h"
#include "core/rules/counters.h"
#include "core/rules/stats.h"

namespace logros {
namespace {

/// The counters and sets that the undo log has writes to.
Names writtenIn(const Progress& progress) {
  Names written;
  for (const Progress::Edit& edit : progress.undoLog()) {
    if (edit.section == Section::Counters || edit.section == Section::Sizes)
      written.intern(progress.keys(edit.section)[edit.key]);
  }
  return written;
}

/// Whether it is a mod's stat that the original transaction did not write to.
bool wasMissed(const Game& game, Index stat, const Names& written) {
  return game.stats[stat].source != 0 && written.find(game.stats.id(stat)) == kNone;
}

/// What the totals that were missed get of these gains, as {counter: amount, set: item}.
Gains missedOf(Game& game, const Json& gains, const Names& written) {
  Gains missed;
  for (const Json& gain : gains) {
    const Index stat = game.stats.find(gain.key());
    if (stat == kNone) continue;
    for (const Index total : game.stats[stat].totals) {
      if (!wasMissed(game, total, written)) continue;
      if (!gain.isString()) {
        addTotalGain(game, total, gain.number(), missed);
      } else if (!game.transaction.mode.bringing && !hasItem(game, gain.key(), gain.string())) {
        missed.add(game.stats.id(total), gain);
      }
    }
  }
  return missed;
}

/// A refund takes a rank's reward out of the totals that counted it.
void takeBack(const Game& game, const change::Refund& refund, const Names& written, Transaction& actions) {
  for (const Json& part : givenAbove(game.progress, refund.id, refund.to)) {
    const Index stat = game.stats.find(part.key());
    if (stat == kNone || game.stats[stat].definition.total.id.empty() || !wasMissed(game, stat, written)) continue;
    actions.emplace_back(change::Flow{part.key(), 0, -std::min(part.number(), savedAmount(game, game.stats[stat]))});
  }
}

}  // namespace

Transaction withLateTotals(Game& game, const Transaction& actions, const Progress& recorded) {
  const Names written = writtenIn(recorded);
  Transaction all;
  Json cleared;
  for (const Change& action : actions) {
    if (const auto* restart = std::get_if<change::Restart>(&action))
      cleared = change::joined(std::move(cleared), restart->members);
    // What a Withdraw takes back was paid before any mod could load.
    if (Gains* reward = gainsIn(all.emplace_back(action)); reward && !is<change::Withdraw>(action)) {
      for (const Json& part : missedOf(game, *reward, written)) {
        // A reset pays the ended run's unclaimed rewards, and they are no part of the new run's totals.
        if (!is<change::Claim>(action) || !cleared[change::kStats].contains(part.key())) reward->add(part.key(), part);
      }
    }
    if (const auto* refund = std::get_if<change::Refund>(&action)) takeBack(game, *refund, written, all);

    Json gains = amountsIn({&action, 1}).toJson();
    if (const auto* collect = std::get_if<change::Collect>(&action)) gains.add(collect->id, collect->item);
    for (const Json& part : missedOf(game, gains, written)) {
      all.push_back(part.isString() ? Change(change::Collect{part.key(), part.string()})
                                    : Change(change::Flow{part.key(), 0, part.number()}));
    }
  }
  return all;
}

Price amountsIn(std::span<const Change> changes) {
  Price amounts;
  for (const Change& change : changes) {
    if (const auto* add = std::get_if<change::Add>(&change)) amounts.add(add->id, add->amount);
    if (const auto* flow = std::get_if<change::Flow>(&change)) amounts.add(flow->id, exactSum(flow->to, -flow->from));
  }
  return amounts;
}

}  // namespace logros
