#include "core/rules/receipts.h"

#include <algorithm>
#include <cmath>

#include "core/base/json_text.h"
#include "core/model/game/recording.h"
#include "core/model/progress/lump.h"
#include "core/model/progress/period.h"
#include "core/model/progress/receipts.h"
#include "core/rules/early_play.h"

namespace logros {
namespace {

// In milliseconds since a visit began.

/// Until then, its tab may still be waiting.
constexpr double kLongestWaiting = 15e3;
/// After that, any tab removes its receipts. It is far longer, since the clocks of two devices may differ.
constexpr double kLongestKept = 3600e3;

double ageOf(const Game& game, std::string_view key) {
  const double time = readNumber(key.substr(0, key.find(' ')));
  return std::abs(game.now.value_or(time) - time);
}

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
  if (const auto* rollover = std::get_if<change::PayRollover>(&change)) payment.push(rollover->run);
  if (const auto* use = std::get_if<change::Use>(&change)) payment.push(use->from);
  return payment;
}

Json rewardsOfResets(const Transaction& changes) {
  Json sum;
  for (const Change& change : changes) {
    if (const auto* restart = std::get_if<change::Restart>(&change)) addAmounts(sum, restart->reward);
  }
  return sum;
}

bool mayFall(const Change& change) { return mergeOf(change).risk != Risk::None; }

}  // namespace

void notePayment(const Game& game, Change& change) {
  Gains& gains = *gainsIn(change);
  gains.byTime = game.transaction.mode.passing;
  if (keepsPlay(game)) gains.receipt = keyFor(game, paymentOf(game.transaction, change));
}

std::string receiptOfStart(const Game& game, const StatDefinition& counter) {
  if (!keepsPlay(game) || !counter.start.isFormula()) return {};
  return keyFor(game, Json().push(counter.id).push(runOf(game.progress, counter.scope->id)));
}

void beginReceipts(Game& game) {
  Waiting& waiting = *game.timing.waiting;
  // The time comes first, for `ageOf` to read.
  waiting.visit = concat({numberText(std::floor(game.now.value_or(0))), " ", game.timing.writer, " "});
}

void signTransaction(Game& game) {
  const OpenTransaction& open = game.transaction;
  if (!keepsPlay(game)) return;
  const auto has = [&](bool (*test)(const Change&)) { return std::ranges::any_of(open.changes, test); };
  const bool mayDiffer = !open.calls.empty() || has(is<change::Restart>) || has(is<change::Refund>);
  if (mayDiffer && has(mayFall)) {
    record(game, change::Sign{keyFor(game, open.number), rewardsOfResets(open.changes)});
  } else if (game.timing.absence && !hasReceipt(game.progress, game.timing.waiting->visit)) {
    // This tells other tabs that the time away is not yet paid in full.
    record(game, change::Sign{game.timing.waiting->visit});
  }
}

bool isAnyWaiting(const Game& game, const Progress& progress) {
  const auto isLive = [&](const std::string& key) {
    return hasReceipt(progress, key) && ageOf(game, key) < kLongestWaiting;
  };
  return std::ranges::any_of(progress.keys(Section::Receipts).all(), isLive);
}

void dropReceipts(Game& game) {
  const std::string& visit = game.timing.waiting->visit;
  for (const std::string& key : game.progress.keys(Section::Receipts).all()) {
    const bool isOwn = !visit.empty() && key.starts_with(visit);
    if (isOwn || ageOf(game, key) > kLongestKept) recordPut(game, Section::Receipts, key, Json());
  }
}

}  // namespace logros
