#include "core/tree/quote.h"

#include <algorithm>

#include "core/definition/formulas.h"
#include "core/stats/counters.h"
#include "core/stats/values.h"
#include "core/terms/condition.h"
#include "core/terms/price.h"
#include "core/tree/unlock.h"

namespace logros {
namespace {

std::vector<Index> countersOf(const Game& game, const Node& node) {
  IndexSet counters;
  for (const Reference* currency : currenciesOf(costOf(game, node))) counters.add(game.stats.find(currency->id));
  return counters.list();
}

/// Whether the price, the `when` or a `min` may read a stat that the purchase itself moves. Few do, and only they need
/// those stats worked out for each rank.
bool feedsBack(const Game& game, const Node& node, const IndexSet& moved) {
  for (const Index counter : countersOf(game, node)) {
    if (game.stats[counter].definition.min->isFormula()) return true;
  }
  const Condition& when = *node.definition->when;
  for (const Formula* formula : Formulas::of(costOf(game, node), when)) {
    for (const Formula::Subject& subject : formula->subjects) {
      if (subject.kind == Kind::Stat && moved.has(game.stats.find(subject.id))) return true;
    }
  }
  return std::ranges::any_of(termsOf(when), [&](const Condition* term) {
    return term->kind == Condition::Kind::Stat && moved.has(term->slot);
  });
}

bool isWithinMeans(const Game& game, const Supposition& supposed, const Price& spent, const Price& next) {
  return std::ranges::all_of(next, [&](const Price::Part& part) {
    const Index stat = game.stats.find(part.stat);
    const double means = spendable(boundsOf(game, stat, &supposed), game.stats[stat].value);
    const double before = spent.amountOf(part.stat);
    // The sum is what will be taken, but it alone would stay at the largest number.
    return means >= exactSum(before, part.amount) && exactSum(means, -before) >= part.amount;
  });
}

}  // namespace

Quote quoteRanks(const Game& game, Index index, double count, Means means) {
  const Node& node = game.nodes[index];
  Supposition supposed =
      count > 1 ? suppositionFor(game, index, countersOf(game, node)) : Supposition{index, node.rank};
  const Standpoint at = Standpoint::ofNode(game, index, &supposed);
  const bool follows = count > 1 && feedsBack(game, node, supposed.stats);

  Quote quote;
  for (; supposed.rank < node.definition->ranks && supposed.rank - node.rank < count; ++supposed.rank) {
    if (!quote.prices.empty() && follows) {
      for (const auto& [id, amount] : quote.total) {
        const Index stat = game.stats.find(id);
        supposed.values[supposed.stats.positionOf(stat)] = std::max(0.0, exactSum(game.stats[stat].value, -amount));
      }
      recompute(game, supposed);
    }
    if (!quote.prices.empty() && !node.definition->when.isDefault() && !holds(at, *node.definition->when)) break;
    std::optional<Price> price = priceOf(at, costOfRank(game, node, supposed.rank));
    if (!price || (means == Means::OfPlayer && !isWithinMeans(game, supposed, quote.total, *price))) break;
    quote.total.add(*price);
    quote.prices.push_back(std::move(*price));
  }
  return quote;
}

}  // namespace logros
