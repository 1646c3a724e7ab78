#include "ui/tree/trails.h"

#include <algorithm>

namespace logros::ui {
namespace {

/// A hub may have thousands of links.
constexpr std::size_t kMostTrails = 24;

}  // namespace

std::vector<Trail> trailsOf(const TreeCanvas& canvas, Index item) {
  const Scene& scene = canvas.scene();
  std::vector<Trail> trails;
  for (const auto [at, other] : scene.linksOf(canvas.game(), item)) {
    const Scene::Link& link = scene.links[at];
    const Node& node = canvas.nodeOf(other);
    const bool opens = node.state == State::Available;
    const bool against = (link.from == item) != opens;
    if ((!opens && node.rank == 0) || (against && !link.mutual) || trails.size() == kMostTrails) continue;
    Trail& trail = trails.emplace_back();
    if (opens) trail.opens = node.definition->id;
    if (!link.veiled) trail.points.assign(scene.pointsOf(at).begin(), scene.pointsOf(at).end());
    if (against) std::ranges::reverse(trail.points);
  }
  return trails;
}

}  // namespace logros::ui
