#include "core/rules/receipts.h"

#include <algorithm>
#include <cmath>

#include "core/base/json_text.h"
#include "core/model/game/recording.h"
#include "core/model/progress/receipts.h"
#include "core/rules/early_play.h"

namespace logros {
namespace {

/// In milliseconds. A younger receipt may be that of another tab, which is still waiting.
constexpr double kLongestKept = 24 * 3600e3;

std::string keyFor(const Game& game, const Json& payment) {
  return concat({game.timing.waiting->visit, numberText(hashOf(writeJson(payment)))});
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
  if (const auto* use = std::get_if<change::Use>(&change)) payment.push(use->from);
  return payment;
}

bool mayFall(const Change& change) { return mergeOf(change).risk != Risk::None; }

}  // namespace

void notePayment(const Game& game, Change& change) {
  Gains& gains = *gainsIn(change);
  gains.byTime = game.transaction.mode.passing;
  if (!gains.byTime && keepsPlay(game)) gains.receipt = keyFor(game, paymentOf(game.transaction, change));
}

void beginReceipts(Game& game) {
  Waiting& waiting = *game.timing.waiting;
  // The time comes first, for `dropReceipts` to read.
  waiting.visit = concat({numberText(std::floor(game.now.value_or(0))), " ", game.timing.writer, " "});
}

void signTransaction(Game& game) {
  const OpenTransaction& open = game.transaction;
  if (!keepsPlay(game)) return;
  const auto has = [&](bool (*test)(const Change&)) { return std::ranges::any_of(open.changes, test); };
  const bool mayDiffer = !open.calls.empty() || has(is<change::Restart>) || has(is<change::Refund>);
  if (mayDiffer && has(mayFall)) {
    record(game, change::Sign{keyFor(game, open.number)});
  } else if (game.timing.absence && !hasReceipt(game.progress, game.timing.waiting->visit)) {
    // This tells other tabs that the time away is not yet paid in full.
    record(game, change::Sign{game.timing.waiting->visit});
  }
}

void dropReceipts(Game& game) {
  const std::string& visit = game.timing.waiting->visit;
  for (const std::string& key : game.progress.keys(Section::Receipts).all()) {
    const double time = readNumber(std::string_view(key).substr(0, key.find(' ')));
    if ((!visit.empty() && key.starts_with(visit)) || std::abs(game.now.value_or(time) - time) > kLongestKept)
      recordPut(game, Section::Receipts, key, Json());
  }
}

}  // namespace logros
