#include "core/layout/route.h"

namespace logros::layout {

Routes route(const std::vector<Cell>& cells, const std::vector<Edge>& edges, Direction direction, CardSize card) {
  const bool horizontal = direction == Direction::Horizontal;
  const auto turned = [&](Cell cell) { return horizontal ? cell : Cell{cell.row, cell.column}; };
  const double half = (horizontal ? card.width : card.height) / 2;
  Routes routes{{}, {0}};
  for (const Edge& edge : edges) {
    const Cell from = turned(cells[edge.from]);
    const Cell to = turned(cells[edge.to]);
    routes.points.push_back(turned({from.column + half, from.row}));
    if (to.column - from.column > 2 * half && from.row != to.row) {
      routes.points.push_back(turned({(from.column + to.column) / 2, from.row}));
      routes.points.push_back(turned({(from.column + to.column) / 2, to.row}));
    }
    routes.points.push_back(turned({to.column - half, to.row}));
    routes.starts.push_back(routes.points.size());
  }
  return routes;
}

}  // namespace logros::layout
