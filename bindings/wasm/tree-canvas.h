// The commands of a tree's canvas. None changes the game. Scene pixels are those of zoom 1; view pixels start at the
// view's corner. Times are in milliseconds.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/contract/command.h"
#include "core/engine/engine.h"
#include "core/views/scene/captions.h"
#include "core/views/scene/label_view.h"
#include "core/views/shop_view.h"
#include "ui/tree/trails.h"

namespace logros::canvas {

using ui::TreeCanvas;
/// Left, top, right and bottom.
using Edges = std::array<double, 4>;

struct Frame {
  double zoom = 1;
  double goal = 1;
  bool moving = false;
  Edges visible{};
  Edges bounds{};
  std::uint32_t revision = 0;
  std::uint32_t emphasis = 0;
  bool pointing = false;

  static constexpr const char* kName = "Frame";
  static constexpr void fields(auto& field) {
    field("zoom", &Frame::zoom);
    field("goal", &Frame::goal, "The zoom at which a glide will end.");
    field("moving", &Frame::moving);
    field("visible", &Frame::visible);
    field("bounds", &Frame::bounds);
    field("revision", &Frame::revision);
    field("emphasis", &Frame::emphasis);
    field("pointing", &Frame::pointing, "All but what is lit is dimmed.");
  }
};

struct BackdropView {
  std::string image;
  Edges box{};

  static constexpr void fields(auto& field) {
    field("image", &BackdropView::image);
    field("box", &BackdropView::box);
  }
};

struct Outline {
  Shape shape = Shape::Card;
  double height = 0;
  double pitch = 0;
  Index count = 0;
  std::vector<Edges> bands;
  std::vector<BackdropView> backdrops;

  static constexpr const char* kName = "Outline";
  static constexpr void fields(auto& field) {
    field("shape", &Outline::shape, "Of a node with no kind.");
    field("height", &Outline::height);
    field("pitch", &Outline::pitch);
    field("count", &Outline::count);
    field("bands", &Outline::bands);
    field("backdrops", &Outline::backdrops);
  }
};

struct Picture {
  std::uint32_t fingerprint = 0;
  std::uintptr_t pixels = 0;

  static constexpr const char* kName = "Picture";
  static constexpr void fields(auto& field) {
    field("fingerprint", &Picture::fingerprint, "The same for the same picture, and 0 for an empty one.");
    field("pixels", &Picture::pixels,
          "Their address, until the next picture. 0 if it is empty, or is the `known` one.");
  }
};

struct Label : LabelView {
  std::optional<CaptionPlace> caption;
  bool lit = false;

  static constexpr const char* kName = "Label";
  static constexpr void fields(auto& field) {
    LabelView::fields(field);
    field("caption", &Label::caption, "Where its title goes, if that is outside it.");
    field("lit", &Label::lit, "Others are dimmed, and it is not.");
  }
};

Frame frame(TreeCanvas& canvas, double elapsed);
/// Nothing while the game has no such tree.
std::optional<Outline> outline(const TreeCanvas& canvas);
Picture tile(const TreeCanvas& canvas, double x, double y, int size, double zoom, double density, std::uint32_t known);
Picture overview(const TreeCanvas& canvas, int width, int height, double density, std::uint32_t known);
/// Of the ids given, then of the region if there is one.
std::vector<Label> labels(const TreeCanvas& canvas, const std::vector<std::string>& ids, std::optional<Edges> region);
/// The same at a zoom that is too far out for words. Of the region, it gives the landmarks, which alone have a caption,
/// and the nodes whose art can still be made out.
std::vector<Label> farLabels(const TreeCanvas& canvas, const std::vector<std::string>& ids, Edges region, double zoom);
std::vector<ui::Trail> trails(const TreeCanvas& canvas, std::string_view id);
void point(TreeCanvas& canvas, std::string_view id);
std::string titles(const TreeCanvas& canvas);
std::optional<DetailsView> details(TreeCanvas& canvas, std::string_view id);
std::optional<std::string> pick(const TreeCanvas& canvas, double x, double y, double reach);
/// By direction, or with a `step` by the order defined. From a node that is not shown, the frontier.
std::optional<std::string> neighbour(const TreeCanvas& canvas, std::string_view id, double x, double y, int step);
void emphasise(TreeCanvas& canvas, ui::Emphasis reason, const std::vector<std::string>& ids);

bool reveal(TreeCanvas& canvas, std::string_view id, bool centred, bool glide);
void pan(TreeCanvas& canvas, double x, double y);
void zoom(TreeCanvas& canvas, double zoom, double x, double y, bool glide);
void centre(TreeCanvas& canvas, double x, double y);

// These give whether the press has become a drag.
bool press(TreeCanvas& canvas, int pointer, double x, double y, double time, double slop);
bool move(TreeCanvas& canvas, int pointer, double x, double y, double time);
bool release(TreeCanvas& canvas, int pointer, double x, double y, double time);
void cancel(TreeCanvas& canvas);

class Door {
 public:
  Door(Engine& engine, const std::string& tree) : canvas_(engine.game, tree), tree_(tree) {}

  static constexpr void commands(auto& command) {
    command("settings", method<&Door::setSettings>, "options", "style", "still");
    command("frame", frame, "elapsed");
    command("outline", outline);
    command("tile", tile, "x", "y", "size", "zoom", "density", "known");
    command("overview", overview, "width", "height", "density", "known");
    command("labels", labels, "ids", "region");
    command("farLabels", farLabels, "ids", "region", "zoom");
    command("trails", trails, "id");
    command("point", point, "id");
    command("titles", titles);
    command("details", details, "id");
    command("pick", pick, "x", "y", "reach");
    command("neighbour", neighbour, "id", "x", "y", "step");
    command("emphasise", emphasise, "reason", "ids");
    command("reveal", reveal, "id", "centred", "glide");
    command("pan", pan, "x", "y");
    command("zoom", zoom, "zoom", "x", "y", "glide");
    command("fit", method<&TreeCanvas::fit>, "glide");
    command("centre", centre, "x", "y");
    command("press", press, "pointer", "x", "y", "time", "slop");
    command("move", move, "pointer", "x", "y", "time");
    command("release", release, "pointer", "x", "y", "time");
    command("cancel", cancel);
    command("shopIds", method<&Door::shopIds>);
    command("shopRows", method<&Door::shopRows>, "ids", "count");
  }

  std::string call(const std::string& command, double width, double height);

  /// Brings the canvas up to date first.
  Error part(TreeCanvas*& canvas);
  /// Does not, which would lay the tree out with options that are about to change.
  Error part(Door*& door);

  void setSettings(const ui::TreeOptions& options, const ui::TreeStyle& style, bool still);
  /// A shop has no layout. Nothing while the game has no such tree.
  std::optional<std::vector<std::string>> shopIds() const;
  /// With no `count`, each offers as many ranks as can be paid for.
  std::vector<ShopRow> shopRows(const std::vector<std::string>& ids, std::optional<double> count) const;

 private:
  TreeCanvas canvas_;
  std::string tree_;
  Point size_;
};

}  // namespace logros::canvas
