#include "core/loading/awaited.h"

#include "core/base/spelling.h"
#include "core/cards/cards.h"
#include "core/stats/rewards.h"

namespace logros {
namespace {

constexpr std::size_t kMostWarnings = 1000;
/// A suggestion compares with every id, so only the first warnings get one.
constexpr std::size_t kMostSuggestions = 25;

}  // namespace

void Awaited::warn(const char* code, std::string cause, const Reference& reference, const Entry& from) {
  if (warnings_.size() >= kMostWarnings) return;
  Problem problem = Problem::warning(code, std::move(cause), reference.offset);
  problem.ids = {from.id, reference.id};
  warnings_.push_back({std::move(problem)});
}

Index Awaited::check(Kind kind, const Reference& reference, const Entry& from) {
  const Names& ids = idsOf(game_, kind);
  const Index slot = findSlot(game_, kind, reference.id);
  if (slot != kNone || warnings_.size() >= kMostWarnings) return slot;
  std::vector<std::string> known;
  // A node added on its own may well wait for the next one; scanning every id for each would be quadratic.
  if (game_.warnings.count() + warnings_.size() < kMostSuggestions) {
    for (Index other = 0; other < ids.size(); ++other) {
      if (slotOf(game_, kind, other).defined && ids[other] != from.id) known.push_back(ids[other]);
    }
  }
  const std::string suggestion = didYouMean(reference.id, known);
  warn("unknown-id",
       concat({quote(from.id), " names the ", wordOf(kind), " ", quote(reference.id), ", which nothing defines yet.",
               suggestion.empty() ? " Define it, or load the mod that does." : suggestion}),
       reference, from);
  warnings_.back().awaited = kind;
  return kNone;
}

const StatDefinition* Awaited::checkStat(const Reference& reference, const Entry& from) {
  const Index stat = check(Kind::Stat, reference, from);
  return stat == kNone ? nullptr : &game_.stats[stat].definition;
}

void Awaited::stat(const StatDefinition& stat) {
  formulas(formulasOf(stat), stat);
  scoped(stat, stat);
  const StatDefinition* counter = stat.tracked().id.empty() ? nullptr : checkStat(stat.tracked(), stat);
  if (!counter || counter->isCounter()) return;
  warn("type",
       concat({quote(counter->id), " is ", counter->nature(), ", and ", stat.nature(), " follows only a counter."}),
       stat.tracked(), stat);
}

void Awaited::card(const CardDefinition& card) {
  if (!card.stat.id.empty()) check(Kind::Stat, card.stat, card);
  for (const TierDefinition& tier : card.tiers) {
    effects(tier.effects, card);
    reward(tier.reward, card);
  }
  formulas(formulasOf(card), card);
  scoped(card, card);
}

void Awaited::page(const Page& page) {
  const PageDefinition& definition = page.definition;
  if (definition.kind == PageDefinition::Kind::Stat) check(Kind::Stat, definition.stat, definition);
  if (definition.kind == PageDefinition::Kind::Tree) check(Kind::Tree, definition.tree, definition);
  for (const Reference& card : definition.cards) check(Kind::Card, card, definition);
  for (const Reference& each : definition.achievements) check(Kind::Achievement, each, definition);
  reward(definition.reward, definition);
  formulas(Formulas::of(definition.reward), definition);
  if (definition.kind != PageDefinition::Kind::Stat || definition.total) return;
  const Stat& stat = game_.stats[page.subjects[0]];
  if (stat.defined && stat.definition.items.empty()) {
    warn("no-total", R"(the page counts nothing: give it a "total", or list the set's "items".)", definition.stat,
         definition);
  }
}

void Awaited::tree(const TreeDefinition& tree) {
  cost(tree.cost, tree);
  formulas(formulasOf(tree), tree);
  scoped(tree, tree);
  for (const ChoiceDefinition& choice : tree.choices) {
    for (const Reference& member : choice.of) check(Kind::Node, member, tree);
  }
}

void Awaited::node(const Node& node) {
  const NodeDefinition& definition = *node.definition;
  requirements(node.requiresAll, definition.requiresAll, definition);
  requirements(node.requiresAny, definition.requiresAny, definition);
  for (const Reference& rival : definition.excludes) check(Kind::Node, rival, definition);
  condition(*definition.when, definition);
  cost(definition.cost, definition);
  effects(*definition.effects, definition);
  reward(*definition.reward, definition);
  formulas(formulasOf(definition), definition);
  scoped(definition, definition);
}

void Awaited::scope(const ScopeDefinition& scope) {
  condition(scope.when, scope);
  formulas(formulasOf(scope), scope);
  for (const Reference& other : scope.includes) {
    const Index slot = check(Kind::Scope, other, scope);
    if (slot == kNone || !game_.scopes[slot].definition.every) continue;
    warn("type", concat({quote(other.id), " is reset by the clock alone, so it is not included."}), other, scope);
  }
  reward(scope.reward, scope);
  const StatDefinition* streak = scope.streak.id.empty() ? nullptr : checkStat(scope.streak, scope);
  if (!streak || streak->isCounter()) return;
  warn("type", concat({quote(streak->id), " is ", streak->nature(), ", and a streak needs a counter."}), scope.streak,
       scope);
}

void Awaited::achievement(const AchievementDefinition& achievement) {
  condition(*achievement.when, achievement);
  effects(achievement.effects, achievement);
  reward(achievement.reward, achievement);
  formulas(formulasOf(achievement), achievement);
  scoped(achievement, achievement);
}

void Awaited::reward(const RewardDefinition& reward, const Entry& from) {
  for (const RewardPart& part : reward) {
    const StatDefinition* stat = checkStat(part.stat, from);
    if (!stat || canBePaid(part, *stat)) continue;
    warn("type",
         concat({quote(stat->id), " is ", stat->nature(),
                 ", so this is never paid. A reward is an amount for a counter, or an item for a set."}),
         part.stat, from);
  }
}

void Awaited::requirements(const std::vector<Index>& slots, const Requirements& references, const Entry& from) {
  for (std::size_t at = 0; at < slots.size(); ++at) {
    if (!game_.nodes[slots[at]].defined) check(Kind::Node, references[at], from);
  }
}

void Awaited::condition(const Condition& condition, const Entry& from) {
  using Term = Condition::Kind;
  for (const Condition* term : termsOf(condition)) {
    if (term->kind == Term::Stat || term->kind == Term::Item) check(Kind::Stat, term->subject, from);
    if (term->kind == Term::Node) check(Kind::Node, term->subject, from);
    if (term->kind == Term::Tree) check(Kind::Tree, term->subject, from);
    if (term->kind == Term::Achievement) check(Kind::Achievement, term->subject, from);
    const Index card = term->kind == Term::Tier ? check(Kind::Card, term->subject, from) : kNone;
    if (card == kNone || findTier(game_.cards[card], term->name) != kNone) continue;
    std::vector<std::string> tiers;
    for (const TierDefinition& tier : game_.cards[card].definition.tiers) tiers.push_back(tier.id);
    warn("unknown-tier",
         concat({"the card ", quote(term->subject.id), " has no tier ", quote(term->name),
                 ", so the condition never holds.", didYouMean(term->name, tiers)}),
         term->subject, from);
  }
}

void Awaited::formulas(const Formulas& formulas, const Entry& from) {
  for (const Formula* formula : formulas) {
    for (const Formula::Subject& subject : formula->subjects) check(subject.kind, {subject.id, formula->offset}, from);
  }
}

void Awaited::effects(const Effects& effects, const Entry& from) {
  for (const Effect& effect : effects) {
    const StatDefinition* stat = checkStat(effect.stat, from);
    if (!stat || stat->isValue()) continue;
    warn("effect-on-non-value",
         concat({"the effect does nothing, as ", quote(stat->id), " is ", stat->nature(),
                 R"(. Aim it at a stat of "kind": "value".)",
                 stat->isCounter() ? R"( A counter's "perSecond" or "max" can name one.)" : ""}),
         effect.stat, from);
  }
}

void Awaited::cost(const Cost& cost, const Entry& from) {
  for (const RankCost& rank : cost.ranks) {
    for (const auto& [currency, amount] : rank.price) {
      if (amount.number == 0 || amount.number >= 0.5) continue;
      if (game_.stats[game_.stats.find(currency.id)].definition.rounded(amount.number) > 0) continue;
      warn("free-price",
           concat({numberText(amount.number), " rounds to nothing, so it is free. Give ", quote(currency.id),
                   R"( more "decimals".)"}),
           currency, from);
    }
  }
}

void Awaited::scoped(const Scoped& entry, const Entry& from) {
  if (!entry.scope.isDefault()) check(Kind::Scope, *entry.scope, from);
  condition(*entry.keptWhen, from);
}

}  // namespace logros
