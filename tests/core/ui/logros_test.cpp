#include "ui/logros.h"

#include <gtest/gtest.h>

namespace logros {
namespace {

const std::string kGame = R"({"id":"g","cards":[{"id":"c","tiers":{"bronze":1}}]})";

TEST(CppGame, ProgressIsNewsOnceAndComesBackFromTheSaveWithNoEvent) {
  Game game;
  ASSERT_EQ(load(game, kGame), "");
  submit(game, "c", 5);
  const News news = takeNews(game);
  EXPECT_TRUE(news.unsaved);
  EXPECT_STREQ(news.events.back().type, "tier");
  EXPECT_FALSE(takeNews(game).unsaved);

  Game again;
  ASSERT_EQ(load(again, kGame, exportSave(game)), "");
  EXPECT_EQ(again.cards[0].earned, 1U);
  EXPECT_TRUE(takeNews(again).events.empty());
}

TEST(CppGame, ASaveIsImportedIntoARunningGameAndWhatItReplacedComesBack) {
  Game game;
  ASSERT_EQ(load(game, kGame), "");
  const std::string before = exportSave(game);
  submit(game, "c", 5);
  const std::string played = exportSave(game);

  const Outcome checked = checkImport(game, before);
  EXPECT_EQ(checkMigrated(checked.value["progress"]).error, "");
  EXPECT_EQ(importProgress(game, checked.value["progress"]).error, "");
  EXPECT_EQ(exportSave(game), before);
  const std::string replaced = exportReplaced(game);
  EXPECT_EQ(replaced, played);
  EXPECT_EQ(toJson(game, refund(game, kNone))["refused"].string(), "locked");
}

TEST(CppGame, TheTreeIsThemedByTheNumberOfALook) {
  ui::TreeStyle style;
  style.cards[static_cast<int>(ui::Look::Locked)].fill = 7;
  EXPECT_EQ(style.cards[Look::Locked].fill, 7U);
  for (ui::Ink& ink : style.links) ink.width = 9;
  EXPECT_EQ(style.links[3].width, 9);
  const ui::TreeOptions options{.direction = layout::Direction::Vertical};
  EXPECT_EQ(options.direction, Direction::Vertical);
}

TEST(CppGame, ADamagedSaveIsAnError) {
  Game game;
  EXPECT_NE(load(game, kGame, "{"), "");
}

}  // namespace
}  // namespace logros
