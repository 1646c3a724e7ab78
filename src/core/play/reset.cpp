#include "core/play/reset.h"

#include "core/game/recording.h"
#include "core/play/transaction.h"

namespace logros {
namespace {

bool isKept(const Game& game, const Names& keep, const SavedSection& section, const std::string& id) {
  if (!section.keptBy) return false;
  const std::string_view group = section.keptBy;
  if (keep.find(group) != kNone) return true;
  if (group != "trees") return (group == "stats" || group == "cards") && keep.find(id) != kNone;
  const Index node = game.nodes.find(id);
  return node != kNone && keep.find(game.trees.id(game.nodes[node].tree)) != kNone;
}

}  // namespace

Error resetProgress(Game& game, const std::vector<std::string>& keep) {
  Names groups;
  for (const SavedSection& section : kSavedSections) {
    if (section.keptBy) groups.intern(section.keptBy);
  }
  Names kept;
  for (const std::string& id : keep) {
    kept.intern(id);
    if (groups.find(id) != kNone || game.stats.has(id) || game.cards.has(id) || game.trees.has(id)) continue;
    return refusal(concat(
        {"cannot keep ", describe(id), ": name ", join(groups.all(), ", "), ", or the id of a stat, card or tree."}));
  }
  Snapshot snapshot = writeSnapshot(game.progress);
  for (const SavedSection& section : kSavedSections) {
    std::erase_if(snapshot.find(section.name)->items(),
                  [&](const Json& value) { return !isKept(game, kept, section, value.key()); });
  }
  beginQuietly(game);
  record(game, change::Replace{std::move(snapshot)});
  commit(game);
  return {};
}

}  // namespace logros
