// The outline of a node, which is the same for all of one kind.
#pragma once

#include "core/definition/looks.h"
#include "core/views/scene/box.h"

namespace logros {

struct Figure {
  /// Its `name` is empty for the nodes that have none.
  KindDefinition kind;
  Shape shape = Shape::Card;
  /// Of the box round it.
  Point size;

  /// How far out a point is from the centre: 1 on the outline, 2 twice as far.
  double gauge(Point offset) const;
  /// From the centre to where a line that runs this way leaves it.
  Point rim(Point way) const { return way * (1 / gauge(way)); }
};

/// `card` is the size of a plain node, in a tree of nodes of the shape `usual` that are `pitch` apart.
Figure figureOf(const KindDefinition& kind, Shape usual, Point card, Point pitch);

}  // namespace logros
