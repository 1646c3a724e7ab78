#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/engine/engine.h"
#include "core/engine/loading.h"
#include "core/tree/node_view.h"
#include "core/tree/path.h"
#include "core/tree/places.h"
#include "core/tree/refund.h"
#include "core/tree/states.h"
#include "core/tree/unlock.h"

namespace logros {
namespace {

/// kNone for an unknown id, which most rules answer for themselves.
Index nodeOf(const Call& call) { return call.game.nodes.find(call.id()); }

/// Null for an unknown node.
Outcome ask(const Call& call, Json (*question)(Game&, Index)) {
  const Index node = nodeOf(call);
  return {node == kNone ? Json() : question(call.game, node)};
}

Outcome withNode(const Call& call, Outcome (*action)(const Call&, Index)) {
  const Index node = nodeOf(call);
  if (node != kNone) return action(call, node);
  return refusal(
      concat({"there is no node ", quote(call.id()), ".", didYouMean(call.id(), call.game.nodes.ids().all())}));
}

Outcome withTree(const Call& call, Outcome (*action)(const Call&, Index)) {
  const Index tree = call.game.trees.find(call.id());
  if (tree != kNone) return action(call, tree);
  return refusal(
      concat({"there is no tree ", quote(call.id()), ".", didYouMean(call.id(), call.game.trees.ids().all())}));
}

Json placeView(Game& game, Index node) {
  const layout::Cell cell = placeOf(game, node);
  return Json().add("column", cell.column).add("row", cell.row);
}

Json pathIds(Game& game, Index node) {
  const std::optional<Path> path = pathTo(game, node);
  if (!path) return {};
  Json ids = Json::array();
  for (const Index step : path->nodes) ids.push(game.nodes.id(step));
  return ids;
}

Json blockerId(Game& game, Index node) {
  const Index blocker = blockedBy(game, node);
  return blocker == kNone ? Json() : Json(game.nodes.id(blocker));
}

Outcome refundRoute(const Call& call) {
  return {toJson(call.game, (call.argument(1).isTrue() ? previewRefund : refund)(call.game, nodeOf(call)))};
}

Outcome addRoute(const Call& call, Index tree) {
  return inBatch(call) ? notInBatch() : outcomeOf(addNodes(call.game, tree, {call.text, false}));
}

Outcome updateRoute(const Call& call, Index node) {
  return inBatch(call) ? notInBatch() : outcomeOf(updateNode(call.game, node, {call.text, false}));
}

Outcome removeRoute(const Call& call) {
  if (inBatch(call)) return notInBatch();
  const Index node = nodeOf(call);
  if (node != kNone) removeNode(call.game, node);
  return {node != kNone};
}

// clang-format off
constexpr Route kRoutes[] = {
    {"node.state", [](const Call& c) { return Outcome{stateName(stateOf(c.game, c.id()))}; }},
    {"node.unlock", [](const Call& c) { return Outcome{unlock(c.game, nodeOf(c))}; }},
    {"node.buy", [](const Call& c) { return Outcome{buy(c.game, nodeOf(c))}; }},
    {"node.whyNot", [](const Call& c) { return Outcome{whyNot(c.game, nodeOf(c))}; }},
    {"node.refund", refundRoute},
    {"node.pathTo", [](const Call& c) { return ask(c, pathIds); }},
    {"node.buyPath", [](const Call& c) { return Outcome{buyPath(c.game, nodeOf(c))}; }},
    {"node.setProgress", [](const Call& c) {
       return withNode(c, [](const Call& call, Index node) { return setResearch(call.game, node, call.number(1)); });
     }},
    {"node.view", [](const Call& c) { return ask(c, [](Game& game, Index node) { return nodeView(game, node); }); }},
    {"node.place", [](const Call& c) { return ask(c, placeView); }},
    {"node.missing", [](const Call& c) {
       return ask(c, [](Game& game, Index node) { return Json(missingRequirements(game, node)); });
     }},
    {"node.blockedBy", [](const Call& c) { return ask(c, blockerId); }},
    {"node.update", [](const Call& c) { return withNode(c, updateRoute); }},
    {"node.remove", removeRoute},

    {"tree.info", [](const Call& c) {
       return withTree(c, [](const Call& call, Index tree) { return Outcome{treeView(call.game, tree)}; });
     }},
    {"tree.nodes", [](const Call& c) {
       return withTree(c, [](const Call& call, Index tree) { return Outcome{nodeViews(call.game, tree)}; });
     }},
    {"tree.links", [](const Call& c) {
       return withTree(c, [](const Call& call, Index tree) { return Outcome{linkViews(call.game, tree)}; });
     }},
    {"tree.unlockedIds", [](const Call& c) {
       return withTree(c, [](const Call& call, Index tree) { return Outcome{unlockedIds(call.game, tree)}; });
     }},
    {"tree.setUnlocked", [](const Call& c) {
       return withTree(c, [](const Call& call, Index tree) { return setUnlocked(call.game, tree, call.argument(1)); });
     }},
    {"tree.add", [](const Call& c) { return withTree(c, addRoute); }},
};
// clang-format on

}  // namespace

std::span<const Route> treeRoutes() { return kRoutes; }

}  // namespace logros
