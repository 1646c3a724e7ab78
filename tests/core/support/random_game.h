#pragma once

#include <random>
#include <string>

#include "core/base/json.h"

namespace logros::testing {

/// The same numbers from the same seed with any standard library.
class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}
  std::size_t below(std::size_t bound) { return engine_() % bound; }
  bool oneIn(std::size_t odds) { return below(odds) == 0; }

 private:
  std::mt19937 engine_;
};

inline std::string nodeId(std::size_t index) { return "n" + std::to_string(index); }

/// It is in the title, description, icon and data of a generated node, and nowhere else.
inline std::string markOf(const std::string& id) { return "~" + id + "~"; }

inline Json randomCondition(Random& random, std::size_t nodes, int depth = 2) {
  const std::size_t kind = random.below(depth > 0 ? 5 : 2);
  if (kind == 0) return Json().add("stat", "level").add("atLeast", random.below(5));
  if (kind == 1) return Json().add("node", nodeId(random.below(nodes))).add("rank", 1 + random.below(2));
  Json first = randomCondition(random, nodes, depth - 1);
  if (kind == 2) return Json().add("not", std::move(first));
  return Json().add(kind == 3 ? "all" : "any", Json().push(first).push(randomCondition(random, nodes, depth - 1)));
}

/// Always has a way in through earlier nodes, but its any-of list may also point forward and so make cycles.
inline Json randomNode(Random& random, std::size_t index, std::size_t nodes) {
  Json node;
  const std::string mark = markOf(nodeId(index));
  node.add("id", nodeId(index)).add("title", "title" + mark).add("description", "<b>description" + mark + "</b>");
  node.add("icon", "icon" + mark).add("data", Json().add("note", "data" + mark));
  if (index > 0 && random.oneIn(2)) {
    Json all;
    for (std::size_t i = random.below(2); i < 2; ++i) all.push(nodeId(random.below(index)));
    node.add("requires", all);
  }
  if (index > 0 && random.oneIn(2)) {
    Json any;
    any.push(nodeId(random.below(index)));
    for (std::size_t i = random.below(3); i < 3; ++i) any.push(nodeId(random.below(nodes)));
    node.add("requiresAny", any);
  }
  if (random.oneIn(6)) node.add("excludes", Json().push(nodeId(random.below(nodes))));
  if (random.oneIn(5)) node.add("when", randomCondition(random, nodes));
  if (random.oneIn(4)) node.add("ranks", 2 + random.below(2));
  if (random.oneIn(8)) node.add("secret", random.oneIn(3) ? Json("untilUnlocked") : Json(true));
  if (random.oneIn(8)) node.add("optional", true);
  if (random.oneIn(30)) node.add("permanent", true);
  if (random.oneIn(12)) return node.add("auto", true);
  Json price;
  price.add("gold", random.below(4));
  return node.add("cost", price.add("gems", random.below(2)));
}

/// Two trees, with the counters gold, gems and level.
inline Json randomGame(Random& random, std::size_t nodes) {
  Json lists[] = {Json::array(), Json::array()};
  for (std::size_t index = 0; index < nodes; ++index) lists[index % 2].push(randomNode(random, index, nodes));
  Json trees;
  trees.push(Json().add("id", "even").add("nodes", lists[0])).push(Json().add("id", "odd").add("nodes", lists[1]));
  Json stats;
  for (const char* id : {"gold", "gems", "level"}) stats.push(Json().add("id", id));
  return Json().add("id", "random").add("stats", stats).add("trees", trees);
}

}  // namespace logros::testing
