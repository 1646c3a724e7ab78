#include "core/progress/outbox.h"

#include <algorithm>
#include <cmath>

#include "core/base/number.h"
#include "core/progress/superseded.h"

namespace logros {
namespace {

using change::Add;
using change::High;
using change::Low;
using change::Put;
using change::Spend;

/// A folded amount stays well inside what is exact, with any number of decimals.
constexpr double kLargestWholeSum = 1e15;
constexpr double kLargestSum = 1e9;

/// Whether a change can never fail and touches one value, so that it may be parted from its transaction.
bool standsAlone(const Change& change) {
  const Put* put = std::get_if<Put>(&change);
  if (!put) return isOneOf<Add, High, Low>(change);
  return put->section == Section::Data || put->section == Section::Research ||
         (put->section == Section::Counters && !put->value.isNull());
}

/// Makes an earlier change to a counter also do what adding `amount` does. False if the sum would be too large.
bool absorb(Change& earlier, double amount) {
  const auto fits = [](double sum) { return std::abs(sum) < (isWhole(sum) ? kLargestWholeSum : kLargestSum); };
  if (Put* put = std::get_if<Put>(&earlier)) {
    const double sum = exactSum(put->value.number(), amount);
    if (fits(sum)) put->value = sum;
    return fits(sum);
  }
  Add* add = std::get_if<Add>(&earlier);
  double& held = add ? add->amount : std::get_if<Spend>(&earlier)->amount;
  const double sum = exactSum(held, add ? amount : -amount);
  if (fits(sum)) held = sum;
  return fits(sum);
}

}  // namespace

void Outbox::add(Transaction& transaction) {
  if (transaction.empty()) return;
  const auto all = [&](bool (*test)(const Change&)) {
    return std::all_of(transaction.begin(), transaction.end(), test);
  };
  const bool folds = (transaction.size() == 1 && isOneOf<Spend>(transaction[0])) || all(standsAlone);
  // A submitted record is written at once. The score of a card on a stat follows the stat's change, and waits with it.
  const bool waits = !isOneOf<High, Low>(transaction[0]) && (folds || all(isOneOf<Add, Spend, High, Low>));
  if (urgency_ != Urgency::Now) urgency_ = waits ? Urgency::Soon : Urgency::Now;
  if (folds) {
    for (Change& change : transaction) fold(change);
  } else {
    pending_.push_back(std::move(transaction));
    sealed_ = pending_.size();
  }
  transaction.clear();
}

Outbox::Open& Outbox::openOf(Section section, std::string_view key) {
  Table& table = tables_[static_cast<std::size_t>(section)];
  const Index index = table.keys.intern(key);
  if (index == table.open.size()) table.open.emplace_back();
  return table.open[index];
}

void Outbox::fold(Change& change) {
  if (const Add* add = std::get_if<Add>(&change)) {
    accumulate(openOf(Section::Counters, add->id), change, add->amount);
  } else if (const Spend* spend = std::get_if<Spend>(&change)) {
    accumulate(openOf(Section::Counters, spend->id), change, -spend->amount);
  } else if (const Put* put = std::get_if<Put>(&change)) {
    replace(openOf(put->section, put->id).put, change);
  } else {
    const High* high = std::get_if<High>(&change);
    replace(openOf(Section::Scores, high ? high->id : std::get_if<Low>(&change)->id).put, change);
  }
}

void Outbox::replace(std::size_t& position, Change& change) {
  if (position > sealed_) {
    pending_[position - 1][0] = std::move(change);
  } else {
    position = append(change);
  }
}

void Outbox::accumulate(Open& open, Change& change, double amount) {
  const bool afterPut = open.put > sealed_;
  if (!afterPut) {
    // So that no spend finds less than it did: it stays behind the gains, and the losses stay behind it.
    if (open.spend < open.gain) open.spend = 0;
    if (open.loss < open.spend) open.loss = 0;
  }
  std::size_t& own = isOneOf<Spend>(change) ? open.spend : amount < 0 ? open.loss : open.gain;
  if (const std::size_t into = afterPut ? open.put : own; into > sealed_) {
    if (absorb(pending_[into - 1][0], amount)) return;
    sealed_ = pending_.size();
  }
  own = append(change);
}

std::size_t Outbox::append(Change& change) {
  pending_.emplace_back().push_back(std::move(change));
  return pending_.size();
}

void Outbox::prune() {
  if (!Superseder().prune(pending_)) return;
  for (Transaction& transaction : take()) add(transaction);
}

std::vector<Transaction> Outbox::take() {
  std::vector<Transaction> taken = std::move(pending_);
  *this = Outbox();
  return taken;
}

}  // namespace logros
