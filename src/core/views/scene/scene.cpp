#include "core/views/scene/scene.h"

#include <cmath>

#include "core/layout/route.h"
#include "core/views/places.h"

namespace logros {
namespace {

Point pointOf(const Cell& cell, Point pitch) { return {cell.column * pitch.x, cell.row * pitch.y}; }

/// The unit step in the tree's direction.
Point forwards(const SceneSettings& settings) {
  return settings.direction == Direction::Horizontal ? Point{1, 0} : Point{0, 1};
}

double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

/// Whether `from` has `to` as an any-of requirement. A hub may have thousands, so this reads the shorter list.
bool leadsBack(const Game& game, Index from, Index to) {
  const std::vector<Index>& required = game.nodes[from].requiresAny;
  const std::vector<Dependant>& dependants = game.nodes[to].dependants;
  if (required.size() <= dependants.size()) return std::find(required.begin(), required.end(), to) != required.end();
  return std::any_of(dependants.begin(), dependants.end(),
                     [&](Dependant link) { return link.anyOf && link.node == from; });
}

std::vector<layout::Edge> addLinks(Scene& scene, const Game& game) {
  std::vector<layout::Edge> edges;
  for (Index to = 0; to < scene.size(); ++to) {
    scene.firstLinks.push_back(edges.size());
    const Node& node = game.nodes[scene.nodes[to]];
    for (const bool anyOf : {false, true}) {
      for (const Index required : anyOf ? node.requiresAny : node.requiresAll) {
        const Index from = scene.items[required];
        if (from == kNone || from == to) continue;
        const bool mutual = anyOf && leadsBack(game, required, scene.nodes[to]);
        if (mutual) {
          const double advance = dot(scene.centres[to] - scene.centres[from], forwards(scene.settings));
          if (advance < 0 || (advance == 0 && from > to)) continue;
        }
        scene.links.push_back({from, anyOf, mutual});
        edges.push_back({from, to});
      }
    }
  }
  scene.firstLinks.push_back(edges.size());
  return edges;
}

/// From the centre of a card to where a straight link leaves it for a card that is `way` off.
Point exitOf(const SceneSettings& settings, Point way) {
  const Point half = settings.card * 0.5;
  if (settings.round) return way * (1 / std::max(2.0, lengthOf(way) / half.x));
  const Point step = forwards(settings);
  if (dot(way, step) > dot(settings.card, step)) return step * dot(half, step);
  return way * (1 / std::max({2.0, std::abs(way.x) / half.x, std::abs(way.y) / half.y}));
}

void addStraightLines(Scene& scene, const std::vector<layout::Edge>& edges) {
  scene.points = std::vector<Point>(2 * edges.size());
  for (Index link = 0; link < edges.size(); ++link) {
    const Point from = scene.centres[edges[link].from];
    const Point to = scene.centres[edges[link].to];
    const Point exit = exitOf(scene.settings, to - from);
    scene.points[2 * link] = from + exit;
    scene.points[2 * link + 1] = to - exit;
    scene.firstPoints.push_back(2 * link);
  }
  scene.firstPoints.push_back(scene.points.size());
}

void addElbows(Scene& scene, const std::vector<Cell>& cells, const std::vector<layout::Edge>& edges) {
  const auto& [pitch, card, direction, round, elbows] = scene.settings;
  layout::Routes routes = layout::route(cells, edges, direction, {card.x / pitch.x, card.y / pitch.y});
  scene.points = std::vector<Point>(routes.points.size());
  for (Index at = 0; at < routes.points.size(); ++at) scene.points[at] = pointOf(routes.points[at], pitch);
  scene.firstPoints = std::move(routes.starts);
}

}  // namespace

Scene::Scene(const Game& game, Index tree, const SceneSettings& settings)
    : settings(settings), nodes(game.trees[tree].nodes), items(positionsIn(game, tree)), centres(nodes.size()) {
  if (nodes.empty()) return;
  const std::vector<Cell>& cells = placesOf(game, tree, settings.direction);
  for (Index item = 0; item < size(); ++item) centres[item] = pointOf(cells[item], settings.pitch);
  const std::vector<layout::Edge> edges = addLinks(*this, game);
  if (settings.elbows) {
    addElbows(*this, cells, edges);
  } else {
    addStraightLines(*this, edges);
  }

  std::vector<Box> extents(size());
  for (Index item = 0; item < size(); ++item) {
    extents[item] = cardOf(item);
    for (Index at = firstPoints[firstLinks[item]]; at < firstPoints[firstLinks[item + 1]]; ++at) {
      extents[item].add({points[at], points[at]});
    }
  }
  index.build(extents);
}

}  // namespace logros
