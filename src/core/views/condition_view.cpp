#include "core/views/condition_view.h"

#include "core/cards/cards.h"
#include "core/terms/condition.h"
#include "core/views/node_view.h"

namespace logros {
namespace {

using Term = Condition::Kind;

double partsNeeded(const Condition& some, bool negated) {
  return negated ? static_cast<double>(some.parts.size()) - some.amount + 1 : some.amount;
}

std::string_view itemTitle(const Game& game, const StatDefinition& set, const std::string& id) {
  for (const Entry& item : set.items) {
    if (item.id == id) return titleOf(game, item);
  }
  return id;
}

std::string_view tierTitle(const Game& game, const Card& card, const std::string& id) {
  const Index tier = findTier(card, id);
  return tier == kNone ? "" : localize(card.definition.tiers[tier].title, game.locale);
}

ConditionTerm termView(const Standpoint& at, const Condition& term, bool negated) {
  const Game& game = at.game;
  if (term.kind == Term::Not) return termView(at, *term.opposite, !negated);
  const bool met = holds(at, term, negated);
  // The id stands in for a subject that nothing defines yet.
  const auto title = [&](const Entry& subject) { return localize(subject.title, game.locale, term.subject.id); };
  const auto amount = [&](AmountTerm::Of kind, std::string_view subject, double have) {
    return ConditionTerm{AmountTerm{kind, met, std::string(subject), negated, term.amount, have}};
  };
  const auto name = [&](NameTerm::Of kind, const Entry& subject, std::string_view nameTitle) {
    return ConditionTerm{NameTerm{kind, met, std::string(title(subject)), negated, term.name, std::string(nameTitle)}};
  };
  const Index slot = term.slot;
  switch (term.kind) {
    case Term::Stat: {
      const Stat& stat = game.stats[slot];
      return {AmountTerm{AmountTerm::Of::Stat, met, std::string(title(stat.definition)), negated,
                         thresholdOf(at, term).value_or(kLargest), stat.value,
                         stat.defined ? std::optional(term.subject.id) : std::nullopt}};
    }
    case Term::Tree: return amount(AmountTerm::Of::Tree, title(game.trees[slot].definition), game.trees[slot].ranks);
    case Term::Node: return amount(AmountTerm::Of::Node, shownTitle(game, slot), game.nodes[slot].rank);
    case Term::Item: {
      const StatDefinition& set = game.stats[slot].definition;
      return name(NameTerm::Of::Item, set, itemTitle(game, set, term.name));
    }
    case Term::Tier:
      return name(NameTerm::Of::Tier, game.cards[slot].definition, tierTitle(game, game.cards[slot], term.name));
    default: break;
  }
  SomeTerm some{met, partsNeeded(term, negated)};
  for (const Condition& part : term.parts) some.parts.push_back(termView(at, part, negated));
  return {std::move(some)};
}

void listUnmet(std::vector<ConditionTerm>& list, const Standpoint& at, const Condition& term, bool negated) {
  if (holds(at, term, negated)) return;
  if (term.kind == Term::Not) return listUnmet(list, at, *term.opposite, !negated);
  if (term.kind == Term::Some && partsNeeded(term, negated) == static_cast<double>(term.parts.size())) {
    for (const Condition& part : term.parts) listUnmet(list, at, part, negated);
  } else {
    list.push_back(termView(at, term, negated));
  }
}

}  // namespace

std::vector<ConditionTerm> unmetConditions(const Standpoint& at, const Condition& condition) {
  std::vector<ConditionTerm> list;
  listUnmet(list, at, condition, false);
  return list;
}

}  // namespace logros
