#include "core/loading/references.h"

#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/cards/cards.h"

namespace logros {
namespace {

constexpr std::size_t kMostWarnings = 1000;
/// A suggestion compares with every id, so only the first warnings get one.
constexpr std::size_t kMostSuggestions = 25;

void claim(Reader& reader, Names& seen, bool taken, const char* kind, const Entry& entry) {
  const Index before = seen.size();
  if (seen.intern(entry.id) == before && !taken) return;
  Problem problem = Problem::error(
      "duplicate-id", concat({"there is already a ", kind, " ", quote(entry.id), ". Give this one another id."}),
      entry.offset);
  problem.ids.push_back(entry.id);
  reader.report(std::move(problem));
}

const Names& idsOf(const Game& game, Kind kind) {
  switch (kind) {
    case Kind::Stat: return game.stats.ids();
    case Kind::Card: return game.cards.ids();
    case Kind::Tree: return game.trees.ids();
    default: return game.nodes.ids();
  }
}

}  // namespace

bool isDefined(const Game& game, Kind kind, Index slot) {
  switch (kind) {
    case Kind::Stat: return game.stats[slot].defined;
    case Kind::Card: return game.cards[slot].defined;
    case Kind::Tree: return game.trees[slot].defined;
    default: return game.nodes[slot].defined;
  }
}

std::size_t countNodes(const Definition& definition) {
  std::size_t count = 0;
  for (const TreeDefinition& tree : definition.trees) count += tree.nodes.size();
  return count;
}

void checkFit(Reader& reader, const Game& game, const Definition& definition, Index replacing) {
  const auto paidFromSet = [&](std::string_view id, std::uint32_t offset) {
    reader.report(
        Problem::error("type", concat({quote(id), " is a set, and a price can only be paid from counters."}), offset));
  };
  Names stats;
  Names sets;
  for (const StatDefinition& stat : definition.stats) {
    const Index known = game.stats.find(stat.id);
    claim(reader, stats, known != kNone && game.stats[known].declared, "stat", stat);
    if (!stat.isSet()) continue;
    sets.intern(stat.id);
    if (known != kNone && game.stats[known].priced) paidFromSet(stat.id, stat.offset);
  }
  const auto checkCost = [&](const Cost& cost) {
    for (const RankCost& rank : cost.ranks) {
      for (const auto& [stat, amount] : rank.price) {
        const Index known = game.stats.find(stat.id);
        if (sets.find(stat.id) != kNone || (known != kNone && game.stats[known].definition.isSet())) {
          paidFromSet(stat.id, stat.offset);
        }
      }
    }
  };

  Names cards;
  for (const CardDefinition& card : definition.cards)
    claim(reader, cards, game.cards.find(card.id) != kNone, "card", card);
  Names pages;
  for (const PageDefinition& page : definition.journal.pages)
    claim(reader, pages, game.pages.find(page.id) != kNone, "page", page);
  Names trees;
  Names nodes;
  nodes.reserve(countNodes(definition));
  for (const TreeDefinition& tree : definition.trees) {
    claim(reader, trees, false, "tree", tree);
    checkCost(tree.cost);
    for (const Boxed<NodeDefinition>& node : tree.nodes) {
      claim(reader, nodes, game.nodes.find(node->id) != replacing, "node", *node);
      checkCost(node->cost);
    }
  }
  if (replacing == kNone && game.nodeCount + nodes.size() > limits::kNodes) {
    reader.report(Problem::error("limit", limits::kTooManyNodes));
  }
}

void Awaited::warn(const char* code, std::string cause, const Reference& reference, const Entry& from) {
  if (warnings_.size() >= kMostWarnings) return;
  Problem problem = Problem::warning(code, std::move(cause), reference.offset);
  problem.ids = {from.id, reference.id};
  warnings_.push_back({std::move(problem)});
}

void Awaited::check(Kind kind, const Reference& reference, const Entry& from) {
  const Names& ids = idsOf(game_, kind);
  const Index slot = ids.find(reference.id);
  if (isDefined(game_, kind, slot) || warnings_.size() >= kMostWarnings) return;
  std::vector<std::string> known;
  // A node added on its own may well wait for the next one; scanning every id for each would be quadratic.
  if (game_.warnings.count() + warnings_.size() < kMostSuggestions) {
    for (Index other = 0; other < ids.size(); ++other) {
      if (isDefined(game_, kind, other) && ids[other] != from.id) known.push_back(ids[other]);
    }
  }
  const std::string suggestion = didYouMean(reference.id, known);
  warn("unknown-id",
       concat({quote(from.id), " names the ", wordOf(kind), " ", quote(reference.id), ", which nothing defines yet.",
               suggestion.empty() ? " Define it, or load the mod that does." : suggestion}),
       reference, from);
  warnings_.back().kind = kind;
  warnings_.back().awaited = slot;
}

void Awaited::card(Index card) {
  const CardDefinition& definition = game_.cards[card].definition;
  if (!definition.stat.id.empty()) check(Kind::Stat, definition.stat, definition);
}

void Awaited::page(Index page) {
  const PageDefinition& definition = game_.pages[page].definition;
  if (definition.kind == PageDefinition::Kind::Stat) check(Kind::Stat, definition.stat, definition);
  if (definition.kind == PageDefinition::Kind::Tree) check(Kind::Tree, definition.tree, definition);
  for (const Reference& card : definition.cards) check(Kind::Card, card, definition);
  if (definition.kind != PageDefinition::Kind::Stat || definition.total) return;
  const Stat& stat = game_.stats[game_.pages[page].subjects[0]];
  if (stat.defined && stat.definition.items.empty()) {
    warn("no-total", R"(the page counts nothing: give it a "total", or list the set's "items".)", definition.stat,
         definition);
  }
}

void Awaited::node(Index node) {
  const Node& linked = game_.nodes[node];
  const NodeDefinition& definition = *linked.definition;
  requirements(linked.requiresAll, definition.requiresAll, definition);
  requirements(linked.requiresAny, definition.requiresAny, definition);
  for (const Reference& rival : definition.excludes) check(Kind::Node, rival, definition);
  if (!definition.when.isDefault()) condition(*definition.when, definition);
}

void Awaited::requirements(const std::vector<Index>& slots, const References& references, const Entry& from) {
  for (std::size_t at = 0; at < slots.size(); ++at) {
    if (!game_.nodes[slots[at]].defined) check(Kind::Node, references[at], from);
  }
}

void Awaited::condition(const Condition& term, const Entry& from) {
  switch (term.kind) {
    case Condition::Kind::Stat:
    case Condition::Kind::Item: return check(Kind::Stat, term.subject, from);
    case Condition::Kind::Node: return check(Kind::Node, term.subject, from);
    case Condition::Kind::Tree: return check(Kind::Tree, term.subject, from);
    case Condition::Kind::Tier: {
      const Card& card = game_.cards[term.slot];
      if (!card.defined || findTier(card, term.name) != kNone) return check(Kind::Card, term.subject, from);
      std::vector<std::string> tiers;
      for (const TierDefinition& tier : card.definition.tiers) tiers.push_back(tier.id);
      return warn("unknown-tier",
                  concat({"the card ", quote(term.subject.id), " has no tier ", quote(term.name),
                          ", so the condition never holds.", didYouMean(term.name, tiers)}),
                  term.subject, from);
    }
    case Condition::Kind::Not: return condition(*term.opposite, from);
    case Condition::Kind::Some:
      for (const Condition& part : term.parts) condition(part, from);
  }
}

}  // namespace logros
