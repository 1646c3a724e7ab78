#include "ui/tree/paint.h"

#include "ui/tree/easel.h"

namespace logros::ui {
namespace {

/// A plain node's height, in pixels of the view.
constexpr double kLeastForLinks = 1.5;
/// How far a ring, a mark or a line's width may reach past what the scene's index knows of, at zoom 1.
constexpr double kOverhang = 32;

void paintBands(Easel& easel) {
  Pen& pen = easel.pen;
  bool tinted = true;
  const Box clip = easel.projection.clip.grown(8);
  for (const Band& band : easel.canvas.tree()->definition.bands) {
    const Box scene = easel.canvas.boxOf(band);
    Box box{pen.place(scene.min), pen.place(scene.max)};
    // An open side runs on past the cards.
    if (!band.columns) box = {{clip.min.x, box.min.y}, {clip.max.x, box.max.y}};
    if (!band.rows) box = {{box.min.x, clip.min.y}, {box.max.x, clip.max.y}};
    if (box.touches(clip)) {
      box = {clip.nearest(box.min), clip.nearest(box.max)};
      if (tinted) pen.fill({box}, easel.style.band.fill);
      // Neighbours share an edge.
      box.max = box.max + Point{1, 1};
      pen.outline({box}, 1, easel.style.band.line);
    }
    tinted = !tinted;
  }
}

}  // namespace

void paintTree(ImDrawList& list, const TreeCanvas& canvas, const Projection& projection) {
  if (canvas.tree() == nullptr) return;
  Easel easel{Pen(list, projection), canvas, projection};
  const Scene& scene = canvas.scene();
  paintBands(easel);
  const Box region = projection.region().grown(kOverhang + 4 / projection.zoom);
  const std::vector<Index> items = scene.index.touching(region);
  if (scene.settings.card.y * projection.zoom >= kLeastForLinks) paintLinks(easel, items);
  for (const Index item : items) {
    if (scene.isShown(canvas.game(), item) && scene.cardOf(item).touches(region)) paintNode(easel, item);
  }
}

}  // namespace logros::ui
