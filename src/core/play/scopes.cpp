#include "core/play/scopes.h"

#include "core/game/recording.h"
#include "core/play/members.h"
#include "core/play/transaction.h"
#include "core/terms/condition.h"

namespace logros {
namespace {

Standpoint standpointOf(const Game& game, Index scope) { return {game, game.scopes.id(scope)}; }

}  // namespace

bool isReady(const Game& game, Index scope) {
  const ScopeDefinition& definition = game.scopes[scope].definition;
  return !definition.every && holds(standpointOf(game, scope), definition.when);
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
  const Unclaimed unclaimed(game, scopes);
  // All are chosen before any is cleared, since `keptWhen` speaks of the game as it was.
  Transaction restarts;
  for (const Index each : scopes.list()) {
    const Json members = membersOf(game, IndexSet({&each, 1}));
    restarts.emplace_back(change::Restart{game.scopes.id(each), resetsOf(game, each) + 1, members});
  }

  begin(game);
  beginQuietly(game);
  game.manner.putOff = true;
  for (Change& restart : restarts) record(game, std::move(restart));
  commit(game);
  unclaimed.pay(game);
  recordReward(game, {event::Rewarded::Source::Scope, game.scopes.id(scope), reward});
  raiseResets(game, scopes, reward);
  commit(game);
  return true;
}

}  // namespace logros
