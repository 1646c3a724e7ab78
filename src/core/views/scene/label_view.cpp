#include "core/views/scene/label_view.h"

#include <cmath>

#include "core/tree/unlock.h"
#include "core/views/scene/finding.h"

namespace logros {
namespace {

std::string_view otherTree(const Game& game, const Node& node) {
  for (const bool anyOf : {false, true}) {
    for (const Index index : anyOf ? node.requiresAny : node.requiresAll) {
      const Node& required = game.nodes[index];
      if (required.defined && required.tree != node.tree && required.state != State::Hidden) {
        return titleOf(game, game.trees[required.tree].definition);
      }
    }
  }
  return {};
}

/// Whether a caption under a round node would run into another node, or into the caption of one beside it.
bool isCrowded(const Game& game, const Scene& scene, Index item) {
  const Point pitch = scene.settings.pitch * 0.95;
  const Point centre = scene.centres[item];
  const Box caption{centre - Point{pitch.x, pitch.y / 3}, centre + Point{pitch.x, pitch.y}};
  for (const Index other : cardsIn(game, scene, caption)) {
    const Point at = scene.centres[other];
    // Further down, only the other's disc is in the way.
    const bool beside = at.y - centre.y < pitch.y / 3;
    const double reach = beside ? pitch.x : (pitch.x + scene.settings.card.x) / 2;
    if (other != item && caption.touches({at, at}) && std::abs(at.x - centre.x) < reach) return true;
  }
  return false;
}

}  // namespace

std::optional<LabelView> labelView(const Game& game, const Scene& scene, Index item) {
  if (!scene.isShown(game, item)) return std::nullopt;
  const Node& node = game.nodes[scene.nodes[item]];
  LabelView view{costView(game, scene.nodes[item]), node.definition->id, scene.centres[item].x, scene.centres[item].y};
  view.title = shownTitle(game, scene.nodes[item]);
  view.icon = node.definition->icon;
  view.state = node.state;
  view.look = lookOf(node);
  view.rank = node.rank;
  view.ranks = node.definition->ranks;
  view.open = hasRoom(node);
  view.progress = researchOf(game, node);
  view.elsewhere = otherTree(game, node);
  view.crowded = scene.settings.round && isCrowded(game, scene, item);
  return view;
}

std::string titleLines(const Game& game, const Scene& scene) {
  std::string lines;
  for (Index item = 0; item < scene.size(); ++item) {
    if (!scene.isShown(game, item)) continue;
    lines += game.nodes.id(scene.nodes[item]);
    lines += '\t';
    for (const char c : shownTitle(game, scene.nodes[item])) lines += c == '\n' || c == '\t' ? ' ' : c;
    lines += '\n';
  }
  return lines;
}

}  // namespace logros
