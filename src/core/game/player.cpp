#include "core/game/player.h"

#include "core/base/text.h"
#include "core/game/transaction.h"
#include "core/save/snapshot.h"

namespace logros {
namespace {

/// For each saved section, the word in `keep` that spares all of it. Finished pages are worked out afresh.
constexpr std::string_view kGroups = "player stats stats cards cards trees trees trees - data";

bool isKept(const Game& game, const Json& keep, int section, const std::string& id) {
  const std::string_view group = wordAt(kGroups, section);
  if (keep.contains(group)) return true;
  if (group != "trees") return (group == "stats" || group == "cards") && keep.contains(id);
  const Index node = game.nodes.find(id);
  return node != kNone && keep.contains(game.trees.id(game.nodes[node].tree));
}

}  // namespace

const std::string& playerName(const Game& game) { return game.progress.get(Section::Player, "name").string(); }

void setPlayerName(Game& game, std::string_view name) {
  begin(game);
  recordPut(game, Section::Player, "name", trim(name).empty() ? Json() : Json(name));
  commit(game);
}

Outcome setData(Game& game, std::string_view key, Json value) {
  if (!isId(key)) return refusal("a data key must be one line of text, and not empty.");
  begin(game);
  recordPut(game, Section::Data, key, std::move(value));
  commit(game);
  return {};
}

Outcome resetGame(Game& game, const Json& keep) {
  if (!keep.isArray()) return refusal(concat({"\"keep\" must be a list, not ", describe(keep), "."}));
  for (const Json& kept : keep) {
    const std::string& id = kept.string();
    if (wordIndex("player stats cards trees data", id) < 0 && game.stats.find(id) == kNone &&
        game.cards.find(id) == kNone && game.trees.find(id) == kNone) {
      return refusal(concat({"cannot keep ", describe(kept),
                             ": name player, stats, cards, trees, data, or the id of a stat, card or tree."}));
    }
  }
  Json snapshot = writeSnapshot(game.progress);
  for (int section = 0; section < kSavedSections; ++section) {
    std::erase_if(snapshot.items()[section].items(),
                  [&](const Json& value) { return !isKept(game, keep, section, value.key()); });
  }
  beginQuietly(game);
  record(game, Verb::Replace, {}, std::move(snapshot));
  commit(game);
  return {};
}

}  // namespace logros
