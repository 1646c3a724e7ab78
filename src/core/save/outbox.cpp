#include "core/save/outbox.h"

#include <algorithm>
#include <cmath>

#include "core/base/number.h"

namespace logros {
namespace {

/// A folded amount stays well inside what is exact, with any number of decimals.
constexpr double kLargestWholeSum = 1e15;
constexpr double kLargestSum = 1e9;

bool isScore(const Change& change) { return change.verb == Verb::High || change.verb == Verb::Low; }

bool isRelative(const Change& change) { return change.verb == Verb::Add || change.verb == Verb::Spend; }
bool isTick(const Change& change) { return isRelative(change) || isScore(change); }

Section sectionOf(const Change& change) {
  if (change.verb == Verb::Put) return change.section;
  return isScore(change) ? Section::Scores : Section::Counters;
}

/// Whether a change can never fail and touches one value, so that it may be parted from its transaction.
bool standsAlone(const Change& change) {
  if (change.verb != Verb::Put) return change.verb == Verb::Add || isScore(change);
  return change.section == Section::Data || change.section == Section::Research ||
         (change.section == Section::Counters && !change.value.isNull());
}

}  // namespace

void Outbox::add(Transaction& transaction) {
  if (transaction.empty()) return;
  const bool loneSpend = transaction.size() == 1 && transaction[0].verb == Verb::Spend;
  const bool folds = loneSpend || std::all_of(transaction.begin(), transaction.end(), standsAlone);
  // A submitted record is written at once. The score of a card on a stat follows the stat's change, and waits with it.
  const bool waits = !isScore(transaction[0]) && (folds || std::all_of(transaction.begin(), transaction.end(), isTick));
  urgency_ = std::max(urgency_, waits ? Urgency::Soon : Urgency::Now);
  if (folds) {
    for (Change& change : transaction) fold(change);
  } else {
    pending_.push_back(std::move(transaction));
    sealed_ = pending_.size();
  }
  transaction.clear();
}

void Outbox::fold(Change& change) {
  const int section = static_cast<int>(sectionOf(change));
  const Index key = keys_[section].intern(change.id);
  if (key == open_[section].size()) open_[section].emplace_back();
  Open& open = open_[section][key];

  const bool relative = isRelative(change);
  const double amount = change.value.number();
  std::size_t* into = &open.put;
  if (relative && open.put <= sealed_) {
    // So that no spend finds less than it did: it stays behind the gains, and the losses stay behind it.
    if (open.spend < open.gain) open.spend = 0;
    if (open.loss < open.spend) open.loss = 0;
    into = &open.spend;
    if (change.verb == Verb::Add) into = amount < 0 ? &open.loss : &open.gain;
  }
  if (*into > sealed_) {
    Change& earlier = pending_[*into - 1][0];
    if (!relative) {
      earlier = std::move(change);
      return;
    }
    const bool subtracts = change.verb == Verb::Spend && earlier.verb == Verb::Put;
    const double sum = exactSum(earlier.value.number(), subtracts ? -amount : amount);
    if (std::abs(sum) < (isWhole(sum) ? kLargestWholeSum : kLargestSum)) {
      earlier.value = sum;
      return;
    }
    sealed_ = pending_.size();
    if (earlier.verb == Verb::Put) into = nullptr;
  }
  pending_.emplace_back().push_back(std::move(change));
  if (into) *into = pending_.size();
}

std::vector<Transaction> Outbox::take() {
  std::vector<Transaction> taken = std::move(pending_);
  *this = Outbox();
  return taken;
}

}  // namespace logros
