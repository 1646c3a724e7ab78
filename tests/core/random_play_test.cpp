#include "core/game/transaction.h"
#include "core/save/snapshot.h"
#include "core/stats/stats.h"
#include "core/tree/path.h"
#include "core/tree/price.h"
#include "core/tree/refund.h"
#include "core/tree/states.h"
#include "core/tree/unlock.h"
#include "support/oracle.h"
#include "support/random_game.h"
#include "support/support.h"

namespace logros::testing {
namespace {

/// Plays at random, and after each move holds the game against the oracle.
class Player {
 public:
  Player(const Json& definition, Random& random) : random_(random) {
    play(game_, writeJson(definition));
    for (const Json& tree : definition["trees"]) {
      for (const Json& node : tree["nodes"]) {
        nodes_[node["id"].string()] = node;
        ids_.push_back(node["id"].string());
      }
    }
    for (Index stat = 0; stat < game_.stats.size(); ++stat) {
      if (game_.stats[stat].priced) earn(game_.stats.id(stat), game_.stats.size() == 3 ? 25 : 100'000);
    }
    for (const auto& [id, node] : nodes_) told_[id] = stateOf(game_, id);
    game_.events.clear();
  }

  void run(int moves, bool reshapes) {
    for (int move = 0; move < moves && !::testing::Test::HasFailure(); ++move) {
      SCOPED_TRACE("move " + std::to_string(move));
      if (reshapes && random_.oneIn(10)) {
        reshape();
      } else if (random_.oneIn(10)) {
        undoneBatch();
      } else {
        playOnce();
      }
      check();
    }
    checkReplay();
  }

 private:
  void earn(const std::string& stat, double amount) {
    count(game_, stat, Counting::Add, amount);
    wealth_[stat] += amount;
  }

  std::string saved() const { return writeJson(writeSnapshot(game_.progress)); }

  /// Mostly a node on the frontier, so that play gets somewhere.
  std::string pick(State wanted) {
    std::string id = ids_[random_.below(ids_.size())];
    for (int tries = random_.oneIn(4) ? 0 : 200; tries > 0 && stateOf(game_, id) != wanted; --tries) {
      id = ids_[random_.below(ids_.size())];
    }
    return id;
  }

  void playOnce() {
    const std::string before = saved();
    const std::size_t events = game_.events.size();
    const std::size_t move = random_.below(12);
    bool refused = false;
    if (move < 5) {
      const std::string id = pick(State::Available);
      const Oracle oracle(nodes_, game_.progress);
      const bool allowed = nodes_.contains(id) && oracle.isOpen(id) && oracle.rank(id) < nodes_[id]["ranks"].number(1);
      const Index node = game_.nodes.find(id);
      const bool expected = move == 0 ? allowed : whyNot(game_, node).isNull();
      refused = !(move == 0 ? unlock : buy)(game_, node);
      EXPECT_EQ(!refused, expected) << id;
      EXPECT_TRUE(refused || allowed) << id;
    } else if (move < 8) {
      refused = !tryRefund(pick(State::Unlocked));
    } else if (move < 10) {
      const std::string id = pick(State::Locked);
      const std::optional<Path> path = pathTo(game_, game_.nodes.find(id));
      EXPECT_EQ(saved(), before);
      const bool affordable = path && shortfall(game_, path->price).empty();
      refused = !buyPath(game_, game_.nodes.find(id));
      EXPECT_EQ(!refused, path && affordable) << id;
      EXPECT_TRUE(refused || (path && stateOf(game_, id) == State::Unlocked)) << id;
    } else if (game_.stats.find("level") != kNone) {
      count(game_, "level", Counting::Set, static_cast<double>(random_.below(5)));
    }
    if (!refused) return;
    EXPECT_EQ(saved(), before);
    EXPECT_EQ(game_.events.size(), events);
  }

  bool tryRefund(const std::string& id) {
    const Oracle oracle(nodes_, game_.progress);
    const Oracle::Ids expected = oracle.rank(id) == 1 ? oracle.fallingWith(id) : Oracle::Ids();
    const Refund preview = previewRefund(game_, game_.nodes.find(id));
    const Refund done = refund(game_, game_.nodes.find(id));
    EXPECT_EQ(toJson(game_, preview), toJson(game_, done));
    if (done.refused) return false;
    Oracle::Ids removed;
    for (const Index node : done.removed) removed.insert(game_.nodes.id(node));
    EXPECT_EQ(removed, expected) << id;
    return true;
  }

  void undoneBatch() {
    const std::string before = saved();
    begin(game_);
    for (int move = 0; move < 4; ++move) playOnce();
    rollback(game_);
    EXPECT_EQ(saved(), before);
    EXPECT_TRUE(game_.events.empty());
  }

  /// Removes, adds back or rewires a node; or unlocks some with no checks, which gives up what was paid for others.
  void reshape() {
    const std::size_t index = random_.below(ids_.size());
    const std::string id = nodeId(index);
    Json fresh = randomNode(random_, index, ids_.size());
    fresh.set("ranks", 3);
    if (!nodes_.contains(id)) {
      if (addNodes(game_, index % 2, {writeJson(fresh)}).ok) nodes_[id] = fresh;
      told_[id] = stateOf(game_, id);
    } else if (random_.oneIn(3)) {
      removeNode(game_, game_.nodes.find(id));
      nodes_.erase(id);
    } else if (random_.oneIn(2)) {
      Json patch;
      for (const char* key : {"requires", "requiresAny", "excludes", "when", "optional"}) patch.add(key, fresh[key]);
      if (!updateNode(game_, game_.nodes.find(id), {writeJson(patch)}).ok) return;
      for (const Json& field : patch) nodes_[id].set(field.key(), field);
    } else {
      setUnlocked(game_, index % 2, Json(unlockedIds(game_, index % 2)).push(id));
    }
  }

  void check() {
    for (const Event& event : game_.events) {
      if (std::string_view(event.type) != "state") continue;
      EXPECT_EQ(event.detail["previous"].string(), stateName(told_[event.id])) << event.id;
      told_[event.id] = stateOf(game_, event.id);
    }
    game_.events.clear();

    const Oracle oracle(nodes_, game_.progress);
    const Oracle::Ids reachable = oracle.reachable();
    std::vector<std::uint32_t> done(game_.trees.size());
    std::vector<std::uint32_t> total(game_.trees.size());
    for (const auto& [id, authored] : nodes_) {
      const Node& node = game_.nodes[game_.nodes.find(id)];
      ASSERT_EQ(node.state, oracle.state(id)) << id;
      ASSERT_EQ(node.state, told_[id]) << id << " changed with no event";
      ASSERT_EQ(node.reachable, reachable.contains(id)) << id;
      ASSERT_FALSE(authored["auto"].isTrue() && oracle.isOpen(id) && node.rank == 0) << id;
      if (authored["optional"].isTrue()) continue;
      done[node.tree] += oracle.unlocked.count(id);
      total[node.tree] += reachable.count(id);
    }
    for (Index tree = 0; tree < game_.trees.size(); ++tree) {
      EXPECT_EQ(game_.trees[tree].done, done[tree]);
      EXPECT_EQ(game_.trees[tree].total, total[tree]);
    }

    const Json snapshot = writeSnapshot(game_.progress);
    for (const auto& [stat, earned] : wealth_) {
      double held = statValue(game_, stat);
      EXPECT_GE(held, 0);
      for (const Json& ranks : snapshot["paid"]) {
        for (const Json& price : ranks) held += price[stat].number();
      }
      EXPECT_EQ(held, earned) << stat;
    }
  }

  /// What would be saved must give the same progress to a reader with no definition.
  void checkReplay() {
    Progress replayed;
    for (const Transaction& transaction : game_.outbox.pending()) {
      Reader reader;
      for (const Change& change : readTransaction(reader, json(writeJson(writeTransaction(transaction))))) {
        EXPECT_TRUE(apply(replayed, change));
      }
      EXPECT_FALSE(reader.failed());
    }
    replayed.forget();
    replayed.assign(game_.progress);
    EXPECT_TRUE(replayed.trail().empty());
  }

  Random& random_;
  Game game_;
  std::map<std::string, Json> nodes_;
  std::vector<std::string> ids_;
  /// Each node's state, going by events alone.
  std::map<std::string, State> told_;
  std::map<std::string, double> wealth_;
};

TEST(RandomPlay, AgreesWithTheOracleAndConservesCurrencyOnGeneratedGames) {
  for (unsigned seed = 1; seed <= 120 && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    Player(randomGame(random, 6 + seed % 20), random).run(80, seed % 2 == 0);
  }
}

TEST(RandomPlay, AgreesWithTheOracleAndConservesCurrencyOnRealTrees) {
  if (realTrees().empty()) GTEST_SKIP() << "no real trees beside the checkout";
  for (const auto& file : realTrees()) {
    SCOPED_TRACE(file.filename());
    Random random(7);
    const Json definition = json(readFile(file));
    Player(definition, random).run(file_size(file) > 100'000 ? 20 : 80, false);
  }
}

}  // namespace
}  // namespace logros::testing
