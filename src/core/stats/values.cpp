#include "core/stats/values.h"

#include <algorithm>
#include <cmath>

#include "core/amounts/wiring.h"
#include "core/base/order.h"

namespace logros {
namespace {

/// In order of size, since rounding would otherwise tell in which order mods were loaded.
double combined(const std::vector<double>& numbers, double first, double (*combine)(double, double)) {
  if (numbers.size() == 1) return combine(first, numbers[0]);
  for (const Index at : sortedOrder(numbers)) first = combine(first, numbers[at]);
  return first;
}

double product(double a, double b) { return finite(a * b); }

/// Multiplying first makes 100 and 10 % exactly 110.
double raisedBy(double value, double percent) {
  const double scaled = value * (100 + percent);
  return std::isfinite(scaled) ? scaled / 100 : product(value / 100, 100 + percent);
}

}  // namespace

std::uint32_t timesOwned(const Game& game, const Origin& origin, const Supposition* supposed) {
  if (origin.of == Origin::Of::Node) return Standpoint{game, {}, kNone, supposed}.rankOf(origin.slot);
  if (origin.of == Origin::Of::Tier) return origin.tier < game.cards[origin.slot].earned ? 1 : 0;
  if (origin.of == Origin::Of::Achievement) return game.achievements[origin.slot].earned ? 1 : 0;
  return game.modifiers[modifierAt(game, origin.slot)].active ? 1 : 0;
}

const std::string& sourceOf(const Game& game, const Origin& origin) {
  if (origin.of == Origin::Of::Modifier) return game.modifiers[modifierAt(game, origin.slot)].source;
  if (origin.of == Origin::Of::Achievement) return game.achievements.id(origin.slot);
  return origin.of == Origin::Of::Node ? game.nodes.id(origin.slot) : game.cards.id(origin.slot);
}

Share shareOf(const Game& game, const Influence& influence, const Supposition* supposed) {
  const auto& [origin, effect] = influence;
  const double count = timesOwned(game, origin, supposed);
  if (count == 0) return {};
  const Standpoint at{game, sourceOf(game, origin), origin.of == Origin::Of::Node ? origin.slot : kNone, supposed};
  return shareOf(at, effect, count);
}

Share shareOf(const Standpoint& at, const Effect& effect, double count) {
  const auto counted = [&](const OptionalAmount& amount, double (*repeat)(double, double)) {
    const std::optional<double> once = at.evaluate(amount, "the effect counts as absent");
    return once && repeat && !amount->isFormula() ? finite(repeat(*once, count)) : once;
  };
  return {counted(effect.add, product), counted(effect.percent, product), counted(effect.times, power),
          counted(effect.set, nullptr)};
}

double baseOf(const Game& game, Index stat, const Supposition* supposed) {
  const StatDefinition& definition = game.stats[stat].definition;
  return Standpoint{game, definition.id, kNone, supposed}.evaluate(definition.base, "the base counts as 0").value_or(0);
}

Bounds boundsOf(const Game& game, Index stat, const Supposition* supposed) {
  const StatDefinition& definition = game.stats[stat].definition;
  const Standpoint at{game, definition.id, kNone, supposed};
  constexpr const char* kOutcome = "the bound counts as absent";
  Bounds bounds{at.evaluate(definition.min, kOutcome).value_or(-kLargest),
                at.evaluate(definition.max, kOutcome).value_or(kLargest)};
  if (definition.isExact()) {
    const int decimals = definition.decimals.value_or(0);
    bounds = {-floorTo(-bounds.least, decimals) + 0.0, floorTo(bounds.most, decimals)};
  }
  bounds.least = std::min(bounds.least, bounds.most);
  return bounds;
}

double computeValue(const Game& game, Index stat, const Supposition* supposed) {
  std::vector<double> adds;
  std::vector<double> percents;
  std::vector<double> factors;
  std::optional<double> highest;
  for (const Influence& influence : game.stats[stat].influences) {
    const auto [add, percent, times, set] = shareOf(game, influence, supposed);
    if (add) adds.push_back(*add);
    if (percent) percents.push_back(*percent);
    if (times) factors.push_back(*times);
    if (set) highest = std::max(*set, highest.value_or(*set));
  }
  if (highest) return *highest;
  double value = combined(adds, baseOf(game, stat, supposed), exactSum);
  if (!percents.empty()) value = raisedBy(value, combined(percents, 0, exactSum));
  return combined(factors, value, product) + 0.0;
}

Supposition suppositionFor(const Game& game, Index node, std::span<const Index> counters) {
  const Node& bought = game.nodes[node];
  IndexSet first;
  for (const Effect& effect : *bought.definition->effects) first.add(game.stats.ids().find(effect.stat.id));
  for (const Index stat : bought.readers->stats) first.add(stat);
  for (const Index stat : game.trees[bought.tree].readers->stats) first.add(stat);
  for (const Index stat : counters) first.add(stat);
  Supposition supposition{node, bought.rank, IndexSet(dependenceOn(game, first.list()).order)};
  for (const Index stat : supposition.stats.list()) supposition.values.push_back(game.stats[stat].value);
  return supposition;
}

void recompute(const Game& game, Supposition& supposition) {
  for (Index at = 0; at < supposition.stats.size(); ++at) {
    const Index stat = supposition.stats[at];
    if (!game.stats[stat].definition.isValue()) continue;
    supposition.values[at] = boundsOf(game, stat, &supposition).clamp(computeValue(game, stat, &supposition));
  }
}

}  // namespace logros
