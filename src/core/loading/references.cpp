#include "core/loading/references.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace logros {
namespace {

void claim(Reader& reader, Names& seen, bool taken, const char* kind, const Entry& entry) {
  const Index before = seen.size();
  if (seen.intern(entry.id) == before && !taken) return;
  Problem problem = Problem::error(
      "duplicate-id", concat({"there is already ", kind, " ", quote(entry.id), ". Give this one another id."}),
      entry.offset);
  problem.ids.push_back(entry.id);
  reader.report(std::move(problem));
}

}  // namespace

std::size_t countNodes(const Definition& definition) {
  std::size_t count = 0;
  for (const TreeDefinition& tree : definition.trees) count += tree.nodes.size();
  return count;
}

void checkFit(Reader& reader, const Game& game, const Definition& definition, Index replacing) {
  const auto refuseCurrency = [&](const StatDefinition& stat, std::uint32_t offset) {
    reader.report(Problem::error(
        "type", concat({quote(stat.id), " is ", stat.nature(), ", and a price can only be paid from counters."}),
        offset));
  };
  Names stats;
  for (const StatDefinition& stat : definition.stats) {
    const Index known = game.stats.find(stat.id);
    claim(reader, stats, known != kNone && game.stats[known].declared, "a stat", stat);
    if (!stat.isCounter() && known != kNone && game.stats[known].priced) refuseCurrency(stat, stat.offset);
  }
  const StatDefinition undeclared;
  const auto statNamed = [&](std::string_view id) -> const StatDefinition& {
    const Index own = stats.size() == definition.stats.size() ? stats.find(id) : kNone;
    if (own != kNone) return definition.stats[own];
    return game.stats.has(id) ? game.stats[game.stats.find(id)].definition : undeclared;
  };
  const auto checkCost = [&](const Cost& cost) {
    for (const RankCost& rank : cost.ranks) {
      for (const auto& [currency, amount] : rank.price) {
        const StatDefinition& stat = statNamed(currency.id);
        if (!stat.isCounter()) {
          refuseCurrency(stat, currency.offset);
        } else if (stat.isExact() && amount.number > kSafeInteger) {
          reader.report(Problem::error(
              "type",
              concat({quote(currency.id), R"( holds at most 9007199254740991. For more, give it kind: "real".)"}),
              currency.offset));
        }
      }
    }
  };

  Names scopes;
  for (const ScopeDefinition& scope : definition.scopes)
    claim(reader, scopes, game.scopes.has(scope.id), "a scope", scope);
  Names cards;
  for (const CardDefinition& card : definition.cards)
    claim(reader, cards, game.cards.find(card.id) != kNone, "a card", card);
  Names achievements;
  for (const AchievementDefinition& each : definition.achievements)
    claim(reader, achievements, game.achievements.has(each.id), "an achievement", each);
  Names pages;
  for (const PageDefinition& page : definition.journal.pages)
    claim(reader, pages, game.pages.find(page.id) != kNone, "a page", page);
  Names trees;
  Names nodes;
  nodes.reserve(countNodes(definition));
  for (const TreeDefinition& tree : definition.trees) {
    claim(reader, trees, false, "a tree", tree);
    checkCost(tree.cost);
    for (const Boxed<NodeDefinition>& node : tree.nodes) {
      claim(reader, nodes, game.nodes.find(node->id) != replacing, "a node", *node);
      checkCost(node->cost);
    }
  }
  if (replacing == kNone && game.nodeCount + nodes.size() > limits::kNodes) {
    reader.report(Problem::error("limit", limits::kTooManyNodes));
  }
}

}  // namespace logros
