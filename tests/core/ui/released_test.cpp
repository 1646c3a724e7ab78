// A C++ game written against release 0a0f388. It is never edited: if it fails to compile or to pass, that is a break.
#include <gtest/gtest.h>
#include <imgui.h>

#include <string>
#include <vector>

#include "ui/logros.h"

namespace {

constexpr const char* kDefinition = R"({
  "id": "mine",
  "stats": [{ "id": "ore", "start": 10 }, { "id": "gems", "kind": "set" }],
  "cards": [{ "id": "depth", "tiers": { "bronze": 3, "silver": 20, "gold": 60 } }],
  "journal": { "pages": [{ "id": "gems", "title": "Gems", "stat": "gems", "total": 2 }] },
  "trees": [{ "id": "tools", "nodes": [
    { "id": "pick", "cost": { "ore": 3 }, "column": 0, "row": 0 },
    { "id": "drill", "cost": { "ore": 4 }, "requires": "pick", "excludes": "powder", "column": 1, "row": 0 },
    { "id": "powder", "requires": "pick", "column": 1, "row": 1 },
    { "id": "cart", "cost": { "ore": 30 }, "permanent": true, "column": 0, "row": 1 },
    { "id": "lamp", "when": { "stat": "gems", "atLeast": 9 }, "column": 0, "row": 2 }
  ] }]
})";

/// As that release's `exportSave` wrote it.
constexpr const char* kSave =
    R"({"format":1,"game":"mine","version":1,"progress":{"player":{},"counters":{"ore":7},)"
    R"("sets":{"gems":["ruby"]},"scores":{"depth":25},"tiers":{"depth":["bronze","silver"]},"ranks":{"pick":1},)"
    R"("paid":{"pick":[{"ore":3}]},"research":{},"finished":{},"data":{}}})";

class Released : public ::testing::Test {
 protected:
  void SetUp() override {
    const std::string error = logros::load(game, kDefinition);
    ASSERT_EQ(error, "");
    logros::takeNews(game);
  }

  logros::Index node(const char* id) { return game.nodes.find(id); }

  /// Of one type only, as later releases may raise others in between.
  static std::vector<logros::Event> eventsOf(const logros::News& news, const std::string& type) {
    std::vector<logros::Event> events;
    for (const logros::Event& event : news.events) {
      if (type == event.type) events.push_back(event);
    }
    return events;
  }

  logros::Game game;
};

TEST_F(Released, CountersAreAddedToSetAndSpent) {
  const logros::Outcome added = logros::count(game, "ore", logros::Counting::Add, 5);
  EXPECT_TRUE(added.error.empty());
  EXPECT_EQ(added.value.number(), 15);
  const logros::News news = logros::takeNews(game);
  EXPECT_TRUE(news.unsaved);
  const auto events = eventsOf(news, "stat");
  ASSERT_EQ(events.size(), 1U);
  EXPECT_STREQ(events[0].type, "stat");
  EXPECT_EQ(events[0].id, "ore");
  EXPECT_EQ(events[0].value, 15);
  EXPECT_EQ(events[0].previous, 10);
  EXPECT_FALSE(logros::takeNews(game).unsaved);

  EXPECT_EQ(logros::count(game, "ore", logros::Counting::Set, 4).value.number(), 4);
  EXPECT_TRUE(logros::count(game, "ore", logros::Counting::Spend, 3).value.isTrue());
  EXPECT_FALSE(logros::count(game, "ore", logros::Counting::Spend, 3).value.isTrue());
  EXPECT_EQ(logros::statValue(game, "ore"), 1);
  EXPECT_EQ(logros::statValue(game, "none"), 0);
  EXPECT_FALSE(logros::count(game, "none", logros::Counting::Add, 1).error.empty());
}

TEST_F(Released, ASetCollectsItemsAndCompletesItsPage) {
  EXPECT_TRUE(logros::collect(game, "gems", "ruby").value.isTrue());
  EXPECT_FALSE(logros::collect(game, "gems", "ruby").value.isTrue());
  logros::collect(game, "gems", "opal");
  const logros::News news = logros::takeNews(game);
  EXPECT_EQ(eventsOf(news, "stat").at(0).detail["item"].string(), "ruby");
  EXPECT_EQ(eventsOf(news, "page").at(0).id, "gems");
  EXPECT_EQ(eventsOf(news, "page").at(0).detail["title"].string(), "Gems");

  EXPECT_TRUE(logros::collect(game, "gems", "ruby", false).value.isTrue());
  EXPECT_FALSE(logros::hasItem(game, "gems", "ruby"));
  EXPECT_TRUE(logros::hasItem(game, "gems", "opal"));
  EXPECT_EQ(logros::statView(game, "gems")["value"].number(), 1);
}

TEST_F(Released, AScoreSetsARecordAndEarnsTiers) {
  const logros::Outcome outcome = logros::submit(game, "depth", 25);
  EXPECT_EQ(outcome.error, "");
  EXPECT_TRUE(outcome.value["record"].isTrue());
  EXPECT_EQ(outcome.value["tier"].string(), "silver");
  EXPECT_EQ(outcome.value["earned"].size(), 2U);
  EXPECT_EQ(outcome.value["earned"].at(0).string(), "bronze");

  const logros::News news = logros::takeNews(game);
  const logros::Event record = eventsOf(news, "record").at(0);
  EXPECT_EQ(record.id, "depth");
  EXPECT_EQ(record.detail["score"].number(), 25);
  EXPECT_TRUE(record.detail["previous"].isNull());
  const logros::Event tier = eventsOf(news, "tier").at(1);
  EXPECT_EQ(tier.detail["tier"].string(), "silver");
  EXPECT_EQ(tier.detail["score"].number(), 25);
}

TEST_F(Released, NodesAreBoughtOrGranted) {
  EXPECT_TRUE(logros::buy(game, node("pick")));
  const logros::News news = logros::takeNews(game);
  const logros::Event unlocked = eventsOf(news, "unlock").at(0);
  EXPECT_EQ(unlocked.id, "pick");
  EXPECT_EQ(unlocked.detail["tree"].string(), "tools");
  EXPECT_EQ(unlocked.detail["rank"].number(), 1);
  const logros::Event state = eventsOf(news, "state").at(0);
  EXPECT_EQ(state.id, "pick");
  EXPECT_EQ(state.detail["state"].string(), "unlocked");
  EXPECT_EQ(state.detail["previous"].string(), "available");

  EXPECT_FALSE(logros::buy(game, node("cart")));
  EXPECT_FALSE(logros::buy(game, logros::kNone));
  EXPECT_TRUE(logros::unlock(game, node("cart")));
  EXPECT_EQ(logros::statValue(game, "ore"), 7);
  EXPECT_EQ(static_cast<int>(game.trees[game.trees.find("tools")].ranks), 2);
  EXPECT_EQ(logros::unlockedIds(game, game.trees.find("tools")), (std::vector<std::string>{"pick", "cart"}));
}

TEST_F(Released, WhyNotGivesAReasonWithItsDetails) {
  EXPECT_TRUE(logros::whyNot(game, node("pick")).isNull());
  EXPECT_EQ(logros::whyNot(game, node("none"))["reason"].string(), "unknown");
  const logros::Json locked = logros::whyNot(game, node("drill"));
  EXPECT_EQ(locked["reason"].string(), "locked");
  EXPECT_TRUE(locked["missing"].contains("pick"));
  const logros::Json price = logros::whyNot(game, node("cart"));
  EXPECT_EQ(price["reason"].string(), "price");
  EXPECT_EQ(price["short"]["ore"].number(), 20);
  const logros::Json condition = logros::whyNot(game, node("lamp"));
  EXPECT_EQ(condition["reason"].string(), "condition");
  EXPECT_EQ(condition["unmet"].at(0)["amount"].number(), 9);

  logros::buy(game, node("pick"));
  logros::buy(game, node("drill"));
  EXPECT_EQ(logros::whyNot(game, node("pick"))["reason"].string(), "maxed");
  const logros::Json blocked = logros::whyNot(game, node("powder"));
  EXPECT_EQ(blocked["reason"].string(), "blocked");
  EXPECT_EQ(blocked["by"].string(), "drill");
}

TEST_F(Released, ARefundIsPreviewedAndThenRepaid) {
  logros::buy(game, node("pick"));
  logros::buy(game, node("drill"));
  logros::unlock(game, node("cart"));
  EXPECT_STREQ(logros::previewRefund(game, node("cart")).refused, "permanent");
  EXPECT_STREQ(logros::refund(game, node("lamp")).refused, "locked");

  const logros::Refund preview = logros::previewRefund(game, node("pick"));
  EXPECT_EQ(preview.refused, nullptr);
  EXPECT_EQ(preview.removed, (std::vector<logros::Index>{node("pick"), node("drill")}));
  EXPECT_EQ(game.nodes.id(preview.removed.at(1)), "drill");
  EXPECT_EQ(preview.repaid["ore"].number(), 7);
  EXPECT_EQ(logros::statValue(game, "ore"), 3);

  const logros::Refund done = logros::refund(game, node("pick"));
  ASSERT_EQ(done.repaid.size(), 1U);
  for (const logros::Json& part : done.repaid) {
    EXPECT_EQ(part.key(), "ore");
    EXPECT_EQ(part.number(), 7);
  }
  EXPECT_EQ(logros::statValue(game, "ore"), 10);
  const logros::Event event = eventsOf(logros::takeNews(game), "refund").at(0);
  EXPECT_EQ(event.id, "pick");
  EXPECT_EQ(event.detail["tree"].string(), "tools");
  EXPECT_EQ(event.detail["rank"].number(-1), 0);
  EXPECT_EQ(event.detail["removed"].at(1).string(), "drill");
  EXPECT_EQ(event.detail["repaid"]["ore"].number(), 7);
}

TEST_F(Released, ItsSaveOpensAndSoDoesTheNextOne) {
  logros::Game first;
  ASSERT_EQ(logros::load(first, kDefinition, kSave), "");
  const std::string save = logros::exportSave(first);
  logros::Game second;
  ASSERT_EQ(logros::load(second, kDefinition, save), "");
  EXPECT_EQ(logros::statValue(second, "ore"), 7);
  EXPECT_TRUE(logros::hasItem(second, "gems", "ruby"));
  EXPECT_FALSE(logros::submit(second, "depth", 25).value["record"].isTrue());
  EXPECT_EQ(logros::refund(second, second.nodes.find("pick")).repaid["ore"].number(), 3);

  logros::Game damaged;
  EXPECT_FALSE(logros::load(damaged, kDefinition, "{").empty());
}

/// A Dear ImGui context with no window or renderer, whose mouse the test moves.
class ReleasedWidgets : public Released {
 protected:
  ReleasedWidgets() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {800, 600};
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  }
  ~ReleasedWidgets() override { ImGui::DestroyContext(); }

  /// Gives the number of vertices drawn.
  template <class Draw>
  static int frame(const Draw& draw) {
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("Game", nullptr, ImGuiWindowFlags_NoDecoration);
    draw();
    ImGui::End();
    ImGui::Render();
    return ImGui::GetDrawData()->TotalVtxCount;
  }

  template <class Draw>
  static void click(ImVec2 at, const Draw& draw) {
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
    for (const bool down : {false, false, true, false}) {
      ImGui::GetIO().AddMouseButtonEvent(0, down);
      frame(draw);
    }
  }
};

TEST_F(ReleasedWidgets, TheCardsGiveTheOneThatWasClicked) {
  std::string clicked;
  frame([&] { clicked = logros::ui::cardsWidget(game); });
  EXPECT_EQ(clicked, "");
  click({40, 30}, [&] { clicked = logros::ui::cardsWidget(game, "depth"); });
  EXPECT_EQ(clicked, "depth");
}

TEST_F(ReleasedWidgets, TheJournalDrawsItsPagesAndThoseOfMods) {
  logros::Json page;
  page.add("title", "Camera").add("done", 1).add("total", 2);
  logros::Json mods = logros::Json::array();
  mods.push(logros::Json().add("id", "camera").add("page", page));
  frame([] {});
  const int empty = frame([] {});
  const int own = frame([&] { logros::ui::journalWidget(game); });
  EXPECT_GT(own, empty);
  EXPECT_GT(frame([&] { logros::ui::journalWidget(game, mods); }), own);
}

TEST_F(ReleasedWidgets, TheTreeGivesTheNodeThatWasClickedAndBuysNothing) {
  logros::ui::TreeCanvas tools(game, "tools");
  frame([&] { EXPECT_EQ(logros::ui::treeWidget(tools).clicked, logros::kNone); });

  // The tree is two columns by three rows, and opens in the middle of the widget.
  logros::ui::TreeInput input;
  click({108, 68}, [&] { input = logros::ui::treeWidget(tools, {400, 320}); });
  EXPECT_EQ(input.hovered, node("pick"));
  EXPECT_EQ(input.clicked, node("pick"));
  EXPECT_EQ(logros::statValue(game, "ore"), 10);
  EXPECT_TRUE(logros::buy(game, input.clicked));
}

}  // namespace
