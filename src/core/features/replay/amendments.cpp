#include "core/features/replay/amendments.h"

#include "core/model/progress/paid.h"
#include "core/model/progress/receipts.h"

namespace logros {
namespace {

/// How much more the replay has on this receipt. Nothing unless both have it.
Price surplusOn(const ReplayOutcome& outcome, const std::string& receipt) {
  if (!hasReceipt(outcome.replayed, receipt) || !hasReceipt(outcome.recorded, receipt)) return {};
  Price more(outcome.replayed.get(Section::Receipts, receipt));
  for (const Json& paid : outcome.recorded.get(Section::Receipts, receipt)) more.add(paid.key(), -paid.number());
  return more;
}

/// The part of all those amounts that the counters no longer show, since a reset or a `set` has cleared it.
Price clearedOf(const ReplayOutcome& outcome) {
  Price sum;
  for (const std::string& receipt : outcome.replayed.keys(Section::Receipts).all())
    sum.add(surplusOn(outcome, receipt));
  Price cleared;
  for (const auto& [id, amount] : sum) {
    const double shown = outcome.surplusBesideIncome(id);
    const double lost = exactSum(amount, -commonPart(amount, shown));
    if (!isNoise(lost, amount, outcome.replayed.get(Section::Counters, id).number())) cleared.add(id, lost);
  }
  return cleared;
}

/// So that a refund takes back what the ranks have given in the end.
void addGiven(const ReplayOutcome& outcome, Transaction& differences) {
  for (const std::string& node : outcome.replayed.keys(Section::Given).all()) {
    const Json& recorded = outcome.recorded.get(Section::Given, node);
    const Json& replayed = outcome.replayed.get(Section::Given, node);
    if (recorded != replayed && lastGivenRank(outcome.recorded, node) == lastGivenRank(outcome.replayed, node))
      differences.emplace_back(change::AmendGiven{node, savedPaid(recorded, false), savedPaid(replayed, false)});
  }
}

}  // namespace

void addAmendments(ReplayOutcome& outcome, Transaction& differences) {
  Price cleared = clearedOf(outcome);
  Names byTime;
  for (Change& change : outcome.changes) {
    if (const Gains* gains = gainsIn(change); gains && gains->byTime) byTime.intern(gains->receipt);
  }
  for (const std::string& receipt : outcome.replayed.keys(Section::Receipts).all()) {
    change::Amend amend{receipt,
                        {},
                        outcome.recorded.get(Section::Receipts, receipt),
                        !outcome.correctsPlay,
                        byTime.find(receipt) != kNone};
    for (const auto& [id, amount] : surplusOn(outcome, receipt)) {
      // What was cleared is the earliest payments'.
      const double lost = commonPart(amount, cleared.amountOf(id));
      cleared.add(id, -lost);
      if (lost != amount) amend.amounts.add(id, exactSum(amount, -lost));
    }
    if (amend.amounts.empty()) continue;
    amend.apply(outcome.recorded);
    differences.emplace_back(std::move(amend));
  }
  addGiven(outcome, differences);
}

}  // namespace logros
