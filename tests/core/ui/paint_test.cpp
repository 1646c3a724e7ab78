#include "ui/tree/paint.h"

#include "core/logros.h"
#include "support/support.h"
#include "ui/draw/sketch.h"
#include "ui/tree/widget.h"

namespace logros::testing {
namespace {

using ui::TreeCanvas;

/// Each node needs the one to its left.
std::string gridOf(int side) {
  Json nodes;
  for (int at = 0; at < side * side; ++at) {
    Json node;
    node.add("id", std::to_string(at)).add("column", at / side).add("row", at % side);
    if (at >= side) node.add("requires", std::to_string(at - side));
    nodes.push(std::move(node));
  }
  return writeJson(Json().add("id", "game").add("trees", Json().push(Json().add("id", "tree").add("nodes", nodes))));
}

struct Picture {
  int vertices;
  std::uint32_t fingerprint;
};

Picture tileOf(TreeCanvas& canvas, Point origin, double zoom = 1) {
  ui::Sketch sketch;
  canvas.update({800, 600});
  ui::paintTree(sketch.begin({400, 400}), canvas, {zoom, 1, origin, {{}, {400, 400}}});
  return {sketch.list().VtxBuffer.Size, sketch.fingerprint()};
}

TEST(Paint, ATileIsTheSameHoweverLargeTheTreeIs) {
  Game small;
  Game large;
  play(small, gridOf(10));
  play(large, gridOf(60));
  TreeCanvas one(small, "tree");
  TreeCanvas other(large, "tree");
  EXPECT_GT(tileOf(one, {400, 400}).vertices, 0);
  EXPECT_EQ(tileOf(one, {400, 400}).vertices, tileOf(other, {400, 400}).vertices);
}

TEST(Paint, AnUnlockChangesOnlyTheTilesThatShowIt) {
  Game game;
  play(game, gridOf(10));
  TreeCanvas canvas(game, "tree");
  const Picture near = tileOf(canvas, {0, 0});
  const Picture far = tileOf(canvas, {800, 400});
  nodes::unlock(game, "0");
  EXPECT_NE(tileOf(canvas, {0, 0}).fingerprint, near.fingerprint);
  EXPECT_EQ(tileOf(canvas, {800, 400}).fingerprint, far.fingerprint);
}

TEST(Paint, FarOutANodeAndItsLinkTakeAFewQuads) {
  Game game;
  play(game, gridOf(40));
  TreeCanvas canvas(game, "tree");
  const int vertices = tileOf(canvas, {-10, -10}, 0.04).vertices;
  EXPECT_GE(vertices, 40 * 40 * 4);
  EXPECT_LE(vertices, 40 * 40 * 12);
}

TEST(Paint, AHiddenNodeAndItsLinkLeaveNoInkEvenWhenEmphasised) {
  Game game;
  play(game, R"({"id": "game", "trees": [{"id": "tree", "nodes": [
    {"id": "root", "column": 0, "row": 0}, {"id": "secret", "column": 2, "row": 0, "requires": "root", "secret": true}
  ]}]})");
  TreeCanvas canvas(game, "tree");
  canvas.emphasise(ui::Emphasis::Path, {game.nodes.find("secret")});
  EXPECT_EQ(tileOf(canvas, {150, -200}).vertices, 0);
  nodes::unlock(game, "root");
  EXPECT_GT(tileOf(canvas, {150, -200}).vertices, 0);
}

TEST(Canvas, AResizeKeepsTheOpeningNodeOrTheFitUntilTheCameraIsMoved) {
  Game game;
  play(game, gridOf(20));
  TreeCanvas canvas(game, "tree");
  canvas.update({800, 600});
  for (int column = 0; column < 10; ++column) nodes::unlock(game, std::to_string(column * 20));
  canvas.update({700, 600});
  EXPECT_EQ(canvas.camera.visible().min.x, canvas.camera.bounds.min.x);

  canvas.fit(false);
  canvas.update({400, 600});
  EXPECT_DOUBLE_EQ(canvas.camera.pose().zoom, 0.1);
  canvas.camera.panBy({5, 0});
  canvas.update({300, 600});
  EXPECT_DOUBLE_EQ(canvas.camera.pose().zoom, 0.1);
}

TEST(Widget, InAGamesOwnFrameAClickGivesItsNodeAndADragPans) {
  Game game;
  play(game, gridOf(10));
  TreeCanvas canvas(game, "tree");
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {800, 600};
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  const auto frame = [&](ImVec2 mouse, bool down) {
    io.AddMousePosEvent(mouse.x, mouse.y);
    io.AddMouseButtonEvent(0, down);
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("Game", nullptr, ImGuiWindowFlags_NoDecoration);
    const ui::TreeInput input = ui::treeWidget(canvas);
    ImGui::End();
    ImGui::Render();
    return input;
  };

  const ImVec2 onFirstCard{108, 52};
  frame(onFirstCard, false);
  EXPECT_EQ(frame(onFirstCard, false).hovered, game.nodes.find("0"));
  frame(onFirstCard, true);
  EXPECT_EQ(frame(onFirstCard, false).clicked, game.nodes.find("0"));

  const double before = canvas.camera.pose().centre.x;
  frame(onFirstCard, true);
  frame({68, 52}, true);
  EXPECT_EQ(canvas.camera.pose().centre.x, before + 40);
  EXPECT_EQ(frame({68, 52}, false).clicked, kNone);
  ImGui::DestroyContext();
}

}  // namespace
}  // namespace logros::testing
