#include <cmath>

#include "ui/tree/paint.h"

namespace logros::ui {

void paintOverview(ImDrawList& list, const TreeCanvas& canvas, const Box& area, double density) {
  const Scene& scene = canvas.scene();
  const Box& bounds = canvas.camera.bounds;
  if (scene.size() == 0) return;
  const double spot = std::max(1.0, std::floor(2 * density));
  const Point scale{area.size().x / bounds.size().x, area.size().y / bounds.size().y};
  const Index columns = static_cast<Index>(area.size().x / spot) + 1;
  const Index rows = static_cast<Index>(area.size().y / spot) + 1;

  // Each spot shows what the player most wants to find there: a match, then what is available, then what is unlocked.
  constexpr std::array<Look, kLooks> kByInterest{Look::CutOff, Look::Blocked, Look::Locked, Look::Unlocked,
                                                 Look::Available};
  constexpr Index kClosed = 3;
  constexpr Index kMatch = kLooks + 1;
  std::vector<Index> interests(columns * rows);
  for (Index item = 0; item < scene.size(); ++item) {
    if (!scene.isShown(canvas.game(), item)) continue;
    const Point at = scene.centres[item] - bounds.min;
    Index& interest =
        interests[static_cast<Index>(at.y * scale.y / spot) * columns + static_cast<Index>(at.x * scale.x / spot)];
    const Index own =
        std::find(kByInterest.begin(), kByInterest.end(), lookOf(canvas.nodeOf(item))) - kByInterest.begin() + 1;
    interest = canvas.has(Emphasis::Match, item) ? kMatch : std::max(interest, own);
  }

  const Projection projection;
  Pen pen(list, projection);
  const Point size{std::max(spot, std::floor(scene.settings.card.x * scale.x)),
                   std::max(spot, std::floor(scene.settings.card.y * scale.y))};
  for (Index at = 0; at < interests.size(); ++at) {
    if (interests[at] == 0) continue;
    const Index row = at / columns;
    const Point centre = area.min + Point{at % columns + 0.5, row + 0.5} * spot;
    const Ink& ink = interests[at] == kMatch ? canvas.style.emphases[Emphasis::Match]
                                             : canvas.style.cards[kByInterest[interests[at] - 1]];
    pen.fill({pen.place(Box::around(centre, size))}, interests[at] <= kClosed ? halved(ink.line) : ink.line);
  }
}

}  // namespace logros::ui
