#include <cmath>

#include "ui/tree/easel.h"

namespace logros::ui {
namespace {

/// How much of a kind's colour a node takes, by Look. The edge of one that can be had, or never can, tells only that.
struct Tint {
  double line;
  double fill;
};
constexpr std::array<Tint, kLooks> kTints{{{0, 0}, {0, 0}, {0.55, 0.1}, {0, 0.22}, {1, 0.4}}};

class NodePainter {
 public:
  NodePainter(Easel& easel, Index item)
      : easel_(easel),
        pen_(easel.pen),
        style_(easel.style),
        item_(item),
        figure_(easel.scene.figureOf(item)),
        look_(lookOf(easel.canvas.nodeOf(item))),
        height_(figure_.size.y * easel.projection.zoom),
        dim_(easel.canvas.isDim(item)),
        form_(formOf()),
        ink_(inkOf()) {}

  void paint() {
    ring();
    if (height_ < kLeastForBorders) return speck();
    if (look_ >= Look::Available && style_.shadow.width > 0 && !dim_) {
      const Point drop{0, pen_.thickness(style_.shadow.width)};
      pen_.fill({{form_.box.min + drop, form_.box.max + drop}, form_.radius, form_.shape}, style_.shadow.fill);
    }
    pen_.fill(form_, ink_.fill);
    if (ink_.width > 0) pen_.outline(form_, pen_.thickness(ink_.width * std::max(1.0, figure_.kind.size)), ink_.line);
    const bool isCard = figure_.shape == Shape::Card;
    if (!isCard && !figure_.kind.name.empty() && easel_.canvas.nodeOf(item_).definition->icon.empty()) boss();
    // A web has many more locked nodes than others, and a padlock on each would be all that there is to see.
    const bool plain = look_ == Look::Available || (look_ == Look::Locked && !isCard);
    if (!plain && style_.mark.width > 0) mark();
  }

 private:
  Form formOf() const {
    const Box box = pen_.place(easel_.scene.cardOf(item_));
    double corner = figure_.shape == Shape::Round ? style_.roundRadius : style_.cardRadius;
    if (figure_.shape == Shape::Square) corner = std::min(corner, figure_.size.y / 8);
    return {box, std::min(corner * easel_.projection.scale(), box.size().y / 2), figure_.shape};
  }

  Ink inkOf() const {
    Ink ink = style_.cards[look_];
    if (const ImU32 color = figure_.kind.color.packed; color != 0 && style_.tints) {
      const Tint tint = kTints[static_cast<int>(look_)];
      ink.line = mix(ink.line, color, tint.line);
      ink.fill = mix(ink.fill, color, tint.fill);
    }
    if (dim_) ink = {easel_.dimmed(ink.line), easel_.dimmed(ink.fill), ink.width};
    return ink;
  }

  void ring() {
    for (const Emphasis reason : {Emphasis::Loss, Emphasis::Rival, Emphasis::Path, Emphasis::Match}) {
      if (!easel_.canvas.has(reason, item_)) continue;
      const Ink& ring = style_.emphases[reason];
      const double width = std::max(pen_.thickness(ring.width), 2 * easel_.projection.density);
      return pen_.outline(form_.grown(width + std::floor(2 * easel_.projection.scale())), width, ring.line);
    }
  }

  /// With no room for a mark, size tells the state: what is closed to the player is smaller.
  void speck() {
    const double side = form_.box.size().y;
    const double shrink = look_ >= Look::Available ? 0 : std::floor(side * (look_ == Look::Locked ? 0.15 : 0.3));
    pen_.fill(form_.grown(-shrink), ink_.line);
    if (look_ == Look::Available && side > 4) pen_.fill(form_.grown(-std::floor(side / 3)), ink_.fill);
  }

  /// In the place of an icon: the same shape again, which is solid once the node is unlocked.
  void boss() {
    const Form inner = form_.grown(-std::floor(form_.box.size().x * (figure_.shape == Shape::Diamond ? 0.18 : 0.25)));
    pen_.fill(inner, look_ == Look::Unlocked ? ink_.line : mix(ink_.fill, ink_.line, 0.35));
  }

  /// A check, a padlock, a cross or a bar, on the node's corner. It keeps off the words of a card that is far away.
  void mark() {
    const double size = pen_.thickness(style_.mark.width * std::min(1.0, figure_.kind.size));
    const Box& box = form_.box;
    const double inset = std::floor(std::max(form_.radius * 0.27, size * 0.2));
    const Point centre = figure_.shape == Shape::Diamond || figure_.shape == Shape::Hexagon
                             ? box.centre() + figure_.rim({1, -1}) * easel_.projection.scale()
                             : Point{box.max.x - inset, box.min.y + inset};
    if (height_ < kLeastForMarks && look_ == Look::Locked) return;
    pen_.fill({Box::around(centre, {size, size}), form_.radius > 0 ? size / 2 : 0}, ink_.line);
    const double width = size / 9;
    const ImU32 color = style_.mark.fill;
    if (look_ == Look::Unlocked) {
      pen_.sign(centre, size, {{-0.24, 0.01}, {-0.07, 0.18}, {0.24, -0.16}}, width, color);
    } else if (look_ == Look::Locked) {
      pen_.sign(centre, size, {{-0.13, 0}, {-0.13, -0.17}, {-0.06, -0.25}, {0.06, -0.25}, {0.13, -0.17}, {0.13, 0}},
                width * 0.7, color);
      pen_.fill({Box::around(centre + Point{0, size / 9}, Point{4, 3} * (size / 9))}, color);
    } else if (look_ == Look::Blocked) {
      pen_.sign(centre, size, {{-0.19, -0.19}, {0.19, 0.19}}, width, color);
      pen_.sign(centre, size, {{0.19, -0.19}, {-0.19, 0.19}}, width, color);
    } else {
      pen_.sign(centre, size, {{-0.25, 0}, {0.25, 0}}, width, color);
    }
  }

  Easel& easel_;
  Pen& pen_;
  const TreeStyle& style_;
  Index item_;
  const Figure& figure_;
  Look look_;
  /// In pixels of the view.
  double height_;
  bool dim_;
  Form form_;
  Ink ink_;
};

}  // namespace

void paintNode(Easel& easel, Index item) { NodePainter(easel, item).paint(); }

}  // namespace logros::ui
