#include "core/save/outbox.h"

#include <algorithm>

#include "core/base/number.h"

namespace logros {
namespace {

bool isScore(const Change& change) { return change.verb == Verb::High || change.verb == Verb::Low; }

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
  if (loneSpend || std::all_of(transaction.begin(), transaction.end(), standsAlone)) {
    // A submitted record is written at once. The score of a card on a stat follows the stat's change, and waits with
    // it.
    urgency_ = std::max(urgency_, isScore(transaction[0]) ? Urgency::Now : Urgency::Soon);
    for (Change& change : transaction) fold(change);
  } else {
    urgency_ = Urgency::Now;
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

  const bool relative = change.verb == Verb::Add || change.verb == Verb::Spend;
  std::size_t* into = &open.put;
  if (relative && open.put <= sealed_) {
    // A spend may not move in front of the additions that paid for it.
    if (open.spend < open.add) open.spend = 0;
    into = change.verb == Verb::Add ? &open.add : &open.spend;
  }
  if (*into <= sealed_) {
    pending_.emplace_back().push_back(std::move(change));
    *into = pending_.size();
    return;
  }
  Change& earlier = pending_[*into - 1][0];
  if (relative) {
    const bool subtracts = change.verb == Verb::Spend && earlier.verb == Verb::Put;
    earlier.value = exactSum(earlier.value.number(), subtracts ? -change.value.number() : change.value.number());
  } else {
    earlier = std::move(change);
  }
}

std::vector<Transaction> Outbox::take() {
  std::vector<Transaction> taken = std::move(pending_);
  *this = Outbox();
  return taken;
}

}  // namespace logros
