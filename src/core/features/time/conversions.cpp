#include "core/features/time/conversions.h"

#include <cmath>

#include "core/features/time/income/economy.h"
#include "core/model/game/play.h"
#include "core/model/progress/clock.h"

namespace logros {
namespace {

/// What the two devices made of one counter in the time that both paid for.
struct Account {
  double own = 0;
  double other = 0;
  Span span;
  /// This device has since reset the counter, and the other's work with it.
  bool wasReset = false;
};

/// Above 0 if this device made more of the counter. What no converter takes again says most about who got further.
double leadOf(const Group& group, Index stat, const Account& account) {
  if (account.wasReset) return kSafeInteger;
  const auto isTaken = [&](const Stock& stock) { return stock.stat == stat && stock.isInput; };
  const double size = std::abs(account.own) + std::abs(account.other);
  return size == 0
             ? 0
             : (account.own - account.other) / size * (std::ranges::any_of(group.network.stocks, isTaken) ? 1e-3 : 1);
}

const Json& clearedBy(const Change& change) {
  const auto* restart = std::get_if<change::Restart>(&change);
  return restart ? restart->members[change::kStats] : Json::null();
}

}  // namespace

SharedConversions::SharedConversions(const Game& game, const Played& played) {
  const std::optional<double> left = paidUntil(played.start);
  if (!left || game.converters.empty()) return;
  const Economy& economy = economyOf(game);
  IndexSet stats;
  std::vector<Account> accounts;
  IndexSet reset;
  // Until the player has done something here, this device knew nothing that the other did not.
  bool acted = played.knewMore;
  for (const Transaction& transaction : played.transactions) {
    acted = acted || isPlay(game, transaction);
    for (const Change& change : transaction) {
      for (const Json& id : clearedBy(change)) {
        if (game.stats.has(id.string())) reset.add(game.stats.find(id.string()));
      }
      const auto* flow = std::get_if<change::Flow>(&change);
      if (!acted || !flow || flow->rewards || flow->until <= flow->since || flow->since >= *left) continue;
      const Index stat = game.stats.find(flow->id);
      if (economy.groupConverting(stat) == kNone) continue;
      if (stats.add(stat))
        accounts.push_back({0, played.start.get(Section::Income, flow->id).number() - flow->before, {flow->since}});
      Account& account = accounts[stats.positionOf(stat)];
      account.own += earnedBefore(*flow, *left);
      account.span.until = std::min(flow->until, *left);
      account.wasReset = reset.has(stat);
    }
  }

  std::vector<double> leads(economy.groups.size());
  for (Index at = 0; at < stats.size(); ++at) {
    Account& account = accounts[at];
    // The other device may have gone on for longer.
    account.other *= account.span.length() / (*left - account.span.since);
    const Index group = economy.groupConverting(stats[at]);
    leads[group] += leadOf(economy.groups[group].group(), stats[at], account);
  }
  for (Index at = 0; at < stats.size(); ++at) {
    if (!(leads[economy.groupConverting(stats[at])] > 1e-9)) continue;
    counted_.add(stats[at]);
    withdrawals_.emplace_back(change::Flow{game.stats.id(stats[at]), 0, finite(-accounts[at].other)});
  }
}

}  // namespace logros
