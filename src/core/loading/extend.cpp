#include "core/loading/extend.h"

#include <algorithm>
#include <utility>

#include "core/achievements/achievements.h"
#include "core/amounts/wiring.h"
#include "core/base/ends.h"
#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/base/order.h"
#include "core/base/text.h"
#include "core/cards/cards.h"
#include "core/game/recording.h"
#include "core/journal/pages.h"
#include "core/loading/awaited.h"
#include "core/loading/references.h"
#include "core/loading/upgrade.h"
#include "core/play/periods.h"
#include "core/play/transaction.h"
#include "core/stats/stats.h"
#include "core/terms/condition.h"
#include "core/terms/price.h"
#include "core/tree/choices.h"
#include "core/tree/cycles.h"
#include "core/tree/graph.h"
#include "core/tree/mending.h"

namespace logros {
namespace {

constexpr int kErrorsInMessage = 5;

void beginReshaping(Game& game) {
  begin(game);
  game.reshaped = game.ranksInDoubt = true;
}

/// Takes back what a node's definition gave rise to, now that it is replaced or gone.
void retract(Game& game, const NodeDefinition& node) {
  releaseCurrencies(game, node.cost);
  game.warnings.forgetEntry(node.id);
}

void wire(Game& game, const Definition& definition, bool on) {
  for (const StatDefinition& stat : definition.stats) wireStat(game, stat, on);
  for (const CardDefinition& card : definition.cards) wireCard(game, card, on);
  for (const AchievementDefinition& achievement : definition.achievements) wireAchievement(game, achievement, on);
}

/// It is placed at something new that is part of it.
std::optional<Problem> circleOfValues(const Game& game, const Definition& definition, std::span<const Index> nodes) {
  std::optional<Problem> circle = findCircle(game);
  if (!circle) return circle;
  Names members;
  for (const std::string& id : circle->ids) members.intern(id);
  for (const StatDefinition& stat : definition.stats) {
    if (members.find(stat.id) != kNone) circle->offset = stat.offset;
  }
  for (const Index node : nodes) {
    for (const Effect& effect : *game.nodes[node].definition->effects) {
      for (const Formula* formula : Formulas::of(effect)) {
        const auto isMember = [&](const Formula::Subject& subject) { return members.find(subject.id) != kNone; };
        const bool closes = members.find(effect.stat.id) != kNone && std::ranges::any_of(formula->subjects, isMember);
        if (closes) circle->offset = formula->offset;
      }
    }
  }
  return circle;
}

Index defineScope(Game& game, ScopeDefinition definition, Index source) {
  linkCondition(game, definition.when);
  const Index index = game.scopes.intern(definition.id);
  Scope& scope = game.scopes[index];
  scope.definition = std::move(definition);
  scope.defined = true;
  scope.source = source;
  markStale(scope, game.staleScopes, index);
  return index;
}

void undefineScope(Game& game, Index index) {
  Scope& scope = game.scopes[index];
  scope.definition = {};
  scope.defined = false;
  markStale(scope, game.staleScopes, index);
}

/// One text on its way into a game.
class Loading {
 public:
  Loading(Game& game, const Source& source)
      : game_(game), source_(source), parsed_(source.parsed ? Parsed() : parseJson(source.text)) {}

  bool parsed() const { return !parsed_.error; }
  /// Parsed again if it was taken.
  const Json& json() {
    if (source_.parsed) return *source_.parsed;
    if (std::exchange(taken_, false)) parsed_ = parseJson(source_.text);
    return parsed_.value;
  }
  Json takeJson() {
    if (source_.parsed) return *source_.parsed;
    taken_ = true;
    return std::move(parsed_.value);
  }

  Loaded install(Definition& definition, Index source, Index replacing = kNone) {
    // Freed first, so that the linked nodes reuse its memory. From here on only a problem needs it, for its path.
    if (reader.problems.empty() && replacing == kNone && !source_.parsed) takeJson();
    if (parsed() && !reader.failed()) checkFit(reader, game_, definition, replacing);
    if (!parsed() || reader.failed()) return result(source);
    beginReshaping(game_);
    if (link(definition, source, replacing)) {
      installRest(definition, source, replacing);
      commit(game_);
    } else {
      rollback(game_);
    }
    return result(source);
  }

  Reader reader;

 private:
  /// The one step that can still fail, on a cycle of nodes or of values. It goes first, and undoes itself.
  bool link(Definition& definition, Index source, Index replacing) {
    const std::size_t count = countNodes(definition);
    // With some to spare, or a single mention of a mod's node would double the table.
    if (game_.nodes.size() == 0) game_.nodes.reserve(count + count / 32);
    std::vector<Index>& nodes = brought_.nodes;
    nodes.reserve(count);

    if (replacing != kNone) replaced_ = unlinkNode(game_, replacing);
    for (TreeDefinition& tree : definition.trees) {
      const Index slot = game_.trees.intern(tree.id);
      brought_.trees.push_back(slot);
      // A mod's tree may turn out to be another's, whose default is not for these nodes.
      const bool shares = source != 0 || game_.trees[slot].defined;
      for (Boxed<NodeDefinition>& node : tree.nodes) {
        if (shares && node->cost.ranks.empty()) node.edit().cost = tree.cost;
        nodes.push_back(linkNode(game_, slot, std::move(node), source));
      }
      tree.nodes = decltype(tree.nodes)();
    }
    wire(game_, definition, true);
    std::optional<Problem> cycle = circleOfValues(game_, definition, nodes);
    if (!cycle) cycle = orderNodes(game_, nodes);
    if (!cycle) return true;

    reader.report(std::move(*cycle));
    wire(game_, definition, false);
    for (; !nodes.empty(); nodes.pop_back()) unlinkNode(game_, nodes.back());
    if (replacing != kNone) linkNode(game_, game_.nodes[replacing].tree, std::move(replaced_), source);
    return false;
  }

  void installRest(Definition& definition, Index source, Index replacing) {
    auto& [stats, cards, pages, trees, nodes, scopes, achievements] = brought_;
    for (StatDefinition& stat : definition.stats) linkCondition(game_, stat.keptWhen);
    for (CardDefinition& card : definition.cards) linkCondition(game_, card.keptWhen);
    for (ScopeDefinition& scope : definition.scopes) scopes.push_back(defineScope(game_, std::move(scope), source));
    for (StatDefinition& stat : definition.stats) stats.push_back(defineStat(game_, std::move(stat), source));
    for (CardDefinition& card : definition.cards) cards.push_back(defineCard(game_, std::move(card), source));
    for (AchievementDefinition& each : definition.achievements) {
      achievements.push_back(defineAchievement(game_, std::move(each), source));
    }
    for (TreeDefinition& tree : definition.trees) {
      linkCondition(game_, tree.keptWhen);
      for (const ChoiceDefinition& choice : tree.choices) linkChoice(game_, choice, source);
      defineTree(game_, tree, source);
    }
    for (const Index node : nodes) {
      defineCurrencies(game_, game_.nodes[node].definition->cost);
      if (replacing == kNone) game_.trees[game_.nodes[node].tree].nodes.push_back(node);
    }
    for (PageDefinition& page : definition.journal.pages) pages.push_back(definePage(game_, std::move(page), source));
    for (Reference& node : definition.retired) game_.retired.push_back({std::move(node.id), source});

    Awaited awaited(game_, warnings_);
    for (const Index stat : stats) awaited.stat(game_.stats[stat].definition);
    for (const Index card : cards) awaited.card(game_.cards[card].definition);
    for (const Index page : pages) awaited.page(game_.pages[page]);
    for (const TreeDefinition& tree : definition.trees) awaited.tree(tree);
    for (const Index node : nodes) awaited.node(game_.nodes[node]);
    for (const Index scope : scopes) awaited.scope(game_.scopes[scope].definition);
    for (const Index each : achievements) awaited.achievement(game_.achievements[each].definition);
    if (replacing != kNone) retract(game_, *replaced_);

    for (const Index stat : stats) claimFormerStat(game_, stat);
    for (const Index card : cards) claimFormerCard(game_, card);
    for (const Index node : nodes) {
      claimFormerNode(game_, node);
      if (replacing == kNone) repaySurplus(game_, node);
    }
    for (const Index each : achievements) claimFormerAchievement(game_, each);
    if (!definition.retired.empty()) repayRetired(game_);
    const auto isScoped = [&](Index index) {
      const Node& node = game_.nodes[index];
      return !node.definition->scope.isDefault() || !game_.trees[node.tree].definition.scope.isDefault();
    };
    if (source != 0 || std::ranges::any_of(nodes, isScoped)) wakeClocks(game_);
    if (source != 0 && replacing == kNone) game_.mods[source - 1] = std::move(brought_);
    game_.changed = true;
  }

  Loaded result(Index source) {
    if (!parsed()) return {{*parsed_.error}};
    Loaded loaded{std::move(reader.problems), !reader.failed(), source};
    const std::size_t fromReader = loaded.problems.size();
    for (const Warning& warning : warnings_) loaded.problems.push_back(warning.problem);
    if (loaded.problems.empty()) return loaded;
    locate(loaded.problems, json(), source_.authored ? std::string_view(source_.text) : std::string_view());
    for (std::size_t i = 0; loaded.ok && i < loaded.problems.size(); ++i) {
      Warning warning = i < fromReader ? Warning() : std::move(warnings_[i - fromReader]);
      warning.problem = loaded.problems[i];
      warning.source = source;
      raise(game_, event::Problem{reportOf(warning.problem)});
      game_.warnings.add(std::move(warning));
    }
    return loaded;
  }

  Game& game_;
  const Source& source_;
  Parsed parsed_;
  bool taken_ = false;
  Brought brought_;
  Boxed<NodeDefinition> replaced_;
  std::vector<Warning> warnings_;
};

Definition forTree(const Game& game, Index tree) {
  Definition definition;
  definition.trees.emplace_back().id.assign(game.trees.id(tree));
  return definition;
}

/// So that the order of events does not depend on the order in which a fragment lists its entries.
std::vector<Index> ascending(const std::vector<Index>& slots) {
  std::vector<double> keys;
  for (const Index slot : slots) keys.push_back(slot);
  std::vector<Index> sorted = sortedOrder(keys);
  for (Index& at : sorted) at = slots[at];
  return sorted;
}

/// Drops from a tree the nodes of one fragment that were just unlinked. They came together, so they lie side by side.
void dropUnlinked(const Game& game, std::vector<Index>& nodes) {
  const auto isGone = [&](Index node) { return !game.nodes[node].defined; };
  auto first = nodes.begin() + static_cast<std::ptrdiff_t>(findFromEnds(nodes, isGone));
  auto last = first;
  while (first != nodes.begin() && isGone(first[-1])) --first;
  while (last != nodes.end() && isGone(*last)) ++last;
  nodes.erase(first, last);
}

}  // namespace

std::string Loaded::message() const {
  std::string text;
  int errors = 0;
  for (const Problem& problem : problems) {
    if (problem.isError && ++errors <= kErrorsInMessage) text += concat({errors > 1 ? "\n" : "", problem.message()});
  }
  if (errors > kErrorsInMessage) text += concat({"\n…and ", numberText(errors - kErrorsInMessage), " more."});
  return text;
}

Error Loaded::error() const { return ok ? Error() : Error{message(), problems}; }

Loaded define(Game& game, const Source& source) {
  Loading loading(game, source);
  Definition definition = readDefinition(loading.reader, loading.json());
  Loaded loaded = loading.install(definition, 0);
  if (!loaded.ok) return loaded;
  game.id = definition.id;
  game.title = definition.title;
  game.version = definition.version;
  game.offline = definition.offline;
  game.weighting = definition.journal.weighting;
  // A stat taking its starting value is no news.
  std::erase_if(game.events, [](const event::Any& event) { return !std::holds_alternative<event::Problem>(event); });
  return loaded;
}

Loaded extend(Game& game, const Source& source) {
  Loading loading(game, source);
  Definition definition = readFragment(loading.reader, loading.takeJson());
  game.mods.emplace_back();
  return loading.install(definition, static_cast<Index>(game.mods.size()));
}

Loaded addNodes(Game& game, Index tree, const Source& source) {
  Loading loading(game, source);
  Definition definition = forTree(game, tree);
  definition.trees[0].nodes = readNodes(loading.reader, loading.json());
  return loading.install(definition, 0);
}

Loaded updateNode(Game& game, Index node, const Source& patch) {
  Loading loading(game, patch);
  Definition definition = forTree(game, game.nodes[node].tree);
  Boxed<NodeDefinition> patched = game.nodes[node].definition;
  patchNode(loading.reader, loading.json(), patched.edit());
  definition.trees[0].nodes.push_back(std::move(patched));
  return loading.install(definition, game.nodes[node].source, node);
}

void removeNode(Game& game, Index node) {
  beginReshaping(game);
  eraseOne(game.trees[game.nodes[node].tree].nodes, node);
  retract(game, *unlinkNode(game, node));
  game.changed = true;
  commit(game);
}

void unload(Game& game, Index source) {
  beginReshaping(game);
  Brought brought = std::exchange(game.mods[source - 1], {});
  // A node may have been removed since, and its id taken by another.
  const auto isFromSource = [&](const Slot& slot) { return slot.defined && slot.source == source; };
  for (std::vector<Index> nodes = ascending(brought.nodes); !nodes.empty(); nodes.pop_back()) {
    if (isFromSource(game.nodes[nodes.back()])) releaseCurrencies(game, unlinkNode(game, nodes.back())->cost);
  }
  for (const Index tree : ascending(brought.trees)) {
    dropUnlinked(game, game.trees[tree].nodes);
    if (isFromSource(game.trees[tree])) undefineTree(game, tree);
  }
  unlinkChoices(game, source);
  for (const Index scope : brought.scopes) undefineScope(game, scope);
  for (const Index achievement : brought.achievements) undefineAchievement(game, achievement);
  for (const Index page : brought.pages) undefinePage(game, page);
  for (const Index card : ascending(brought.cards)) undefineCard(game, card);
  for (const Index stat : game.unpriced.list()) {
    game.stats[stat].priced = game.stats[stat].prices > 0;
    brought.stats.push_back(stat);
  }
  game.unpriced = {};
  for (const Index index : ascending(brought.stats)) {
    const Stat& stat = game.stats[index];
    if (stat.declared ? isFromSource(stat) : stat.defined && !stat.priced) undefineStat(game, index);
  }
  std::erase_if(game.retired, [&](const Retirement& retirement) { return retirement.source == source; });
  game.warnings.forgetSource(source);
  game.changed = true;
  commit(game);
}

void start(Game& game) {
  if (game.started) return;
  begin(game);
  game.started = game.reshaped = true;
  for (Index stat = 0; stat < game.stats.size(); ++stat) markStale(game.stats[stat], game.staleStats, stat);
  for (Index card = 0; card < game.cards.size(); ++card) markStale(game.cards[card], game.staleCards, card);
  for (Index scope = 0; scope < game.scopes.size(); ++scope) markStale(game.scopes[scope], game.staleScopes, scope);
  for (const Index each : game.achievementOrder) markStale(game.achievements[each], game.staleAchievements, each);
  for (Index node = 0; node < game.nodes.size(); ++node) {
    if (game.nodes[node].definition->automatic) markStale(game.nodes[node], game.staleNodes, node);
  }
  commit(game);
}

std::vector<Report> currentProblems(const Game& game) {
  std::vector<Report> problems;
  for (const Warning& warning : game.warnings.list()) {
    if (warning.forgotten) continue;
    if (!warning.awaited || findSlot(game, *warning.awaited, warning.problem.ids[1]) == kNone) {
      problems.push_back(reportOf(warning.problem));
    }
  }
  for (const Problem& fault : game.faults.untold()) problems.push_back(reportOf(fault));
  return problems;
}

}  // namespace logros
