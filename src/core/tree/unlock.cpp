#include "core/tree/unlock.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/game/transaction.h"
#include "core/stats/stats.h"
#include "core/tree/closure.h"
#include "core/tree/condition_view.h"
#include "core/tree/price.h"
#include "core/tree/states.h"

namespace logros {
namespace {

bool hasRoom(const Node& node) { return node.open && node.rank < node.definition.ranks; }

/// {node: whether it is unlocked} for what the next rank relies on, which another tab may have changed first.
Json relianceOf(const Game& game, const Node& node) {
  Json reliance = Json::object();
  for (const Index required : node.requiresAll) reliance.add(game.nodes.id(required), true);
  for (const Index required : node.requiresAny) {
    if (game.nodes[required].rank == 0) continue;
    reliance.add(game.nodes.id(required), true);
    break;
  }
  for (const Index rival : node.rivals) {
    if (game.nodes[rival].defined) reliance.add(game.nodes.id(rival), false);
  }
  return reliance;
}

/// Without a price the rank is a Grant, which never takes down the play that led to it. A Buy stands only once.
void gainRank(Game& game, const Node& node, const Json* price) {
  const std::string& id = node.definition.id;
  const std::uint32_t rank = node.rank + 1;
  const Json reliance = relianceOf(game, node);
  if (price) {
    for (const Json& other : reliance) record(game, Verb::Expect, other.key(), other.isTrue());
    for (const Json& part : *price) recordStart(game, game.stats.find(part.key()));
    record(game, Verb::Buy, id, Json().push(rank).push(*price));
  } else {
    record(game, Verb::Grant, id, Json().push(rank).push(reliance));
  }
  if (!game.quiet) raise(game, "unlock", id, Json().add("tree", game.trees.id(node.tree)).add("rank", rank));
}

bool gainRankNow(Game& game, const Node& node, const Json& price) {
  begin(game);
  gainRank(game, node, &price);
  commit(game);
  return true;
}

Json reason(const char* name) { return Json().add("reason", name); }

}  // namespace

bool unlock(Game& game, Index node) {
  return node != kNone && hasRoom(game.nodes[node]) && gainRankNow(game, game.nodes[node], Json::object());
}

bool buy(Game& game, Index node) {
  return whyNot(game, node).isNull() && gainRankNow(game, game.nodes[node], nextPrice(game, game.nodes[node]));
}

Json whyNot(const Game& game, Index index) {
  if (index == kNone) return reason("unknown");
  const Node& node = game.nodes[index];
  if (node.state == State::Hidden) return reason("hidden");
  if (node.rank >= node.definition.ranks) return reason("maxed");
  for (const Index rival : node.rivals) {
    if (game.nodes[rival].rank > 0) return reason("blocked").add("by", game.nodes.id(rival));
  }
  if (!node.isMet(node.byUnlocked)) return reason("locked").add("missing", missingRequirements(game, index));
  if (!node.open) return reason("condition").add("unmet", unmetConditions(game, node.definition.when));
  Json lacking = shortfall(game, nextPrice(game, node));
  return lacking.empty() ? Json() : reason("price").add("short", std::move(lacking));
}

void unlockAutomatically(Game& game, Index node) {
  if (hasRoom(game.nodes[node])) gainRank(game, game.nodes[node], nullptr);
}

Outcome setUnlocked(Game& game, Index tree, const Json& ids) {
  if (!ids.isArray() && !ids.isString())
    return refusal(concat({"expected a list of ids, but found ", describe(ids), "."}));
  std::vector<Index> wanted;
  const Json list = ids.isString() ? Json(split(ids.string(), ',')) : ids;
  for (const Json& id : list) {
    if (const Index node = game.nodes.find(trim(id.string())); node != kNone) wanted.push_back(node);
  }
  mark(game, wanted);
  beginQuietly(game);
  for (const Index index : game.trees[tree].nodes) {
    const Node& node = game.nodes[index];
    const bool unlocked = isMarked(game, index);
    if (unlocked && node.rank > 0) continue;
    recordPut(game, Section::Ranks, node.definition.id, unlocked ? Json(1) : Json());
    recordPut(game, Section::Paid, node.definition.id, Json());
    recordPut(game, Section::Research, node.definition.id, Json());
  }
  commit(game);
  return {};
}

std::vector<std::string> unlockedIds(const Game& game, Index tree) {
  std::vector<std::string> ids;
  for (const Index node : game.trees[tree].nodes) {
    if (game.nodes[node].rank > 0) ids.push_back(game.nodes.id(node));
  }
  return ids;
}

Outcome setResearch(Game& game, Index node, double fraction) {
  if (!std::isfinite(fraction)) return refusal("progress must be a number from 0 to 1.");
  begin(game);
  recordPut(game, Section::Research, game.nodes.id(node), std::clamp(fraction, 0.0, 1.0));
  commit(game);
  return {};
}

double researchOf(const Game& game, const Node& node) {
  if (node.rank >= node.definition.ranks || node.state == State::Hidden) return 0;
  return game.progress.get(Section::Research, node.definition.id).number(node.rank == 0 ? node.definition.progress : 0);
}

}  // namespace logros
