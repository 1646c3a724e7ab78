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

TEST(CppGame, ADamagedSaveIsAnError) {
  Game game;
  EXPECT_NE(load(game, kGame, "{"), "");
}

}  // namespace
}  // namespace logros
