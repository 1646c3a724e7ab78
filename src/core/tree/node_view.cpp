#include "core/tree/node_view.h"

#include "core/base/text.h"
#include "core/tree/places.h"
#include "core/tree/price.h"
#include "core/tree/states.h"
#include "core/tree/unlock.h"

namespace logros {
namespace {

Json idsOf(const std::vector<Reference>& references) {
  Json ids = Json::array();
  for (const Reference& reference : references) ids.push(reference.id);
  return ids;
}

Json rangeView(const std::optional<Band::Range>& range) {
  return range ? Json().push(range->first).push(range->last) : Json();
}

}  // namespace

std::string_view shownTitle(const Game& game, Index index) {
  const Node& node = game.nodes[index];
  return node.state == State::Hidden ? "?" : localize(node.definition.title, game.locale, game.nodes.id(index));
}

Json nodeView(const Game& game, Index index) {
  static const NodeDefinition kSecret;
  const Node& node = game.nodes[index];
  const NodeDefinition& definition = node.definition;
  const bool hidden = node.state == State::Hidden;
  const NodeDefinition& shown = hidden ? kSecret : definition;

  Json cost;
  bool affordable = true;
  if (!hidden && node.rank < definition.ranks) {
    const Json& authored = nextCost(game, node);
    cost = isPrice(authored) ? nextPrice(game, node) : Json(localize(authored, game.locale));
    affordable = shortfall(game, cost).empty();
    if (cost.empty() && cost.string().empty()) cost = Json();
  }

  Json view;
  view.items().reserve(21);
  view.add("id", definition.id).add("tree", game.trees.id(node.tree)).add("title", shownTitle(game, index));
  view.add("description", localize(shown.description, game.locale)).add("icon", shown.icon);
  view.add("state", stateName(node.state)).add("rank", node.rank).add("ranks", definition.ranks);
  view.add("reachable", node.reachable).add("cost", std::move(cost)).add("affordable", affordable);
  view.add("progress", researchOf(game, node)).add("optional", definition.optional);
  view.add("permanent", definition.permanent).add("auto", definition.automatic);
  view.add("requires", idsOf(definition.requiresAll)).add("requiresAny", idsOf(definition.requiresAny));
  view.add("excludes", idsOf(definition.excludes)).add("data", shown.data);
  if (definition.pin.column && definition.pin.row) {
    view.add("column", definition.pin.cell.column).add("row", definition.pin.cell.row);
  }
  return view;
}

Json nodeViews(Game& game, Index index) {
  const Tree& tree = game.trees[index];
  const std::vector<layout::Cell>& cells = placesOf(game, index, tree.definition.direction);
  Json views = Json::array();
  for (std::size_t at = 0; at < tree.nodes.size(); ++at) {
    Json view = nodeView(game, tree.nodes[at]);
    view.set("column", cells[at].column).set("row", cells[at].row);
    views.push(std::move(view));
  }
  return views;
}

State linkState(const Node& from, const Node& to) {
  if (from.state == State::Hidden || to.state == State::Hidden) return State::Hidden;
  if (from.state == State::Blocked || to.state == State::Blocked) return State::Blocked;
  return from.rank > 0 ? to.state : State::Locked;
}

Json linkViews(const Game& game, Index tree) {
  Json links = Json::array();
  for (const Index index : game.trees[tree].nodes) {
    const Node& to = game.nodes[index];
    for (const bool anyOf : {false, true}) {
      for (const Index required : anyOf ? to.requiresAny : to.requiresAll) {
        const Node& from = game.nodes[required];
        if (!from.defined) continue;
        Json link;
        link.add("from", from.definition.id).add("to", to.definition.id).add("anyOf", anyOf);
        link.add("state", stateName(linkState(from, to)));
        links.push(std::move(link));
      }
    }
  }
  return links;
}

Json treeView(const Game& game, Index index) {
  const Tree& tree = game.trees[index];
  const TreeDefinition& definition = tree.definition;
  Json bands = Json::array();
  for (const Band& band : definition.bands) {
    Json view;
    view.add("title", localize(band.title, game.locale));
    view.add("columns", rangeView(band.columns)).add("rows", rangeView(band.rows));
    bands.push(std::move(view));
  }
  Names currencies;
  for (const Json* part : priceParts(definition.cost)) currencies.intern(part->key());
  for (const Index node : tree.nodes) {
    if (game.nodes[node].state == State::Hidden) continue;
    for (const Json* part : priceParts(game.nodes[node].definition.cost)) currencies.intern(part->key());
  }
  Json view;
  view.add("id", definition.id).add("title", titleOf(game, definition));
  view.add("direction", wordAt("horizontal vertical", static_cast<int>(definition.direction)));
  view.add("shape", wordAt("card round", static_cast<int>(definition.shape))).add("bands", std::move(bands));
  view.add("currencies", currencies.all()).add("done", tree.done).add("total", tree.total);
  return view;
}

}  // namespace logros
