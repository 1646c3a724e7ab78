#include "core/features/repeat/uses.h"

#include <algorithm>
#include <cmath>

#include "core/base/number.h"
#include "core/features/repeat/boosts.h"
#include "core/features/repeat/haul.h"
#include "core/features/repeat/steadiness.h"
#include "core/features/repeat/stores.h"
#include "core/features/trees/graph/price.h"
#include "core/features/trees/graph/unlock.h"
#include "core/model/game/recording.h"
#include "core/rules/counters.h"
#include "core/rules/receipts.h"
#include "core/rules/rewards.h"
#include "core/rules/transaction.h"

namespace logros {
namespace {

Price timesPrice(const Game& game, const Price& price, double count) {
  Price total;
  for (const auto& [id, amount] : price)
    total.append(id, game.stats[game.stats.find(id)].definition.rounded(finite(amount * count)));
  return total;
}

/// How many of `count` uses at this price the player can pay for.
double affordableUses(const Game& game, const Price& price, double count) {
  for (const auto& [id, amount] : price) {
    const Stat& stat = game.stats[game.stats.find(id)];
    const double means = spendable(stat.bounds, stat.value);
    // The quotient may be rounded either way, so start above it.
    count = std::min(count, std::floor(finite(means / amount)) + 1);
    while (count > 0 && !isAtLeast(means, stat.definition.rounded(amount * count))) --count;
  }
  return std::max(count, 0.0);
}

/// Records up to `count` uses as one change. `use` has the fields that do not follow from them.
Haul recordUses(Game& game, Index node, const Price& price, double count, change::Use use) {
  Haul haul = drawUses(game, node, oddsOf(Context::ofNode(game, node)), price, count);
  use.id = game.nodes.id(node);
  use.from = game.progress.usesOf(use.id);
  use.count = haul.count;
  use.price = timesPrice(game, price, haul.count);
  use.boost = nextBoost(game, node, haul.count);
  if (!use.job) recordAssumptions(game, node, {&price, 1});
  Reward reward{haul.amounts.toJson()};
  // A set's key comes once for each of its items.
  for (const event::Find& find : haul.items) reward.add(find.stat, find.item);
  use.gains = gainsOf(game, reward);
  Change change = std::move(use);
  if (!reward.empty()) notePayment(game, change);
  return record(game, std::move(change)) ? haul : Haul();
}

event::Use noUses(const Game& game, Index node) {
  return {game.nodes.id(node), game.trees.id(game.nodes[node].tree), 0, game.progress.usesOf(game.nodes.id(node))};
}

void addHaul(event::Use& told, const Haul& haul) {
  told.count += haul.count;
  told.rank += haul.count;
  told.reward.add(haul.amounts);
  for (const event::Find& find : haul.items) addFind(told.items, find);
}

void recordOneUse(Game& game, Index node, const Price& price, change::Use use) {
  event::Use told = noUses(game, node);
  addHaul(told, recordUses(game, node, price, 1, std::move(use)));
  if (!game.transaction.mode.quiet) raise(game, std::move(told));
}

/// Whether, since `before`, a stat or the node's uses have passed an amount that something yet to be earned asks for.
bool passedThreshold(const Game& game, const WhatIf& before) {
  const auto isUnearned = [&](Index gate) {
    if (!Gate::isNode(gate)) return !game.achievements[Gate::slotOf(gate)].earned;
    const Node& node = game.nodes[gate];
    return node.definition->automatic && node.rank < node.definition->ranks;
  };
  for (Index at = 0; at < before.stats.size(); ++at) {
    const Stat& stat = game.stats[before.stats[at]];
    if (std::ranges::any_of(stat.levels.crossed(before.values[at], stat.value), isUnearned)) return true;
  }
  const Node& used = game.nodes[before.node];
  return std::ranges::any_of(used.watchers.crossed(before.rank, used.rank), isUnearned);
}

/// Makes up to `count` uses in one step. If there are several and they lead to anything more, such as an achievement,
/// it undoes them and gives nothing: that may change the uses after it, so it has to come at its own moment. It does
/// the same if they pass a threshold of an achievement or an `auto` node, whose `when` may have held only on the way.
std::optional<Haul> tryUses(Game& game, Index node, double count, bool strict) {
  const Price price = nextPrice(game, node).value_or(Price());
  const WhatIf before = count > 1 ? movedByUses(game, node) : WhatIf();
  begin(game);
  begin(game);
  Haul haul = recordUses(game, node, price, affordableUses(game, price, count), {.strict = strict});
  const std::size_t recorded = game.transaction.changes.size();
  commit(game);
  const auto isRare = [](const Change& change) { return mergeOf(change).pace == Pace::Rare; };
  const bool stands =
      haul.count <= 1 || (std::ranges::none_of(std::span(game.transaction.changes).subspan(recorded), isRare) &&
                          !passedThreshold(game, before));
  (stands ? commit : rollback)(game);
  return stands ? std::optional(std::move(haul)) : std::nullopt;
}

}  // namespace

std::vector<Index> fullCountersOf(const Game& game, Index node) {
  return Stores(game, node, oddsOf(Context::ofNode(game, node)), nextPrice(game, node).value_or(Price())).full();
}

std::uint32_t useNode(Game& game, Index node, double count) {
  if (count < 1 || obstacleTo(game, node) != Obstacle::None) return 0;
  count = std::min<double>(count, limits::kUses);
  const bool steady = count > 1 && isSteady(game, node);
  const bool strict = dependsOnCount(game, node);
  event::Use told = noUses(game, node);
  begin(game);
  // The event comes before those that follow from it, and is filled in below.
  const std::size_t event = game.events.size();
  if (!game.transaction.mode.quiet) raise(game, told);
  // A step that is undone is tried at half the size, which soon finds the one use that earns something.
  double size = steady ? count : 1;
  for (int steps = 0; steps < limits::kRanks && told.count < count && obstacleTo(game, node) == Obstacle::None;
       ++steps) {
    size = std::min(size, count - told.count);
    const std::optional<Haul> haul = tryUses(game, node, size, strict);
    if (haul) addHaul(told, *haul);
    if (steady) size = haul ? 2 * size : std::floor(size / 2);
  }
  const auto made = static_cast<std::uint32_t>(told.count);
  if (!game.transaction.mode.quiet) *std::get_if<event::Use>(&game.events[event]) = std::move(told);
  commit(game);
  return made;
}

double usesToOffer(const Game& game, Index node, double count) {
  const Price price = nextPrice(game, node).value_or(Price());
  return std::max(1.0, Stores(game, node, oddsOf(Context::ofNode(game, node)), price).usesWithRoom(count));
}

std::optional<UseQuote> quoteSteadyUses(const Game& game, Index node, double count, Means means) {
  if (!isSteady(game, node)) return std::nullopt;
  const std::optional<Price> price = nextPrice(game, node);
  if (!price) return UseQuote();
  count = usesToOffer(game, node, std::min<double>(std::floor(count), limits::kUses));
  if (means == Means::OfPlayer) count = affordableUses(game, *price, count);
  if (count == 0) return UseQuote();
  UseQuote quote{static_cast<std::uint32_t>(count), timesPrice(game, *price, count), nextReward(game, node)};
  for (Json& part : quote.reward.items()) {
    if (part.isNumber())
      part.setNumber(game.stats[game.stats.find(part.key())].definition.rounded(finite(part.number() * count)));
  }
  return quote;
}

void recordUse(Game& game, Index node, const Price& price) {
  recordOneUse(game, node, price, {.strict = dependsOnCount(game, node)});
}

void recordQueuedUse(Game& game, Index node, double order) { recordOneUse(game, node, {}, {.job = order}); }

}  // namespace logros
