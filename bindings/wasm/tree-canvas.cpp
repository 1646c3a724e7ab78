#include "tree-canvas.h"

#include <emscripten/bind.h>

#include "core/base/json_text.h"
#include "core/views/scene/finding.h"
#include "ui/draw/raster.h"
#include "ui/draw/sketch.h"
#include "ui/tree/paint.h"

namespace logros::canvas {
namespace {

/// With more cards than this in a region, none gets a label: the page's DOM stays bounded.
constexpr std::size_t kMostLabels = 1000;

/// In pixels of the view.
constexpr double kLeastForArt = 11;

/// One for all canvases: a picture is used before the next is made.
struct Studio {
  ui::Sketch sketch;
  std::vector<ImU32> pixels;
};

Picture pictureOf(int width, int height, std::uint32_t known, auto paint) {
  static auto* const studio = new Studio();
  auto& [sketch, pixels] = *studio;
  const Point size{static_cast<double>(width), static_cast<double>(height)};
  paint(sketch.begin({static_cast<float>(width), static_cast<float>(height)}), Box{{}, size});
  const std::uint32_t fingerprint = sketch.fingerprint();
  if (fingerprint == 0 || fingerprint == known) return {fingerprint};
  pixels.resize(static_cast<std::size_t>(width) * height);
  ui::rasterise(sketch.list(), pixels, width);
  return {fingerprint, reinterpret_cast<std::uintptr_t>(pixels.data())};
}

std::vector<Index> itemsOf(const TreeCanvas& canvas, const std::vector<std::string>& ids) {
  std::vector<Index> items;
  for (const std::string& id : ids) {
    if (const Index item = canvas.itemOf(id); item != kNone) items.push_back(item);
  }
  return items;
}

std::vector<Index> itemsIn(const TreeCanvas& canvas, const Edges& region) {
  return cardsIn(canvas.game(), canvas.scene(), {{region[0], region[1]}, {region[2], region[3]}});
}

Label labelOf(const TreeCanvas& canvas, Index item, std::optional<CaptionPlace> caption) {
  return {labelView(canvas.game(), canvas.scene(), item).value_or(LabelView()), caption,
          canvas.pointed() != kNone && !canvas.isDim(item)};
}

Edges edgesOf(const Box& box) { return {box.min.x, box.min.y, box.max.x, box.max.y}; }

std::optional<std::string> idOf(const TreeCanvas& canvas, Index item) {
  if (item == kNone) return std::nullopt;
  return canvas.nodeOf(item).definition->id;
}

}  // namespace

Frame frame(TreeCanvas& canvas, double elapsed) {
  ui::Camera& camera = canvas.camera;
  const bool moving = camera.advance(elapsed / 1000);
  return {.zoom = camera.pose().zoom,
          .goal = camera.goal().zoom,
          .moving = moving,
          .visible = edgesOf(camera.visible()),
          .bounds = edgesOf(camera.bounds),
          .revision = canvas.revision(),
          .emphasis = canvas.emphasisRevision(),
          .pointing = canvas.pointed() != kNone};
}

std::optional<Outline> outline(const TreeCanvas& canvas) {
  if (canvas.tree() == nullptr) return std::nullopt;
  const SceneSettings& settings = canvas.scene().settings;
  Outline view{settings.shape, settings.card.y, canvas.scene().pitch().x, canvas.scene().size()};
  const TreeDefinition& definition = canvas.tree()->definition;
  for (const Band& band : definition.bands) view.bands.push_back(edgesOf(canvas.boxOf(band)));
  for (const auto& [image, columns, rows] : definition.backdrops) {
    view.backdrops.push_back({image, edgesOf(canvas.boxOf(columns, rows))});
  }
  return view;
}

Picture tile(const TreeCanvas& canvas, double x, double y, int size, double zoom, double density, std::uint32_t known) {
  return pictureOf(size, size, known,
                   [&](ImDrawList& list, const Box& all) { paintTree(list, canvas, {zoom, density, {x, y}, all}); });
}

Picture overview(const TreeCanvas& canvas, int width, int height, double density, std::uint32_t known) {
  return pictureOf(width, height, known,
                   [&](ImDrawList& list, const Box& all) { paintOverview(list, canvas, all, density); });
}

std::vector<Label> labels(const TreeCanvas& canvas, const std::vector<std::string>& ids, std::optional<Edges> region) {
  std::vector<Index> items = itemsOf(canvas, ids);
  if (region) {
    const std::vector<Index> more = itemsIn(canvas, *region);
    if (more.size() <= kMostLabels) items.insert(items.end(), more.begin(), more.end());
  }
  std::vector<Label> views;
  views.reserve(items.size());
  for (const Index item : items) views.push_back(labelOf(canvas, item, captionOf(canvas.game(), canvas.scene(), item)));
  return views;
}

std::vector<Label> farLabels(const TreeCanvas& canvas, const std::vector<std::string>& ids, Edges region, double zoom) {
  const Scene& scene = canvas.scene();
  std::vector<Label> views;
  std::vector<Index> withArt;
  for (const Index item : itemsOf(canvas, ids)) views.push_back(labelOf(canvas, item, {}));
  for (const Index item : itemsIn(canvas, region)) {
    const Figure& figure = scene.figureOf(item);
    const bool hasArt = !canvas.nodeOf(item).definition->icon.empty() || !figure.kind.frame.empty();
    if (isLandmark(canvas.game(), scene, item, zoom)) {
      views.push_back(labelOf(canvas, item, CaptionPlace{2 / zoom, 2}));
    } else if (hasArt && figure.size.y * zoom >= kLeastForArt) {
      withArt.push_back(item);
    }
  }
  if (withArt.size() > kMostLabels) return views;
  for (const Index item : withArt) views.push_back(labelOf(canvas, item, {}));
  return views;
}

std::vector<ui::Trail> trails(const TreeCanvas& canvas, std::string_view id) {
  const Index item = canvas.itemOf(id);
  return item == kNone ? std::vector<ui::Trail>() : trailsOf(canvas, item);
}

void point(TreeCanvas& canvas, std::string_view id) { canvas.pointAt(canvas.itemOf(id)); }

std::string titles(const TreeCanvas& canvas) { return titleLines(canvas.game(), canvas.scene()); }

std::optional<DetailsView> details(TreeCanvas& canvas, std::string_view id) {
  const Index item = canvas.itemOf(id);
  return item == kNone ? std::nullopt : std::optional(canvas.details(item));
}

std::optional<std::string> pick(const TreeCanvas& canvas, double x, double y, double reach) {
  return idOf(canvas, canvas.itemAt({x, y}, reach));
}

std::optional<std::string> neighbour(const TreeCanvas& canvas, std::string_view id, double x, double y, int step) {
  const Game& game = canvas.game();
  const Scene& scene = canvas.scene();
  const Index from = canvas.itemOf(id);
  if (from == kNone) return idOf(canvas, frontier(game, scene));
  return idOf(canvas, step != 0 ? cardAfter(game, scene, from, step) : cardToward(game, scene, from, {x, y}));
}

void emphasise(TreeCanvas& canvas, ui::Emphasis reason, const std::vector<std::string>& ids) {
  std::vector<Index> nodes;
  nodes.reserve(ids.size());
  for (const std::string& id : ids) nodes.push_back(canvas.game().nodes.find(id));
  canvas.emphasise(reason, nodes);
}

bool reveal(TreeCanvas& canvas, std::string_view id, bool centred, bool glide) {
  const Index item = canvas.itemOf(id);
  if (item != kNone) canvas.reveal(item, centred, glide);
  return item != kNone;
}

void pan(TreeCanvas& canvas, double x, double y) { canvas.camera.panBy({x, y}); }

void zoom(TreeCanvas& canvas, double zoom, double x, double y, bool glide) {
  canvas.camera.moveTo(canvas.camera.zoomed(zoom, {x, y}), glide);
}

void centre(TreeCanvas& canvas, double x, double y) { canvas.camera.moveTo({{x, y}, canvas.camera.goal().zoom}); }

bool press(TreeCanvas& canvas, int pointer, double x, double y, double time, double slop) {
  canvas.gesture.press(canvas.camera, {pointer, {x, y}, time / 1000}, slop);
  return canvas.gesture.isDrag();
}

bool move(TreeCanvas& canvas, int pointer, double x, double y, double time) {
  canvas.gesture.move(canvas.camera, {pointer, {x, y}, time / 1000});
  return canvas.gesture.isDrag();
}

bool release(TreeCanvas& canvas, int pointer, double x, double y, double time) {
  canvas.gesture.release(canvas.camera, {pointer, {x, y}, time / 1000});
  return canvas.gesture.isDrag();
}

void cancel(TreeCanvas& canvas) { canvas.gesture.cancel(); }

std::string Door::call(const std::string& command, double width, double height) {
  size_ = {width, height};
  return writeJson(answer(*this, command));
}

Error Door::part(TreeCanvas*& canvas) {
  canvas_.update(size_);
  canvas = &canvas_;
  return {};
}

Error Door::part(Door*& door) {
  door = this;
  return {};
}

void Door::setSettings(const ui::TreeOptions& options, const ui::TreeStyle& style, bool still) {
  canvas_.options = options;
  canvas_.style = style;
  canvas_.camera.still = still;
}

std::optional<std::vector<std::string>> Door::shopIds() const {
  const Index tree = canvas_.game().trees.find(tree_);
  return tree == kNone ? std::nullopt : std::optional(logros::shopIds(canvas_.game(), tree));
}

std::vector<ShopRow> Door::shopRows(const std::vector<std::string>& ids, std::optional<double> count) const {
  const Game& game = canvas_.game();
  std::vector<ShopRow> rows;
  for (const std::string& id : ids) {
    const Index node = game.nodes.find(id);
    if (node != kNone && game.nodes[node].state != State::Hidden) rows.push_back(shopRow(game, node, count));
  }
  return rows;
}

}  // namespace logros::canvas

EMSCRIPTEN_BINDINGS(tree_canvas) {
  using logros::canvas::Door;
  emscripten::class_<Door>("TreeCanvas")
      .constructor<logros::Engine&, const std::string&>()
      .function("call", &Door::call);
}
