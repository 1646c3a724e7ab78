// Draws the tree editor's grid, links and cards into the current window.
#pragma once

#include "ui/inspector/desk/desk.h"
#include "ui/inspector/model/board.h"

namespace logros::ui {

/// How the board lies in the window.
struct BoardView {
  /// The part of the screen that shows it.
  Box screen;
  /// The board's point at the top left of that.
  Point corner;
  double zoom = 1;

  double scale() const { return zoom * ImGui::GetStyle().FontScaleDpi; }
  Point toBoard(ImVec2 point) const { return corner + (Point{point.x, point.y} - screen.min) * (1 / scale()); }
  /// On a whole pixel.
  ImVec2 toScreen(Point point) const;
  Box visible() const { return {corner, corner + screen.size() * (1 / scale())}; }
};

class BoardPainter {
 public:
  /// Further out, cards go without words and the grid without cells.
  static constexpr double kDetailZoom = 0.4;

  BoardPainter(const Palette& palette, const BoardView& view);

  void grid(const Board& board);
  /// The offer to add a node.
  void vacancy(Cell cell);
  void wire(LinkKind kind, const std::vector<Point>& points, bool stressed);
  void card(const Game& game, const Board::Card& card, bool selected, bool hovered);
  /// The stretch that a drag selects.
  void marquee(const Box& box);
  /// The handle that a link is dragged from.
  void port(Point centre, bool hovered);

 private:
  float scaled(double length) const { return static_cast<float>(length * view_.scale()); }
  void line(ImVec2 from, ImVec2 to, ImU32 color, float width, float dash);
  void pushText(double factor) const;
  void words(const Game& game, const Board::Card& card, ImVec2 min, ImVec2 max);

  const Palette& palette_;
  const BoardView& view_;
  ImDrawList& list_;
};

}  // namespace logros::ui
