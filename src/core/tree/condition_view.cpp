#include "core/tree/condition_view.h"

#include "core/base/text.h"
#include "core/cards/cards.h"
#include "core/tree/condition.h"
#include "core/tree/node_view.h"

namespace logros {
namespace {

using Term = Condition::Kind;

double partsNeeded(const Condition& some, bool negated) {
  return negated ? static_cast<double>(some.parts.size()) - some.amount + 1 : some.amount;
}

Json termView(const Game& game, const Condition& term, bool negated) {
  if (term.kind == Term::Not) return termView(game, term.parts[0], !negated);
  Json view;
  view.add("kind", wordAt("stat item tier node tree some", static_cast<int>(term.kind)));
  view.add("met", holds(game, term, negated));
  const auto subject = [&](const Entry& entry) {
    view.add("title", localize(entry.title, game.locale, term.subject.id)).add("negated", negated);
  };
  switch (term.kind) {
    case Term::Stat:
      subject(game.stats[term.slot].definition);
      view.add("amount", term.amount).add("have", game.stats[term.slot].value);
      break;
    case Term::Tree:
      subject(game.trees[term.slot].definition);
      view.add("amount", term.amount).add("have", game.trees[term.slot].ranks);
      break;
    case Term::Node:
      view.add("title", shownTitle(game, term.slot)).add("negated", negated);
      view.add("amount", term.amount).add("have", game.nodes[term.slot].rank);
      break;
    case Term::Item:
      subject(game.stats[term.slot].definition);
      view.add("name", term.name).add("nameTitle", term.name);
      for (const Entry& item : game.stats[term.slot].definition.items) {
        if (item.id == term.name) view.set("nameTitle", titleOf(game, item));
      }
      break;
    case Term::Tier: {
      const Card& card = game.cards[term.slot];
      const Index tier = findTier(card, term.name);
      subject(card.definition);
      view.add("name", term.name);
      view.add("nameTitle", localize(tier == kNone ? Json::null() : card.definition.tiers[tier].title, game.locale));
      break;
    }
    default: {
      Json parts = Json::array();
      for (const Condition& part : term.parts) parts.push(termView(game, part, negated));
      view.add("count", partsNeeded(term, negated)).add("parts", std::move(parts));
    }
  }
  return view;
}

void listUnmet(Json& list, const Game& game, const Condition& term, bool negated) {
  if (holds(game, term, negated)) return;
  if (term.kind == Term::Not) return listUnmet(list, game, term.parts[0], !negated);
  if (term.kind == Term::Some && partsNeeded(term, negated) == static_cast<double>(term.parts.size())) {
    for (const Condition& part : term.parts) listUnmet(list, game, part, negated);
  } else {
    list.push(termView(game, term, negated));
  }
}

}  // namespace

Json unmetConditions(const Game& game, const Condition& condition) {
  Json list = Json::array();
  listUnmet(list, game, condition, false);
  return list;
}

}  // namespace logros
