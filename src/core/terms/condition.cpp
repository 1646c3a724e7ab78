#include "core/terms/condition.h"

#include "core/cards/cards.h"
#include "core/stats/stats.h"

namespace logros {
namespace {

using Term = Condition::Kind;

Watchers* watchersOf(Game& game, const Condition& condition) {
  switch (condition.kind) {
    case Term::Stat: return &game.stats[condition.slot].levels;
    case Term::Item: return &game.stats[condition.slot].items;
    case Term::Tier: return &game.cards[condition.slot].watchers;
    case Term::Node: return &game.nodes[condition.slot].watchers;
    case Term::Tree: return &game.trees[condition.slot].watchers;
    default: return nullptr;
  }
}

}  // namespace

bool holds(const Game& game, const Condition& condition, bool negated) {
  const Index slot = condition.slot;
  switch (condition.kind) {
    case Term::Stat: return game.stats[slot].defined && (game.stats[slot].value >= condition.amount) != negated;
    case Term::Item: return game.stats[slot].defined && hasItem(game, condition.subject.id, condition.name) != negated;
    case Term::Node: return game.nodes[slot].defined && (game.nodes[slot].rank >= condition.amount) != negated;
    case Term::Tree: return game.trees[slot].defined && (game.trees[slot].ranks >= condition.amount) != negated;
    case Term::Tier: {
      const Index tier = findTier(game.cards[slot], condition.name);
      return tier != kNone && (tier < game.cards[slot].earned) != negated;
    }
    case Term::Not: return holds(game, *condition.opposite, !negated);
    case Term::Some: break;
  }
  double agreeing = 0;
  for (const Condition& part : condition.parts) agreeing += holds(game, part, negated) ? 1 : 0;
  // Fewer than k of n hold exactly when more than n - k fail.
  return negated ? agreeing > static_cast<double>(condition.parts.size()) - condition.amount
                 : agreeing >= condition.amount;
}

void watchCondition(Game& game, Condition& condition, Index node) {
  const std::string& id = condition.subject.id;
  switch (condition.kind) {
    case Term::Stat:
    case Term::Item: condition.slot = game.stats.intern(id); break;
    case Term::Tier: condition.slot = game.cards.intern(id); break;
    case Term::Node: condition.slot = game.nodes.intern(id); break;
    case Term::Tree: condition.slot = game.trees.intern(id); break;
    case Term::Not: return watchCondition(game, condition.opposite.edit(), node);
    case Term::Some:
      for (Condition& part : condition.parts) watchCondition(game, part, node);
      return;
  }
  watchersOf(game, condition)->add(condition.kind == Term::Item ? hashOf(condition.name) : condition.amount, node);
}

void unwatchCondition(Game& game, const Condition& condition, Index node) {
  if (Watchers* watchers = watchersOf(game, condition)) watchers->remove(node);
  if (condition.kind == Term::Not) unwatchCondition(game, *condition.opposite, node);
  for (const Condition& part : condition.parts) unwatchCondition(game, part, node);
}

}  // namespace logros
