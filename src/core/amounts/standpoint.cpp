#include "core/amounts/standpoint.h"

#include <cmath>

namespace logros {

std::optional<double> Standpoint::read(const Formula::Subject& subject) const {
  const Index slot = findSlot(game, subject.kind, subject.id);
  if (slot == kNone) return std::nullopt;
  switch (subject.kind) {
    case Kind::Stat: return valueOf(slot);
    case Kind::Node: return rankOf(slot);
    case Kind::Tree: return ranksOf(slot);
    case Kind::Achievement: return game.achievements[slot].earned ? 1 : 0;
    default: return game.progress.get(Section::Scores, subject.id).number();
  }
}

double Standpoint::valueOf(Index stat) const {
  const Index position = supposed ? supposed->stats.positionOf(stat) : kNone;
  return position == kNone ? game.stats[stat].value : supposed->values[position];
}

std::uint32_t Standpoint::rankOf(Index slot) const {
  return supposed && supposed->node == slot ? supposed->rank : game.nodes[slot].rank;
}

double Standpoint::ranksOf(Index tree) const {
  const double ranks = game.trees[tree].ranks;
  if (!supposed || game.nodes[supposed->node].tree != tree) return ranks;
  return ranks - game.nodes[supposed->node].rank + supposed->rank;
}

std::optional<double> Standpoint::evaluate(const Amount& amount, const char* outcome, double least) const {
  if (!amount.isFormula()) return amount.number;
  // An unknown id has its own warning, which lapses when a mod defines it.
  bool awaits = false;
  const auto number = [&](const Formula::Subject& subject) {
    const std::optional<double> found = read(subject);
    awaits = awaits || !found;
    return found.value_or(kNoNumber);
  };
  const double result = amount.formula->calculate(number, node == kNone ? 0 : rankOf(node));
  if (result >= least) return result;
  if (!awaits) {
    game.faults.note("no-number", owner,
                     {quote(amount.formula->text), " gives ", std::isnan(result) ? "no" : "a negative", " number, so ",
                      outcome, "."});
  }
  return std::nullopt;
}

std::optional<double> Standpoint::evaluate(const OptionalAmount& amount, const char* outcome) const {
  return amount.isDefault() ? std::nullopt : evaluate(*amount, outcome);
}

}  // namespace logros
