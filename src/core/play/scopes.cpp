#include "core/play/scopes.h"

#include "core/game/recording.h"
#include "core/play/transaction.h"
#include "core/terms/condition.h"

namespace logros {
namespace {

Standpoint standpointOf(const Game& game, Index scope) { return {game, game.scopes.id(scope)}; }

/// The scope, and all that it includes, however deep.
IndexSet includedIn(const Game& game, Index scope) {
  IndexSet scopes({&scope, 1});
  for (Index at = 0; at < scopes.size(); ++at) {
    for (const Reference& other : game.scopes[scopes[at]].definition.includes) {
      if (const Index slot = game.scopes.find(other.id); slot != kNone) scopes.add(slot);
    }
  }
  return scopes;
}

bool isKept(const Standpoint& at, const Scoped& entry) {
  return !entry.keptWhen.isDefault() && holds(at, *entry.keptWhen);
}

/// As change::Restart takes them.
Json membersOf(const Game& game, const std::string& scope) {
  Json stats = Json::array();
  for (Index index = 0; index < game.stats.size(); ++index) {
    const StatDefinition& stat = game.stats[index].definition;
    if (stat.scope->id == scope && !isKept({game, stat.id}, stat)) stats.push(stat.id);
  }
  Json cards = Json::array();
  for (const Index index : game.cardOrder) {
    const CardDefinition& card = game.cards[index].definition;
    if (card.scope->id == scope && !isKept({game, card.id}, card)) cards.push(card.id);
  }
  Json nodes = Json::array();
  for (Index slot = 0; slot < game.trees.size(); ++slot) {
    const TreeDefinition& tree = game.trees[slot].definition;
    for (const Index index : game.trees[slot].nodes) {
      const NodeDefinition& node = *game.nodes[index].definition;
      const Standpoint at = Standpoint::ofNode(game, index);
      const bool belongs =
          node.scope.isDefault() ? tree.scope->id == scope && !isKept(at, tree) : node.scope->id == scope;
      if (belongs && !isKept(at, node)) nodes.push(node.id);
    }
  }
  Json members;
  members.add("stats", std::move(stats)).add("cards", std::move(cards)).add("trees", std::move(nodes));
  return members;
}

}  // namespace

bool isReady(const Game& game, Index scope) {
  return holds(standpointOf(game, scope), game.scopes[scope].definition.when);
}

Reward rewardFor(const Game& game, Index scope) {
  return rewardOf(standpointOf(game, scope), game.scopes[scope].definition.reward);
}

double resetsOf(const Game& game, Index scope) {
  return game.progress.get(Section::Resets, game.scopes.id(scope)).number();
}

bool resetScope(Game& game, Index scope) {
  if (!isReady(game, scope)) return false;
  const Reward reward = rewardFor(game, scope);
  const IndexSet scopes = includedIn(game, scope);
  // All are chosen before any is cleared, since `keptWhen` speaks of the game as it was.
  Transaction restarts;
  for (const Index each : scopes.list()) {
    const std::string& id = game.scopes.id(each);
    restarts.emplace_back(change::Restart{id, resetsOf(game, each) + 1, membersOf(game, id)});
  }

  begin(game);
  beginQuietly(game);
  for (Change& restart : restarts) record(game, std::move(restart));
  commit(game);
  recordReward(game, reward);
  for (const Index each : scopes.list()) {
    raise(game, event::Reset{game.scopes.id(each), each == scope ? reward : Reward{Json::object()}});
  }
  commit(game);
  return true;
}

}  // namespace logros
