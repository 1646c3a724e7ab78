#include "ui/tree/paint.h"

#include <cmath>

#include "core/views/tree_view.h"

namespace logros::ui {
namespace {

// Levels of detail, by a card's height in pixels of the view.
constexpr double kLeastForMarks = 20;
constexpr double kLeastForBorders = 12;
constexpr double kLeastForLinks = 1.5;
constexpr double kLeastStretch = 2.5;
/// How far a ring, a mark or a line's width may reach past what the scene's index knows of, at zoom 1.
constexpr double kOverhang = 32;

class Painter {
 public:
  Painter(ImDrawList& list, const TreeCanvas& canvas, const Projection& projection)
      : pen_(list, projection),
        canvas_(canvas),
        scene_(canvas.scene()),
        style_(canvas.style),
        projection_(projection),
        cardHeight_(scene_.settings.card.y * projection.zoom) {}

  void paint() {
    if (canvas_.tree() == nullptr) return;
    bands();
    const Box region = projection_.region().grown(kOverhang + 4 / projection_.zoom);
    const std::vector<Index> items = scene_.index.touching(region);
    if (cardHeight_ >= kLeastForLinks) links(items);
    for (const Index item : items) {
      if (scene_.isShown(canvas_.game(), item) && scene_.cardOf(item).touches(region)) card(item);
    }
  }

 private:
  /// Links are drawn by Look, and those of a path last.
  static constexpr int kPathLayer = kLooks;
  static constexpr int kNoLayer = -1;

  void bands() {
    bool tinted = true;
    const Box clip = projection_.clip.grown(8);
    for (const Band& band : canvas_.tree()->definition.bands) {
      const Box scene = canvas_.boxOf(band);
      Box box{pen_.place(scene.min), pen_.place(scene.max)};
      // An open side runs on past the cards.
      if (!band.columns) box = {{clip.min.x, box.min.y}, {clip.max.x, box.max.y}};
      if (!band.rows) box = {{box.min.x, clip.min.y}, {box.max.x, clip.max.y}};
      if (box.touches(clip)) {
        box = {clip.nearest(box.min), clip.nearest(box.max)};
        if (tinted) pen_.fill(box, 0, style_.band.fill);
        // Neighbours share an edge.
        box.max = box.max + Point{1, 1};
        pen_.outline(box, 0, 1, style_.band.line);
      }
      tinted = !tinted;
    }
  }

  int layerOf(const Scene::Link& link, Index to) const {
    const Node& source = canvas_.nodeOf(link.from);
    const Node& target = canvas_.nodeOf(to);
    const State state = linkState(source, target);
    if (state == State::Hidden) return kNoLayer;
    const bool fromPath = canvas_.has(Emphasis::Path, link.from);
    if (canvas_.has(Emphasis::Path, to) ? fromPath || source.rank > 0 : link.mutual && fromPath && target.rank > 0) {
      return kPathLayer;
    }
    Look look = Look::Locked;
    if (state == State::Blocked) {
      look = Look::Blocked;
    } else if (!source.reachable || !target.reachable) {
      look = Look::CutOff;
    } else if (source.rank > 0) {
      look = lookOf(target);
    } else if (link.mutual && target.rank > 0) {
      look = lookOf(source);
    }
    return static_cast<int>(look);
  }

  void links(const std::vector<Index>& items) {
    std::array<std::vector<Index>, kPathLayer + 1> layers;
    for (const Index to : items) {
      for (Index link = scene_.firstLinks[to]; link < scene_.firstLinks[to + 1]; ++link) {
        const int layer = layerOf(scene_.links[link], to);
        if (layer != kNoLayer) layers[layer].push_back(link);
      }
    }
    for (int layer = 0; layer <= kPathLayer; ++layer) {
      for (const Index link : layers[layer]) {
        Ink ink = layer == kPathLayer ? style_.emphases[Emphasis::Path] : style_.links[layer];
        if (layer != kPathLayer && scene_.links[link].anyOf) {
          if ((style_.anyOf.line & IM_COL32_A_MASK) != 0) ink.line = style_.anyOf.line;
          if (style_.anyOf.dash > 0) ink.dash = style_.anyOf.dash;
        }
        // Far out a line cannot get thinner, so one that is of no use to the player yet gets fainter.
        if (cardHeight_ < kLeastForMarks && layer < static_cast<int>(Look::Available)) ink.line = halved(ink.line);
        if (ink.width > 0) line(link, ink);
      }
    }
  }

  void line(Index link, const Ink& ink) {
    const bool near = cardHeight_ >= kLeastForMarks;
    const double width = pen_.thickness(ink.width);
    const double dash = near && ink.dash > 0 ? std::max(2.0, pen_.thickness(ink.dash)) : 0;
    Point from;
    Point to = pen_.place(scene_.points[scene_.firstPoints[link]]);
    for (Index at = scene_.firstPoints[link] + 1; at < scene_.firstPoints[link + 1]; ++at) {
      from = to;
      to = pen_.place(scene_.points[at]);
      // Far out, most stretches of a grid's elbows are specks between two cards, and would be most of the triangles.
      if (!near && scene_.settings.elbows && lengthOf(to - from) < kLeastStretch * projection_.density) continue;
      pen_.line(from, to, width, dash, ink.line);
    }
    if (near && !scene_.links[link].mutual && from != to) end(from, to, width, scene_.links[link].anyOf, ink.line);
  }

  /// A requirement ends in an arrow, and one of several alternatives in a ring.
  void end(Point from, Point to, double width, bool anyOf, ImU32 color) {
    const double size = 5 * projection_.scale() + width;
    if (!projection_.clip.grown(2 * size).touches({to, to})) return;
    const Point direction = (to - from) * (1 / lengthOf(to - from));
    // A line of odd width along an axis is centred on a pixel, not between two.
    const double shift = direction.x * direction.y == 0 ? width / 2 - std::floor(width / 2) : 0;
    const Point tip = to + Point{shift, shift};
    if (!anyOf) return pen_.arrowhead(tip + direction * width, direction, size + width, color);
    const Box ring = Box::around(tip - direction * (size * 0.6), Point{size, size} * 1.4);
    pen_.fill(ring, size, color);
    pen_.fill(ring.grown(-pen_.thickness(2)), size, style_.mark.fill);
  }

  void card(Index item) {
    const Look look = lookOf(canvas_.nodeOf(item));
    const Ink& ink = style_.cards[look];
    const Box box = pen_.place(scene_.cardOf(item));
    const double corner = scene_.settings.round ? style_.roundRadius : style_.cardRadius;
    const double radius = std::min(corner * projection_.scale(), box.size().y / 2);
    for (const Emphasis reason : {Emphasis::Loss, Emphasis::Path, Emphasis::Match}) {
      if (!canvas_.has(reason, item)) continue;
      const Ink& ring = style_.emphases[reason];
      const double width = std::max(pen_.thickness(ring.width), 2 * projection_.density);
      const double reach = width + std::floor(2 * projection_.scale());
      pen_.outline(box.grown(reach), radius > 0 ? radius + reach : 0, width, ring.line);
      break;
    }

    if (cardHeight_ < kLeastForBorders) {
      // With no room for a mark, size tells the state: what is closed to the player is smaller.
      const double shrink =
          look >= Look::Available ? 0 : std::floor(box.size().y * (look == Look::Locked ? 0.15 : 0.3));
      pen_.fill(box.grown(-shrink), radius, ink.line);
      if (look == Look::Available && box.size().y > 4)
        pen_.fill(box.grown(-std::floor(box.size().y / 3)), radius, ink.fill);
      return;
    }
    if (look >= Look::Available && style_.shadow.width > 0) {
      const Point drop{0, pen_.thickness(style_.shadow.width)};
      pen_.fill({box.min + drop, box.max + drop}, radius, style_.shadow.fill);
    }
    pen_.fill(box, radius, ink.fill);
    if (ink.width > 0) pen_.outline(box, radius, pen_.thickness(ink.width), ink.line);
    if (look != Look::Available && style_.mark.width > 0) mark(box, radius, look, ink);
  }

  /// A check, a padlock, a cross or a bar, on the card's corner.
  void mark(const Box& card, double radius, Look look, const Ink& ink) {
    const double size = pen_.thickness(style_.mark.width);
    const double inset = std::floor(std::max(radius * 0.27, size * 0.2));
    const Point centre{card.max.x - inset, card.min.y + inset};
    pen_.fill(Box::around(centre, {size, size}), radius > 0 ? size / 2 : 0, ink.line);
    if (cardHeight_ < kLeastForMarks && look == Look::Locked) return;
    const double width = size / 9;
    const ImU32 color = style_.mark.fill;
    if (look == Look::Unlocked) {
      pen_.sign(centre, size, {{-0.24, 0.01}, {-0.07, 0.18}, {0.24, -0.16}}, width, color);
    } else if (look == Look::Locked) {
      pen_.sign(centre, size, {{-0.13, 0}, {-0.13, -0.17}, {-0.06, -0.25}, {0.06, -0.25}, {0.13, -0.17}, {0.13, 0}},
                width * 0.7, color);
      pen_.fill(Box::around(centre + Point{0, size / 9}, Point{4, 3} * (size / 9)), 0, color);
    } else if (look == Look::Blocked) {
      pen_.sign(centre, size, {{-0.19, -0.19}, {0.19, 0.19}}, width, color);
      pen_.sign(centre, size, {{0.19, -0.19}, {-0.19, 0.19}}, width, color);
    } else {
      pen_.sign(centre, size, {{-0.25, 0}, {0.25, 0}}, width, color);
    }
  }

  Pen pen_;
  const TreeCanvas& canvas_;
  const Scene& scene_;
  const TreeStyle& style_;
  const Projection& projection_;
  double cardHeight_;
};

}  // namespace

void paintTree(ImDrawList& list, const TreeCanvas& canvas, const Projection& projection) {
  Painter(list, canvas, projection).paint();
}

}  // namespace logros::ui
