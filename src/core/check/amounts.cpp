// Faults of values, and of prices that are formulas.
#include "core/amounts/standpoint.h"
#include "core/check/findings.h"
#include "core/definition/formulas.h"
#include "core/terms/price.h"
#include "core/tree/unlock.h"

namespace logros::check {
namespace {

/// Ranks tried, over all nodes. Past it, each node has only its first and its last tried.
constexpr std::int64_t kWorkLimit = 5'000'000;

void findBrokenPrice(const Game& game, Index index, std::int64_t& work, Findings& findings) {
  const Node& node = game.nodes[index];
  const NodeDefinition& definition = *node.definition;
  const Formulas formulas = Formulas::of(costOf(game, node));
  if (formulas.empty()) return;
  // An unknown id has its own warning.
  for (const Formula* formula : formulas) {
    for (const Formula::Subject& subject : formula->subjects) {
      if (findSlot(game, subject.kind, subject.id) == kNone) return;
    }
  }
  const std::uint32_t step = work < kWorkLimit ? 1 : std::max(definition.ranks - 1, 1U);
  for (Supposition supposed{index}; supposed.rank < definition.ranks; supposed.rank += step, ++work) {
    if (priceOf(Standpoint::ofNode(game, index, &supposed), costOfRank(game, node, supposed.rank))) continue;
    findings.warn("price-no-number",
                  concat({"in a new game, the price of rank ", numberText(supposed.rank + 1), " of ",
                          quote(definition.id), " is negative or no number, so it cannot be bought."}),
                  formulas[0]->offset, {definition.id});
    return;
  }
}

}  // namespace

void findAmountFaults(const Game& game, Findings& findings) {
  for (Index index = 0; index < game.stats.size(); ++index) {
    const Stat& stat = game.stats[index];
    const StatDefinition& definition = stat.definition;
    if (!definition.isValue() || !stat.influences.empty() || definition.base->isFormula()) continue;
    findings.warn("unfed-value",
                  concat({"no effect is aimed at ", quote(definition.id),
                          R"(, and its "base" is no formula. Only a mod or "stats.modify" can change it.)"}),
                  definition.offset, {definition.id});
  }
  std::int64_t work = 0;
  for (Index index = 0; index < game.nodes.size(); ++index) {
    if (game.nodes[index].defined) findBrokenPrice(game, index, work, findings);
  }
}

}  // namespace logros::check
