// The tree canvas behind one door, like the engine: [name, arguments…] in, a value out, both as JSON text.
// `web/tree/canvas.ts` has the types. No command changes the game.
#include <emscripten/bind.h>

#include "core/base/json_text.h"
#include "core/base/text.h"
#include "core/engine/engine.h"
#include "core/tree/scene/finding.h"
#include "core/tree/scene/label_view.h"
#include "draw-data.h"
#include "ui/draw/sketch.h"
#include "ui/tree/paint.h"

namespace logros {
namespace {

using ui::TreeCanvas;

/// With more cards than this in a region, none gets a label: the page's DOM stays bounded.
constexpr std::size_t kMostLabels = 1000;

struct Command {
  TreeCanvas& canvas;
  const Json& words;

  const Json& operator[](std::size_t position) const { return words.at(position + 1); }
  double number(std::size_t position) const { return (*this)[position].number(); }
  bool flag(std::size_t position) const { return (*this)[position].isTrue(); }
  Point point(std::size_t position) const { return {number(position), number(position + 1)}; }
  Index item() const { return canvas.itemOf((*this)[0].string()); }
  ui::Gesture::Touch touch() const { return {static_cast<int>(number(0)), point(1), number(3) / 1000}; }
  Json idOf(Index item) const { return item == kNone ? Json() : Json(canvas.nodeOf(item).definition.id); }
};

/// One for all canvases: a drawing is used before the next is made.
ui::Sketch& sketch() {
  static auto* const shared = new ui::Sketch();
  return *shared;
}

Json boxView(const Box& box) { return Json().push(box.min.x).push(box.min.y).push(box.max.x).push(box.max.y); }

Json setOptions(const Command& c) {
  ui::TreeOptions options{.pitch = c.point(3), .card = c.point(5), .padding = c.number(7)};
  if (c[0].isBool()) options.shape = c.flag(0) ? Shape::Round : Shape::Card;
  if (c[1].isBool()) options.direction = c.flag(1) ? layout::Direction::Vertical : layout::Direction::Horizontal;
  if (c[2].isBool()) options.elbows = c.flag(2);
  c.canvas.options = options;
  c.canvas.camera.still = c.flag(8);
  return {};
}

Json setStyle(const Command& c) {
  const Json* given = c[0].begin();
  const auto take = [&](std::span<ui::Ink> inks) {
    for (ui::Ink& ink : inks) {
      const Json& parts = *given++;
      ink = {static_cast<ImU32>(parts.at(0).number()), static_cast<ImU32>(parts.at(1).number()),
             static_cast<float>(parts.at(2).number()), static_cast<float>(parts.at(3).number())};
    }
  };
  ui::TreeStyle& style = c.canvas.style;
  take(style.cards);
  take(style.links);
  take(style.emphases);
  for (ui::Ink* ink : {&style.anyOf, &style.band, &style.mark, &style.shadow}) take({ink, 1});
  style.cardRadius = static_cast<float>(c.number(1));
  style.roundRadius = static_cast<float>(c.number(2));
  return {};
}

Json frame(const Command& c) {
  ui::Camera& camera = c.canvas.camera;
  const bool moving = camera.advance(c.number(0) / 1000);
  Json view;
  view.add("zoom", camera.pose().zoom).add("goal", camera.goal().zoom).add("moving", moving);
  view.add("visible", boxView(camera.visible())).add("bounds", boxView(camera.bounds));
  view.add("revision", c.canvas.revision()).add("emphasis", c.canvas.emphasisRevision());
  return view;
}

Json outline(const Command& c) {
  const Tree* tree = c.canvas.tree();
  if (tree == nullptr) return {};
  const SceneSettings& settings = c.canvas.scene().settings;
  Json bands = Json::array();
  for (const Band& band : tree->definition.bands) bands.push(boxView(c.canvas.boxOf(band)));
  Json view;
  view.add("round", settings.round).add("width", settings.card.x).add("height", settings.card.y);
  view.add("pitch", settings.pitch.x).add("count", c.canvas.scene().size()).add("bands", std::move(bands));
  return view;
}

Json finish() { return describeDrawing(sketch().list()).add("fingerprint", sketch().fingerprint()); }

ImDrawList& begin(Point size) { return sketch().begin({static_cast<float>(size.x), static_cast<float>(size.y)}); }

Json tile(const Command& c) {
  const Point size{c.number(2), c.number(2)};
  paintTree(begin(size), c.canvas, {c.number(3), c.number(4), c.point(0), {{}, size}});
  return finish();
}

Json overview(const Command& c) {
  paintOverview(begin(c.point(0)), c.canvas, {{}, c.point(0)}, c.number(2));
  return finish();
}

/// Of the ids given, then of the region if there is one.
Json labels(const Command& c) {
  std::vector<Index> items;
  for (const Json& id : c[0]) items.push_back(c.canvas.itemOf(id.string()));
  if (c[1].isNumber()) {
    const std::vector<Index> cards = cardsIn(c.canvas.game(), c.canvas.scene(), {c.point(1), c.point(3)});
    if (cards.size() <= kMostLabels) {
      for (const Index item : cards) items.push_back(item);
    }
  }
  Json views = Json::array();
  for (const Index item : items) {
    if (item != kNone) views.push(labelView(c.canvas.game(), c.canvas.scene(), item));
  }
  return views;
}

Json emphasise(const Command& c) {
  std::vector<Index> nodes;
  for (const Json& id : c[1]) nodes.push_back(c.canvas.game().nodes.find(id.string()));
  c.canvas.emphasise(static_cast<ui::Emphasis>(c.number(0)), nodes);
  return {};
}

Json neighbour(const Command& c) {
  const Game& game = c.canvas.game();
  const Scene& scene = c.canvas.scene();
  const Index from = c.item();
  if (from == kNone) return c.idOf(frontier(game, scene));
  const int step = static_cast<int>(c.number(3));
  return c.idOf(step != 0 ? cardAfter(game, scene, from, step) : cardToward(game, scene, from, c.point(1)));
}

Json reveal(const Command& c) {
  const Index item = c.item();
  if (item != kNone) c.canvas.reveal(item, c.flag(1), c.flag(2));
  return item != kNone;
}

class BoundCanvas {
 public:
  BoundCanvas(Engine& engine, const std::string& tree) : canvas_(engine.game, tree) {}

  std::string call(const std::string& command, double width, double height) {
    const Parsed parsed = parseJson(command);
    return writeJson(run({canvas_, parsed.value}, {width, height}));
  }

 private:
  Json run(const Command& c, Point size) {
    const std::string_view name = c.words.at(0).string();
    // Before the update, which would otherwise lay the tree out with options about to change.
    if (name == "options") return setOptions(c);
    if (name == "style") return setStyle(c);
    canvas_.update(size);
    ui::Camera& camera = canvas_.camera;
    if (name == "frame") return frame(c);
    if (name == "outline") return outline(c);
    if (name == "tile") return tile(c);
    if (name == "overview") return overview(c);
    if (name == "labels") return labels(c);
    if (name == "emphasise") return emphasise(c);
    if (name == "neighbour") return neighbour(c);
    if (name == "reveal") return reveal(c);
    if (name == "titles") return titleLines(canvas_.game(), canvas_.scene());
    if (name == "details") return c.item() == kNone ? Json() : canvas_.details(c.item());
    if (name == "pick") return c.idOf(canvas_.itemAt(c.point(0), c.number(2)));

    if (name == "pan") camera.panBy(c.point(0));
    if (name == "zoom") camera.moveTo(camera.zoomed(c.number(0), c.point(1)), c.flag(3));
    if (name == "fit") canvas_.fit(c.flag(0));
    if (name == "centre") camera.moveTo({c.point(0), camera.goal().zoom});
    if (name == "press") canvas_.gesture.press(camera, c.touch(), c.number(4));
    if (name == "move") canvas_.gesture.move(camera, c.touch());
    if (name == "release") canvas_.gesture.release(camera, c.touch());
    if (name == "cancel") canvas_.gesture.cancel();
    return canvas_.gesture.isDrag();
  }

  TreeCanvas canvas_;
};

}  // namespace
}  // namespace logros

EMSCRIPTEN_BINDINGS(tree_canvas) {
  using logros::BoundCanvas;
  emscripten::class_<BoundCanvas>("TreeCanvas")
      .constructor<logros::Engine&, const std::string&>()
      .function("call", &BoundCanvas::call);
}
