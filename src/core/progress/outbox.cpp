#include "core/progress/outbox.h"

#include <algorithm>
#include <cmath>

#include "core/base/number.h"
#include "core/progress/superseded.h"

namespace logros {
namespace {

using namespace change;

/// A folded amount stays well inside what is exact, with any number of decimals.
constexpr double kLargestWholeSum = 1e15;
constexpr double kLargestSum = 1e9;

/// Whether a change can never fail and touches one value, so that it may be parted from its transaction.
bool standsAlone(const Change& change) {
  const Put* put = std::get_if<Put>(&change);
  if (!put) return isOneOf<Add, Flow, Peak, Tick, High, Low>(change) && !spends(change);
  return put->section == Section::Data || put->section == Section::Research || put->section == Section::Carry ||
         (put->section == Section::Counters && !put->value.isNull());
}

bool isCarry(const Change& change) {
  const Put* put = std::get_if<Put>(&change);
  return put && put->section == Section::Carry;
}

/// Whether a game may well make it every frame.
bool isCounting(const Change& change) {
  return isCarry(change) || isOneOf<Add, Spend, Flow, Peak, Clamp, Tick, High, Low>(change);
}

/// Makes an earlier Flow or Tick also do what the next does. False if that does not go on from it.
bool join(Change& earlier, const Change& next) {
  if (Flow* flow = std::get_if<Flow>(&earlier)) return flow->absorb(*std::get_if<Flow>(&next));
  Tick& tick = *std::get_if<Tick>(&earlier);
  const auto [since, until] = *std::get_if<Tick>(&next);
  if (since <= tick.until) tick.until = std::max(tick.until, until);
  return since <= tick.until;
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
  const bool onlySpends = spends(transaction[0]) && std::all_of(transaction.begin() + 1, transaction.end(), isCarry);
  const bool folds = onlySpends || all(standsAlone);
  // A submitted record is written at once. The score of a card on a stat follows the stat's change, and waits with it.
  const bool waits = !isOneOf<High, Low>(transaction[0]) && (folds || all(isCounting));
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
    Open& open = openOf(put->section, put->id);
    open.flow = 0;
    replace(open.put, change);
  } else if (isOneOf<Flow, Tick>(change)) {
    prolong(openOf(Section::Counters, idOf(change)), change);
  } else {
    replace(openOf(isOneOf<Peak>(change) ? Section::Counters : Section::Scores, idOf(change)).put, change);
  }
}

void Outbox::prolong(Open& open, Change& change) {
  if (open.flow > sealed_ && join(pending_[open.flow - 1][0], change)) return;
  open = {.flow = append(change)};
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
