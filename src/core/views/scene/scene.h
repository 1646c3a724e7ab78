// A tree's geometry at zoom 1: where its cards and links are. It holds no state of play, so it lasts until the tree's
// shape or the settings change. Hidden nodes have their place in it: ask `isShown`, or use
// `core/views/scene/finding.h`.
#pragma once

#include <vector>

#include "core/game/game.h"
#include "core/views/scene/box_index.h"

namespace logros {

struct SceneSettings {
  /// From one column and row to the next.
  Point pitch{200, 100};
  Point card{168, 56};
  Direction direction = Direction::Horizontal;
  bool round = false;
  bool elbows = true;

  bool operator==(const SceneSettings& other) const = default;
};

/// Its nodes are named by "item": their position in `Tree::nodes`.
struct Scene {
  struct Link {
    Index from;
    bool anyOf;
    /// Each end is an any-of requirement of the other, and this one line stands for both.
    bool mutual;
  };

  Scene() = default;
  Scene(const Game& game, Index tree, const SceneSettings& settings);

  Index size() const { return static_cast<Index>(nodes.size()); }
  /// kNone for a node that is in no way part of this tree.
  Index itemOf(Index node) const { return node < items.size() ? items[node] : kNone; }
  Box cardOf(Index item) const { return Box::around(centres[item], settings.card); }
  bool isShown(const Game& game, Index item) const { return game.nodes[nodes[item]].state != State::Hidden; }

  SceneSettings settings;
  std::vector<Index> nodes;
  std::vector<Index> items;
  std::vector<Point> centres;
  /// The links into item i are `links[firstLinks[i]]` up to, but without, `links[firstLinks[i + 1]]`.
  std::vector<Link> links;
  std::vector<Index> firstLinks;
  /// Likewise the points of each link.
  std::vector<Point> points;
  std::vector<Index> firstPoints;
  /// For each item, its card together with the links into it.
  BoxIndex index;
};

}  // namespace logros
