#include "core/play/purchase.h"

#include "core/play/transaction.h"
#include "core/tree/unlock.h"

namespace logros {
namespace {

void gainRank(Game& game, Index node, const Price& price) {
  begin(game);
  recordPurchase(game, node, price);
  commit(game);
}

}  // namespace

bool grantRank(Game& game, Index node) {
  if (node == kNone || !hasRoom(game.nodes[node])) return false;
  gainRank(game, node, {});
  return true;
}

bool isVetoed(const Game& game, Index node, const Veto& canUnlock) {
  // The id is a copy, since a veto that adds nodes would move the original.
  return canUnlock && !canUnlock(std::string(game.nodes.id(node)));
}

bool buyRank(Game& game, Index node, const Veto& canUnlock) {
  if (obstacleTo(game, node) != Obstacle::None) return false;
  // A veto may itself have spent the money.
  if (canUnlock && (isVetoed(game, node, canUnlock) || obstacleTo(game, node) != Obstacle::None)) return false;
  gainRank(game, node, nextPrice(game, game.nodes[node]));
  return true;
}

}  // namespace logros
