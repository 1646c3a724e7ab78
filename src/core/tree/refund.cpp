#include "core/tree/refund.h"

#include <algorithm>

#include "core/game/transaction.h"
#include "core/stats/stats.h"
#include "core/tree/closure.h"
#include "core/tree/price.h"

namespace logros {
namespace {

bool isUnlocked(const Node& node) { return node.rank > 0; }
bool never(const Node& /*node*/) { return false; }

/// The node, and what is in the closure of the unlocked nodes with it but not without it.
std::vector<Index> fallingWith(Game& game, Index node) {
  std::vector<Index> region{node};
  addDependants(game, region, isUnlocked);
  if (region.size() == 1) return region;
  // Whether a dependant has another way in depends on all that is above it; neighbours alone would leave islands.
  addRequirements(game, region, isUnlocked);
  const std::vector<Index> before = closure(game, region, never);
  region.erase(region.begin());
  mark(game, closure(game, region, never));

  std::vector<Index> falling{node};
  for (const Index index : before) {
    if (index != node && !isMarked(game, index)) falling.push_back(index);
  }
  return falling;
}

void addPaid(Json& total, const Game& game, Index node, std::uint32_t downTo) {
  const Json& paid = game.progress.get(Section::Paid, game.nodes.id(node));
  for (std::size_t rank = downTo; rank < paid.size(); ++rank) addPrice(total, paid.at(rank));
}

bool lower(Game& game, Index node, std::uint32_t rank) {
  const std::string& id = game.nodes.id(node);
  recordStartsOfPaid(game, id);
  return record(game, Verb::Refund, id, Json().push(game.progress.get(Section::Ranks, id)).push(rank));
}

/// Records that a removed node leaves nothing hanging, so that the refund falls if another tab has meanwhile built on
/// the node, or taken away a dependant's other way in.
void recordNothingHangs(Game& game, Index removed) {
  const auto stands = [&](Index node) { return game.progress.get(Section::Ranks, game.nodes.id(node)).number() > 0; };
  for (const Dependant& link : game.nodes[removed].dependants) {
    const Node& dependant = game.nodes[link.node];
    if (!stands(link.node)) {
      if (dependant.rank == 0) record(game, Verb::Expect, dependant.definition.id, false);
      continue;
    }
    const auto other = std::find_if(dependant.requiresAny.begin(), dependant.requiresAny.end(), stands);
    if (other != dependant.requiresAny.end()) record(game, Verb::Expect, game.nodes.id(*other), true);
  }
}

}  // namespace

Refund previewRefund(Game& game, Index index) {
  if (index == kNone || game.nodes[index].rank == 0) return {"locked"};
  const Node& node = game.nodes[index];
  if (node.definition.permanent) return {"permanent"};
  // It would only unlock itself again.
  if (node.definition.automatic) return {"auto"};

  Refund refund;
  if (node.rank > 1) {
    addPaid(refund.repaid, game, index, node.rank - 1);
    return refund;
  }
  refund.removed = fallingWith(game, index);
  for (const Index removed : refund.removed) {
    if (game.nodes[removed].definition.permanent) return {"permanent"};
    addPaid(refund.repaid, game, removed, 0);
  }
  return refund;
}

Refund refund(Game& game, Index index) {
  Refund refund = previewRefund(game, index);
  if (refund.refused) return refund;
  const Node& node = game.nodes[index];
  begin(game);
  bool fits = !refund.removed.empty() || lower(game, index, node.rank - 1);
  for (const Index removed : refund.removed) fits = fits && lower(game, removed, 0);
  if (!fits) {
    rollback(game);
    return {"overflow"};
  }
  for (const Index removed : refund.removed) recordNothingHangs(game, removed);
  raise(game, "refund", node.definition.id,
        toJson(game, refund).add("tree", game.trees.id(node.tree)).add("rank", node.rank - 1));
  commit(game);
  return refund;
}

Json toJson(const Game& game, const Refund& refund) {
  Json removed = Json::array();
  for (const Index node : refund.removed) removed.push(game.nodes.id(node));
  Json json;
  json.add("removed", std::move(removed)).add("repaid", refund.repaid);
  if (refund.refused) json.add("refused", refund.refused);
  return json;
}

}  // namespace logros
