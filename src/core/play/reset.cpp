#include "core/play/reset.h"

#include "core/game/recording.h"
#include "core/play/transaction.h"

namespace logros {

Error resetProgress(Game& game, const std::vector<std::string>& keep) {
  Names groups;
  for (const SavedSection& section : kSavedSections) {
    if (section.keptBy) groups.intern(section.keptBy);
  }
  Json kept = Json::object();
  const auto keepOne = [&](const char* group, const std::string& id) {
    if (!kept.has(group)) kept.add(group, Json());
    if (Json& ids = *kept.find(group); !ids.isTrue()) ids.push(id);
  };
  for (const std::string& id : keep) {
    const Index tree = game.trees.find(id);
    if (groups.find(id) == kNone && !game.stats.has(id) && !game.cards.has(id) && !game.achievements.has(id) &&
        tree == kNone) {
      return refusal(concat({"cannot keep ", describe(id), ": name ", join(groups.all(), ", "),
                             ", or the id of a stat, card, achievement or tree."}));
    }
    if (groups.find(id) != kNone) kept.set(id, true);
    if (game.stats.has(id)) keepOne("stats", id);
    if (game.cards.has(id)) keepOne("cards", id);
    if (game.achievements.has(id)) keepOne("achievements", id);
    if (tree == kNone) continue;
    for (const Index node : game.trees[tree].nodes) keepOne("trees", game.nodes.id(node));
  }

  beginQuietly(game);
  record(game, change::Reset{std::move(kept)});
  commit(game);
  return {};
}

}  // namespace logros
