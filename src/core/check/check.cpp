#include "core/check/check.h"

#include "core/base/json_text.h"
#include "core/base/order.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/check/findings.h"
#include "core/terms/price.h"

namespace logros {
namespace {

/// A suggestion compares with every stat, so only the first currencies get one.
constexpr Index kMostSuggestions = 25;

void findUndeclaredCurrencies(const Game& game, check::Findings& findings) {
  std::vector<std::string> counters;
  for (Index index = 0; index < game.stats.size(); ++index) {
    const Stat& stat = game.stats[index];
    if (stat.declared && stat.definition.isCounter()) counters.push_back(stat.definition.id);
  }
  Names reported;
  const auto checkCost = [&](const Cost& cost, const Entry& owner) {
    for (const Reference* part : currenciesOf(cost)) {
      const std::string& id = part->id;
      if (game.stats[game.stats.find(id)].declared || reported.find(id) != kNone) continue;
      const std::string suggestion = reported.intern(id) < kMostSuggestions ? didYouMean(id, counters) : "";
      findings.warn("undeclared-currency",
                    concat({"nothing declares the currency ", quote(id), ", so it starts at 0 and has no title.",
                            suggestion.empty() ? R"( Add it to "stats".)" : suggestion}),
                    part->offset, {owner.id, id});
    }
  };
  for (Index index = 0; index < game.trees.size(); ++index) {
    const Tree& tree = game.trees[index];
    checkCost(tree.definition.cost, tree.definition);
    for (const Index node : tree.nodes) checkCost(game.nodes[node].definition->cost, *game.nodes[node].definition);
  }
}

void findOpenSecrets(const Game& game, check::Findings& findings) {
  for (Index index = 0; index < game.nodes.size(); ++index) {
    const Node& node = game.nodes[index];
    if (node.definition->secret == Secret::No || node.state == State::Hidden) continue;
    findings.warn("secret-shows",
                  concat({"the secret ", quote(node.definition->id), " shows from the start, as nothing holds it back.",
                          node.rank > 0 ? R"( Give it a requirement or a "when".)"
                                        : R"( Give it a requirement, or make it "secret": "untilUnlocked".)"}),
                  node.definition->offset, {node.definition->id});
  }
}

std::vector<Problem> designFaults(Game& game) {
  game.wantsStates = false;
  start(game);
  check::Findings findings;
  check::findShortPages(game, check::findDeadNodes(game, findings), findings);
  findUndeclaredCurrencies(game, findings);
  check::findAmountFaults(game, findings);
  check::findTierFaults(game, findings);
  check::findTalentFaults(game, findings);
  check::findLookFaults(game, findings);
  check::findOverlaps(game, findings);
  findOpenSecrets(game, findings);
  check::findMissingTranslations(game, findings);
  return std::move(findings.problems);
}

}  // namespace

std::vector<Problem> checkDefinition(const Source& source) {
  std::vector<Problem> problems;
  std::vector<Problem> faults;
  {
    Game game;
    Loaded loaded = define(game, source);
    problems = std::move(loaded.problems);
    if (loaded.ok) faults = designFaults(game);
  }
  if (!faults.empty()) {
    locate(faults, parseJson(source.text).value, source.authored ? std::string_view(source.text) : std::string_view());
  }
  for (Problem& fault : faults) problems.push_back(std::move(fault));

  std::vector<double> offsets;
  for (const Problem& problem : problems) offsets.push_back(problem.offset);
  std::vector<Problem> ordered;
  for (const Index index : sortedOrder(offsets)) ordered.push_back(std::move(problems[index]));
  return ordered;
}

}  // namespace logros
