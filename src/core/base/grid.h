// The grid that a tree's nodes stand on.
#pragma once

#include <cstdint>

#include "core/base/words.h"

namespace logros {

/// Which way links run: from one column to the next, from one row to the next, or outwards from the cell (0, 0).
enum class Direction : std::uint8_t { Horizontal, Vertical, Radial };
inline constexpr Word<Direction> kDirections[] = {
    {Direction::Horizontal, "horizontal"}, {Direction::Vertical, "vertical"}, {Direction::Radial, "radial"}};
constexpr Words<Direction> wordsOf(Direction) { return kDirections; }

/// A place on the grid, in cells. A card is centred on its cell and is smaller than one cell each way.
struct Cell {
  double column = 0;
  double row = 0;

  static constexpr const char* kName = "Cell";
  static constexpr void fields(auto& field) {
    field("column", &Cell::column);
    field("row", &Cell::row);
  }
};

}  // namespace logros
