// Achievements as a C++ game has them: `advance` is the clock, and the widget runs with no renderer.
#include <gtest/gtest.h>
#include <imgui.h>

#include "ui/widgets.h"

namespace logros {
namespace {

constexpr double kNoon = 20'000.5 * kDay;
const std::string kGame = R"({"id":"g","stats":[{"id":"gems"},{"id":"days"}],
  "scopes":[{"id":"daily","every":"day","timeZone":"UTC","streak":"days"}],
  "achievements":[{"id":"visit","title":"%s%n##","scope":"daily","when":{"all":[]},"reward":{"gems":1},"claim":true},
    {"id":"rich","when":{"all":[{"stat":"gems","atLeast":2},{"not":{"achievement":"odd"}}]},"points":5},
    {"id":"odd","secret":true}]})";

TEST(CppAchievements, AdvanceStartsEachDayAndDatesWhatIsEarned) {
  Game game;
  ASSERT_EQ(load(game, kGame), "");
  EXPECT_EQ(achievements::summary(game).unclaimed.size(), 0U);
  advance(game, kNoon);
  EXPECT_TRUE(achievements::claim(game, "visit").value);

  Game next;
  ASSERT_EQ(load(next, kGame, exportSave(game)), "");
  advance(next, kNoon + kDay);
  advance(next, kNoon + 2 * kDay);
  EXPECT_EQ(stats::get(next, "days"), 3);
  EXPECT_EQ(achievements::get(next, "rich").value_or(AchievementView()).earnedAt, kNoon + 2 * kDay);
}

TEST(CppAchievements, TheWidgetGivesTheOneWhoseClaimWasPressed) {
  Game game;
  ASSERT_EQ(load(game, kGame), "");
  advance(game, kNoon);
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {320, 600};
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  // Down the right edge, where the buttons are.
  std::vector<std::string> pressed;
  for (int frame = 0; frame < 120; ++frame) {
    const int step = frame / 3;
    io.AddMousePosEvent(285, static_cast<float>(step) * 10);
    io.AddMouseButtonEvent(0, frame % 3 == 1);
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("game", nullptr, ImGuiWindowFlags_NoDecoration);
    if (const std::string id = ui::achievementsWidget(game); achievements::claim(game, id).value) pressed.push_back(id);
    ImGui::End();
    ImGui::Render();
  }
  ImGui::DestroyContext();
  EXPECT_EQ(pressed, std::vector<std::string>{"visit"});
}

}  // namespace
}  // namespace logros
