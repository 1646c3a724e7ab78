#include "tree-canvas.h"

#include <emscripten/bind.h>

#include "core/base/json_text.h"
#include "core/views/scene/finding.h"
#include "ui/draw/sketch.h"
#include "ui/tree/paint.h"

namespace logros::canvas {
namespace {

/// With more cards than this in a region, none gets a label: the page's DOM stays bounded.
constexpr std::size_t kMostLabels = 1000;

/// One for all canvases: a drawing is used before the next is made.
ui::Sketch& sketch() {
  static auto* const shared = new ui::Sketch();
  return *shared;
}

ImDrawList& beginDrawing(Point size) {
  return sketch().begin({static_cast<float>(size.x), static_cast<float>(size.y)});
}

Drawing endDrawing() { return describeDrawing(sketch().list(), sketch().fingerprint()); }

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
          .emphasis = canvas.emphasisRevision()};
}

std::optional<Outline> outline(const TreeCanvas& canvas) {
  if (canvas.tree() == nullptr) return std::nullopt;
  const SceneSettings& settings = canvas.scene().settings;
  Outline view{settings.round, settings.card.x, settings.card.y, settings.pitch.x, canvas.scene().size(), {}};
  for (const Band& band : canvas.tree()->definition.bands) view.bands.push_back(edgesOf(canvas.boxOf(band)));
  return view;
}

Drawing tile(const TreeCanvas& canvas, double x, double y, double size, double zoom, double density) {
  paintTree(beginDrawing({size, size}), canvas, {zoom, density, {x, y}, {{}, {size, size}}});
  return endDrawing();
}

Drawing overview(const TreeCanvas& canvas, double width, double height, double density) {
  paintOverview(beginDrawing({width, height}), canvas, {{}, {width, height}}, density);
  return endDrawing();
}

std::vector<LabelView> labels(const TreeCanvas& canvas, const std::vector<std::string>& ids,
                              std::optional<Edges> region) {
  std::vector<LabelView> views;
  const auto add = [&](Index item) {
    if (item == kNone) return;
    if (std::optional<LabelView> view = labelView(canvas.game(), canvas.scene(), item))
      views.push_back(std::move(*view));
  };
  for (const std::string& id : ids) add(canvas.itemOf(id));
  if (!region) return views;
  const auto [left, top, right, bottom] = *region;
  const std::vector<Index> cards = cardsIn(canvas.game(), canvas.scene(), {{left, top}, {right, bottom}});
  if (cards.size() > kMostLabels) return views;
  for (const Index item : cards) add(item);
  return views;
}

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
