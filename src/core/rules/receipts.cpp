#include "core/rules/receipts.h"

#include <algorithm>
#include <cmath>

#include "core/base/json_text.h"
#include "core/model/game/recording.h"

namespace logros {
namespace {

/// In milliseconds. A younger receipt may be that of another tab, which is still waiting.
constexpr double kLongestKept = 24 * 3600e3;

bool givesReceipts(const Game& game) {
  const std::optional<Waiting>& waiting = game.timing.waiting;
  return waiting && waiting->played;
}

/// What each key of this visit begins with. The time comes first, for `dropReceipts` to read.
std::string visitOf(const Game& game) {
  return concat({numberText(std::floor(game.timing.waiting->endsAt)), " ", game.timing.writer, " "});
}

std::string keyFor(const Game& game, const Json& payment) {
  return concat({visitOf(game), numberText(hashOf(writeJson(payment)))});
}

/// What tells this payment from the visit's others.
Json paymentOf(const OpenTransaction& open, const Change& change) {
  const auto* give = std::get_if<change::Give>(&change);
  // The ranks of one purchase, which may be thousands, stand or fall with its transaction.
  if (give && std::ranges::any_of(open.changes, tradesRanks)) return open.number;
  Json payment;
  payment.push(static_cast<double>(change.index())).push(idOf(change));
  if (give) payment.push(give->rank);
  if (const auto* tier = std::get_if<change::Tier>(&change)) payment.push(tier->tier);
  if (const auto* achieve = std::get_if<change::Achieve>(&change)) payment.push(achieve->run);
  if (const auto* claim = std::get_if<change::Claim>(&change)) payment.push(claim->run);
  if (const auto* rollover = std::get_if<change::PayRollover>(&change)) payment.push(rollover->run);
  if (const auto* use = std::get_if<change::Use>(&change)) payment.push(use->from);
  return payment;
}

bool mayFall(const Change& change) { return mergeOf(change).risk != Risk::None; }

}  // namespace

void askForReceipt(const Game& game, Change& change) {
  if (givesReceipts(game)) gainsIn(change)->receipt = keyFor(game, paymentOf(game.transaction, change));
}

void signTransaction(Game& game) {
  const OpenTransaction& open = game.transaction;
  if (!givesReceipts(game)) return;
  const auto has = [&](bool (*test)(const Change&)) { return std::ranges::any_of(open.changes, test); };
  const bool mayDiffer = !open.calls.empty() || has(is<change::Restart>) || has(is<change::Refund>);
  if (mayDiffer && has(mayFall)) record(game, change::Sign{keyFor(game, open.number)});
}

void dropReceipts(Game& game) {
  const std::string visit = visitOf(game);
  for (const std::string& key : game.progress.keys(Section::Receipts).all()) {
    const double time = readNumber(std::string_view(key).substr(0, key.find(' ')));
    if (key.starts_with(visit) || std::abs(game.now.value_or(time) - time) > kLongestKept)
      recordPut(game, Section::Receipts, key, Json());
  }
}

}  // namespace logros
