#include "ui/inspector/model/workbench.h"

#include <gtest/gtest.h>

#include <random>

#include "core/base/json_text.h"
#include "core/loading/extend.h"
#include "core/logros.h"
#include "core/stats/stats.h"
#include "core/storage/transfer.h"
#include "core/tree/states.h"
#include "ui/inspector/model/board.h"
#include "ui/inspector/model/fields.h"

namespace logros::ui {
namespace {

const std::string kGame = R"({"id":"g","$note":"mine","stats":[{"id":"oil","start":9}],
  "cards":[{"id":"c","tiers":{"bronze":10,"gold":50}}],
  "journal":{"pages":[{"id":"p","stat":"oil","total":9}]},
  "trees":[{"id":"t","nodes":[
    {"id":"a","cost":{"oil":2,"wood":0},"stray":[1,null]},
    {"requires":"a","id":"b","secret":true},
    {"id":"c","requiresAny":["a","b"],"when":{"not":{"any":[{"node":"b"},{"stat":"oil","atLeast":99}]}}}]}]})";

class Editing : public testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(bench.start(kGame), ""); }

  std::string node(const char* id) {
    const Json& root = bench.document().json();
    return writeJson(valueAt(root, pathOf(root, {EntryKind::Node, id})));
  }
  std::string link(LinkKind kind, const char* from, const char* to) {
    return bench.edit([&](Json& root) { addLink(root, {kind, from, to}); });
  }
  std::string rename(EntryKind kind, const char* from, const char* to) {
    return bench.edit([&](Json& root) { renameEntry(root, {kind, from}, to); });
  }
  static std::string playersSave() {
    Game game;
    define(game, {kGame});
    start(game);
    nodes::buy(game, "a");
    return exportSave(game);
  }

  Workbench bench;
};

TEST_F(Editing, ARenameFillsFormerIdsAndChangesEveryMentionInItsOwnSpelling) {
  ASSERT_EQ(rename(EntryKind::Node, "a", "root"), "");
  ASSERT_EQ(rename(EntryKind::Node, "b", "bee"), "");
  EXPECT_EQ(node("bee"), R"({"requires":"root","id":"bee","secret":true,"formerIds":["b"]})");
  EXPECT_EQ(
      node("c"),
      R"({"id":"c","requiresAny":["root","bee"],"when":{"not":{"any":[{"node":"bee"},{"stat":"oil","atLeast":99}]}}})");
  EXPECT_TRUE(bench.problems().size() == 2) << "only the stray key and the undeclared wood";
}

TEST_F(Editing, ProgressFollowsARenameAndItsUndoing) {
  bench.follow(playersSave());
  rename(EntryKind::Node, "a", "root");
  EXPECT_EQ(stateOf(bench.game(), "root"), State::Unlocked);
  bench.undo();
  EXPECT_EQ(stateOf(bench.game(), "a"), State::Unlocked);
}

TEST_F(Editing, RenamingAStatChangesPricesPagesAndConditions) {
  ASSERT_EQ(rename(EntryKind::Stat, "oil", "fuel"), "");
  const std::string& text = bench.document().text();
  EXPECT_EQ(text.find("oil"), text.rfind("oil"));
  EXPECT_NE(text.find(R"("formerIds":["oil"])"), std::string::npos);
  EXPECT_NE(text.find(R"("cost":{"fuel":2,"wood":0})"), std::string::npos);
}

TEST_F(Editing, ARenameReachesFormulasEffectsAndScopes) {
  ASSERT_EQ(bench.open(R"x({"id":"g",
    "stats":[{"id":"ore","perSecond":"=rate"},{"id":"all","total":"ore"},{"id":"rate","kind":"value","base":"=more"},
             {"id":"more"}],
    "scopes":[{"id":"r","when":{"stat":"all","atLeast":"=2 * ore"},"reward":{"ore":"=score('c')"}}],
    "cards":[{"id":"c","tiers":{"gold":{"at":1,"effects":{"rate":{"add":"=ranks('t')"}}}}}],
    "trees":[{"id":"t","nodes":[{"id":"a","cost":{"ore":"=ore+ore"},"keptWhen":{"node":"a"},
      "description":["ore <value=stat('ore') + ore>",{"en":"<value=rank( 'a' )>"}],
      "effects":{"rate":{"times":"=rank('a') + rank"}}}]}]})x"),
            "");
  ASSERT_EQ(rename(EntryKind::Stat, "ore", "iron ore"), "");
  ASSERT_EQ(rename(EntryKind::Stat, "rate", "pace"), "");
  ASSERT_EQ(rename(EntryKind::Node, "a", "it's"), "");
  ASSERT_EQ(rename(EntryKind::Card, "c", "cup"), "");
  ASSERT_EQ(rename(EntryKind::Tree, "t", "shop"), "");
  EXPECT_EQ(bench.problems().size(), 0U) << bench.document().text();
  EXPECT_EQ(node("it's"),
            R"x({"id":"it's","cost":{"iron ore":"=stat('iron ore')+stat('iron ore')"},"keptWhen":{"node":"it's"},)x"
            R"x("description":["ore <value=stat('iron ore') + stat('iron ore')>",{"en":"<value=rank( \"it's\" )>"}],)x"
            R"x("effects":{"pace":{"times":"=rank(\"it's\") + rank"}},"formerIds":["a"]})x");
}

TEST_F(Editing, AnEditThatWouldNotLoadIsRefusedAndLeavesNoHistory) {
  EXPECT_NE(link(LinkKind::Requires, "b", "a").find("wait for each other"), std::string::npos);
  EXPECT_NE(rename(EntryKind::Node, "a", "b").find("already"), std::string::npos);
  EXPECT_NE(rename(EntryKind::Node, "a", " "), "");
  EXPECT_TRUE(bench.open("{\n\"id\": 5}").starts_with("line 2"));
  EXPECT_FALSE(bench.isEdited());
  EXPECT_FALSE(bench.document().canUndo());
}

TEST_F(Editing, ANewLinkReplacesTheOldOneBetweenTheSameNodes) {
  ASSERT_EQ(link(LinkKind::Excludes, "a", "b"), "");
  EXPECT_EQ(node("b"), R"({"id":"b","secret":true,"excludes":["a"]})");
  ASSERT_EQ(link(LinkKind::Requires, "b", "a"), "");
  EXPECT_EQ(node("b"), R"({"id":"b","secret":true})");
}

TEST_F(Editing, ADeletedNodeLeavesTheListsOfOthersAndItsConditionsBecomeProblems) {
  bench.edit([](Json& root) { removeEntry(root, {EntryKind::Node, "b"}); });
  EXPECT_TRUE(node("c").starts_with(R"({"id":"c","requiresAny":["a"],)"));
  const Problem& problem = bench.problems().back();
  EXPECT_STREQ(problem.code, "unknown-id");
  EXPECT_EQ(entryAt(bench.document().json(), problem.path).kind, EntryKind::Node);
  EXPECT_EQ(entryAt(bench.document().json(), problem.path).id, "c");
}

TEST_F(Editing, AMovedNodeSnapsToHalfCellsAndTheOthersStayWhereTheyWere) {
  const Board before = boardOf(bench.game(), "t", {});
  bench.edit([&](Json& root) {
    pinNodes(root, bench.game(), "t");
    moveNode(root, "a", {3.3, 1.8});
  });
  const Board after = boardOf(bench.game(), "t", {});
  EXPECT_EQ(Board::centreOf(after.cards[0].cell), Board::centreOf({3.5, 2}));
  EXPECT_EQ(Board::centreOf(after.cards[2].cell), Board::centreOf(before.cards[2].cell));
  EXPECT_EQ(Board::centreOf(after.last), Board::centreOf({5, 3}));
  bench.edit([](Json& root) { unpinNodes(root, "t"); });
  EXPECT_FALSE(bench.isEdited());
}

TEST_F(Editing, AFreshIdIsNoneThatASaveCouldHold) {
  rename(EntryKind::Node, "a", "root");
  EXPECT_EQ(freshId(bench.document().json(), EntryKind::Node, "A"), "a_2");
  EXPECT_EQ(freshId(bench.document().json(), EntryKind::Node, " Fog, bell! "), "fog_bell");
  EXPECT_EQ(freshId(bench.document().json(), EntryKind::Node, "字母"), "字母");
}

TEST_F(Editing, APageThatIsGivenATreeStopsCountingItsStat) {
  ASSERT_EQ(bench.edit([](Json& root) { setField(root, {"journal", "pages", 0, "tree"}, "t"); }), "");
  EXPECT_EQ(writeJson(bench.document().json()["journal"]), R"({"pages":[{"id":"p","total":9,"tree":"t"}]})");
}

TEST_F(Editing, UndoAndRedoRetraceAnyRunOfEdits) {
  std::mt19937 random(7);
  std::vector<std::string> history{bench.document().text()};
  for (int step = 0; step < 150; ++step) {
    const auto some = [&] { return std::string(1, static_cast<char>('a' + random() % 6)); };
    bench.edit([&](Json& root) {
      switch (random() % 5) {
        case 0: return addNode(root, "t", some(), "Ñ", {1.0 * step, 0});
        case 1: return removeEntry(root, {EntryKind::Node, some()});
        case 2: return renameEntry(root, {EntryKind::Node, some()}, some());
        default: return addLink(root, {static_cast<LinkKind>(random() % 3), some(), some()});
      }
    });
    if (bench.document().text() != history.back()) history.push_back(bench.document().text());
  }
  ASSERT_GT(history.size(), 30U);
  for (std::size_t at = history.size(); at-- > 0; bench.undo())
    ASSERT_EQ(writeJson(bench.document().json()), history[at]);
  for (const std::string& text : history) {
    ASSERT_EQ(bench.document().text(), text);
    bench.redo();
  }
}

TEST_F(Editing, TheCopyFollowsThePlayerUntilTheFirstExperiment) {
  bench.follow(playersSave());
  EXPECT_EQ(statValue(bench.game(), "oil"), 7);
  bench.play(Json().push("stats.set").push("oil").push(1));
  bench.follow(playersSave());
  EXPECT_EQ(statValue(bench.game(), "oil"), 1);
  EXPECT_TRUE(bench.forGame.empty());
  bench.rejoin();
  EXPECT_EQ(statValue(bench.game(), "oil"), 7);
}

TEST_F(Editing, AThresholdTriedAndPutBackLeavesNoTier) {
  bench.play(Json().push("cards.submit").push("c").push(20));
  bench.edit([](Json& root) { setField(root, {"cards", 0, "tiers", "gold"}, 15); });
  EXPECT_EQ(bench.game().cards[0].earned, 2U);
  bench.undo();
  EXPECT_EQ(bench.game().cards[0].earned, 1U);
  bench.clearScore("c");
  EXPECT_EQ(bench.game().cards[0].earned, 0U);
}

TEST_F(Editing, RevealingSecretsAndGrantingChangeTheGameAndNotTheDocument) {
  bench.setRevealing(true);
  EXPECT_EQ(stateOf(bench.game(), "b"), State::Locked);
  bench.grant("b");
  bench.grant("c");
  EXPECT_EQ(trees::unlockedIds(bench.game(), bench.game().trees.id(0)).value,
            (std::vector<NodeId>{{"a"}, {"b"}, {"c"}}));
  EXPECT_FALSE(bench.isEdited());
}

TEST(TidyJson, KeepsOrderAndUnknownKeysWithOneLineForEachEntry) {
  const Json json = parseJson(R"({"z":{},"id":"g","trees":[{"id":"t","nodes":[{"id":"é","x":[1.5,null]}]}]})").value;
  EXPECT_EQ(tidyJson(json), R"({
  "z": {},
  "id": "g",
  "trees": [
    {
      "id": "t",
      "nodes": [
        { "id": "é", "x": [1.5, null] }
      ]
    }
  ]
}
)");
}

TEST(Fields, WhatABoxShowsReadsBackAsTheSameValue) {
  using Type = Field::Type;
  for (const auto& [type, text] : {std::pair(Type::Cost, R"({"gold":40,"old wood":0.5})"),
                                   {Type::Cost, R"("5 gold")"},
                                   {Type::Cost, R"({"en":"a favour"})"},
                                   {Type::Cost, R"([{"a":1},"free"])"},
                                   {Type::Cost, "{}"},
                                   {Type::Ids, R"(["a","b"])"},
                                   {Type::Ids, R"(["a,b"])"},
                                   {Type::Ids, R"([{"id":"a"}])"},
                                   {Type::Ids, "true"},
                                   {Type::Json, R"("7")"}}) {
    EXPECT_EQ(writeJson(valueOf(type, textOf(type, parseJson(text).value)).value), text);
  }
  EXPECT_EQ(writeJson(valueOf(Type::Cost, "40 gold, 2 wood").value), R"({"gold":40,"wood":2})");
  EXPECT_NE(valueOf(Type::Number, "1,5").error, "");
}

}  // namespace
}  // namespace logros::ui
