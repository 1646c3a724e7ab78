#include "core/tree/price.h"

#include <algorithm>

#include "core/base/number.h"
#include "core/stats/stats.h"

namespace logros {

const Json& nextCost(const Game& game, const Node& node) {
  const Json& cost = node.definition.cost.isNull() ? game.trees[node.tree].definition.cost : node.definition.cost;
  // A tree's list may be shorter than a node's ranks; its last entry then repeats.
  const Json& next = cost.isArray() ? cost.at(std::min<std::size_t>(node.rank, cost.size() - 1)) : cost;
  return node.definition.automatic && isPrice(next) ? Json::null() : next;
}

Json nextPrice(const Game& game, const Node& node) {
  Json price = Json::object();
  const Json& cost = nextCost(game, node);
  if (!isPrice(cost)) return price;
  for (const Json& part : cost) {
    const int decimals = game.stats[game.stats.find(part.key())].definition.decimals;
    const double amount = roundTo(part.number(), decimals).value_or(part.number());
    if (amount > 0) price.add(part.key(), amount);
  }
  return price;
}

Json shortfall(const Game& game, const Json& price) {
  Json lacking = Json::object();
  for (const Json& part : price) {
    const double balance = statValue(game, part.key());
    if (balance < part.number()) lacking.add(part.key(), exactSum(part.number(), -balance));
  }
  return lacking;
}

void addPrice(Json& total, const Json& price) {
  for (const Json& part : price) total.set(part.key(), exactSum(total[part.key()].number(), part.number()));
}

std::vector<const Json*> priceParts(const Json& cost) {
  std::vector<const Json*> parts;
  for (const Json& rank : cost.isArray() ? std::span(cost.items()) : std::span(&cost, 1)) {
    if (!isPrice(rank)) continue;
    for (const Json& part : rank) parts.push_back(&part);
  }
  return parts;
}

void defineCurrencies(Game& game, const Json& cost) {
  for (const Json* part : priceParts(cost)) {
    Index index = game.stats.find(part->key());
    if (index == kNone) {
      index = defineStat(game, {{part->key()}}, 0);
      game.stats[index].declared = false;
    }
    game.stats[index].priced = true;
  }
}

void recountCurrencies(Game& game) {
  for (Index stat = 0; stat < game.stats.size(); ++stat) game.stats[stat].priced = false;
  for (Index tree = 0; tree < game.trees.size(); ++tree) {
    if (game.trees[tree].defined) defineCurrencies(game, game.trees[tree].definition.cost);
  }
  for (Index node = 0; node < game.nodes.size(); ++node) defineCurrencies(game, game.nodes[node].definition.cost);
}

}  // namespace logros
