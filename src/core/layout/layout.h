// Places the nodes of a tree on its grid. Knows nothing of ids or progress.
#pragma once

#include <cstdint>
#include <vector>

namespace logros::layout {

/// Which way links run: from one column to the next, or from one row to the next.
enum class Direction : std::uint8_t { Horizontal, Vertical };

/// A place on the grid, in cells. A card is centred on its cell and is smaller than one cell each way.
struct Cell {
  double column = 0;
  double row = 0;
};

/// What the author fixed of a node's place: both coordinates, one or none.
struct Pin {
  Cell cell;
  bool column = false;
  bool row = false;
};

/// `to` requires `from`. Both are indices into the nodes. Cycles and repeats are allowed.
struct Edge {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
};

/// A cell for every node. Pinned coordinates stay, and the same input always gives the same result.
std::vector<Cell> place(const std::vector<Pin>& pins, const std::vector<Edge>& edges, Direction direction);

}  // namespace logros::layout
