#include "core/model/changes/stat_changes.h"

#include <cmath>

#include "core/base/number.h"
#include "core/model/changes/edits.h"
#include "core/model/progress/clock.h"
#include "core/model/progress/gains.h"
#include "core/model/progress/paid.h"
#include "core/model/progress/receipts.h"

namespace logros::change {

Clash Start::apply(Progress& progress) const {
  if (!progress.get(Section::Counters, id).isNull()) return Clash::None;
  progress.put(Section::Counters, id, value);
  addToReceipt(progress, receipt, Json().add(id, value));
  return Clash::None;
}

Clash AddTotal::apply(Progress& progress) const {
  if (progress.get(Section::Totals, id).isTrue()) return Clash::None;
  progress.put(Section::Totals, id, true);
  const double held = progress.get(Section::Counters, counter).number(least);
  return held > least ? Start{id, held}.apply(progress) : Clash::None;
}

Clash Add::apply(Progress& progress) const {
  return unless(std::abs(addToCounter(progress, id, amount)) <= kSafeInteger, Clash::Overdraft);
}

Clash Spend::apply(Progress& progress) const { return unless(spend(progress, id, amount), Clash::Overdraft); }

Clash Cover::apply(Progress& progress) const {
  const double held = progress.get(Section::Counters, id).number();
  return unless(isAtLeast(held + slackOf(held), amount), Clash::Overdraft);
}

Merge Flow::merge() const {
  const bool onlyIncome = until > since && std::abs(to - from - earned) <= 1e-9 * (std::abs(to) + std::abs(from));
  const Cause cause = onlyIncome ? Cause::Rules : Cause::Play;
  return {kStats, cause, spends ? Risk::Spends : Risk::None, spends || again ? Pace::Frequent : Pace::Folded};
}

Clash Flow::apply(Progress& progress) const {
  double repeated = 0;
  if (until > since) {
    const Section ledger = rewards ? Section::Rewarded : Section::Income;
    const double paid = progress.get(ledger, id).number();
    const double clock = paidUntil(progress).value_or(since);
    const double overlap = std::clamp((clock - since) / (until - since), 0.0, 1.0);
    repeated = commonPart(earned * overlap, finite(paid - before));
    progress.put(ledger, id, finite(paid + (earned - repeated)));
  }
  const double held = progress.get(Section::Counters, id).number();
  const double sum = held == from && repeated == 0 ? to : exactSum(held, finite(exactSum(to, -from) - repeated));
  progress.put(Section::Counters, id, sum);
  return spends && sum < std::min(held, to) && sum < 0 ? Clash::Overdraft : Clash::None;
}

bool Flow::absorb(const Flow& next) {
  if (next.from != to) return false;
  to = next.to;
  spends = spends || next.spends;
  if (next.until <= next.since) return true;
  if (until <= since) {
    since = next.since;
    before = next.before;
  }
  until = next.until;
  earned = finite(earned + next.earned);
  return true;
}

Clash Peak::apply(Progress& progress) const {
  progress.put(Section::Counters, id, std::max(value, progress.get(Section::Counters, id).number(value)));
  return Clash::None;
}

Clash Clamp::apply(Progress& progress) const {
  progress.put(Section::Counters, id, std::min(std::max(progress.get(Section::Counters, id).number(), least), most));
  return Clash::None;
}

Clash Carry::apply(Progress& progress) const {
  double carried = progress.get(Section::Carry, id).number() + amount;
  if (std::abs(carried) > unit / 2 + kDust) {
    const double whole = roundTo(std::round(carried / unit) * unit, limits::kDecimals).value_or(0);
    addToCounter(progress, id, whole);
    for (const std::string& total : totals) addToCounter(progress, total, whole);
    carried -= whole;
  }
  progress.put(Section::Carry, id, std::abs(carried) < kDust ? Json() : Json(carried));
  return Clash::None;
}

Clash Collect::apply(Progress& progress) const {
  const Weight before = progress.weight();
  progress.putItem(id, item, true);
  return unlessOutgrown(progress, before);
}

Clash Drop::apply(Progress& progress) const {
  progress.putItem(id, item, false);
  return Clash::None;
}

Clash RenameStat::apply(Progress& progress) const {
  for (const std::string& item : progress.items(id)) {
    progress.putItem(id, item, false);
    progress.putItem(to, item, true);
  }
  // Later refunds must go to the new name too.
  renameInPaid(progress, id, to);
  if (const Json value = take(progress, Section::Counters, id); !value.isNull())
    addToCounter(progress, to, value.number());
  move(progress, {Section::Carry, Section::Income, Section::Rewarded, Section::Totals}, id, to);
  renameMember(progress, kStats, id, to);
  return Clash::None;
}

}  // namespace logros::change
