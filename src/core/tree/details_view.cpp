#include "core/tree/details_view.h"

#include "core/definition/rich_text.h"
#include "core/tree/closure.h"
#include "core/tree/condition_view.h"
#include "core/tree/node_view.h"
#include "core/tree/path.h"
#include "core/tree/price.h"
#include "core/tree/refund.h"
#include "core/tree/states.h"

namespace logros {
namespace {

Json mention(const Game& game, Index index, const Node& from) {
  const Node& node = game.nodes[index];
  const bool elsewhere = node.defined && node.tree != from.tree && node.state != State::Hidden;
  Json view;
  view.add("title", shownTitle(game, index));
  view.add("tree", elsewhere ? Json(titleOf(game, game.trees[node.tree].definition)) : Json());
  return view;
}

Json notUnlocked(const Game& game, const std::vector<Index>& nodes, const Node& from) {
  Json list = Json::array();
  for (const Index node : nodes) {
    if (game.nodes[node].rank == 0) list.push(mention(game, node, from));
  }
  return list;
}

Json excluding(Game& game, const Node& node) {
  Json list = Json::array();
  // An exclusion written at both ends is in the list twice.
  mark(game, node.rivals);
  for (const Index index : node.rivals) {
    Node& rival = game.nodes[index];
    if (node.rank > 0 || !isMarked(game, index) || !rival.defined) continue;
    rival.visit = 0;
    if (rival.state == State::Available || rival.state == State::Locked) list.push(mention(game, index, node));
  }
  return list;
}

Json pathView(Game& game, Index node) {
  Json view;
  const std::optional<Path> path = game.nodes[node].state == State::Locked ? pathTo(game, node) : std::nullopt;
  if (!path) return view;
  Json ids = Json::array();
  for (const Index step : path->nodes) ids.push(game.nodes.id(step));
  view.add("ids", std::move(ids)).add("price", path->price).add("affordable", shortfall(game, path->price).empty());
  return view;
}

Json refundView(Game& game, Index node) {
  Json view;
  const Refund refund = previewRefund(game, node);
  if (refund.refused) return view;
  Json titles = Json::array();
  for (const Index removed : refund.removed) titles.push(shownTitle(game, removed));
  view.add("titles", std::move(titles)).add("ids", toJson(game, refund)["removed"]).add("repaid", refund.repaid);
  return view;
}

}  // namespace

Json detailsView(Game& game, Index index) {
  const Node& node = game.nodes[index];
  if (node.state == State::Hidden) return {};
  const bool maxed = node.rank >= node.definition.ranks;
  const Index blocker = blockedBy(game, index);

  Json view = nodeView(game, index);
  view.add("text", readRichText(view["description"].string()));
  view.add("missing", maxed ? Json::array() : notUnlocked(game, node.requiresAll, node));
  view.add("missingAny", maxed || node.byUnlocked.some > 0 ? Json::array() : notUnlocked(game, node.requiresAny, node));
  view.add("blockedBy", blocker == kNone ? Json() : mention(game, blocker, node));
  view.add("excluding", excluding(game, node));
  view.add("unmet", maxed ? Json::array() : unmetConditions(game, node.definition.when));
  view.add("path", pathView(game, index)).add("refund", refundView(game, index));
  return view;
}

}  // namespace logros
