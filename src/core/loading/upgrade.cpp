#include "core/loading/upgrade.h"

#include "core/game/recording.h"
#include "core/stats/counters.h"
#include "core/tree/mending.h"

namespace logros {
namespace {

bool isSaved(const Game& game, const std::string& id, Section a, Section b) {
  return !game.progress.get(a, id).isNull() || !game.progress.get(b, id).isNull();
}

}  // namespace

void claimFormerStat(Game& game, Index stat) {
  for (const Reference& former : game.stats[stat].definition.formerIds) {
    if (game.stats.find(former.id) != kNone || !isSaved(game, former.id, Section::Counters, Section::Sizes)) continue;
    record(game, change::RenameStat{former.id, game.stats.id(stat)});
  }
}

void claimFormerCard(Game& game, Index card) {
  const CardDefinition& definition = game.cards[card].definition;
  for (const Reference& former : definition.formerIds) {
    if (game.cards.find(former.id) != kNone || !isSaved(game, former.id, Section::Scores, Section::Tiers)) continue;
    record(game, change::RenameCard{former.id, definition.id, definition.lowerIsBetter()});
  }
}

void claimFormerNode(Game& game, Index node) {
  for (const Reference& former : game.nodes[node].definition->formerIds) {
    if (game.nodes.find(former.id) != kNone || !isSaved(game, former.id, Section::Ranks, Section::Research)) continue;
    recordFootingsOfPaid(game, former.id, 0);
    record(game, change::RenameNode{former.id, game.nodes.id(node)});
  }
}

void claimFormerAchievement(Game& game, Index achievement) {
  for (const Reference& former : game.achievements[achievement].definition.formerIds) {
    const bool saved = isSaved(game, former.id, Section::Earned, Section::Owed) ||
                       isSaved(game, former.id, Section::Recent, Section::Past);
    if (game.achievements.has(former.id) || !saved) continue;
    record(game, change::RenameAchievement{former.id, game.achievements.id(achievement)});
  }
}

void repayRetired(Game& game) {
  for (const Retirement& retired : game.retired) {
    if (game.nodes.find(retired.node) != kNone || !isSaved(game, retired.node, Section::Ranks, Section::Paid)) continue;
    recordFootingsOfPaid(game, retired.node, 0);
    record(game, change::Retire{retired.node});
  }
}

void upgradeProgress(Game& game) {
  for (Index stat = 0; stat < game.stats.size(); ++stat) claimFormerStat(game, stat);
  for (Index card = 0; card < game.cards.size(); ++card) claimFormerCard(game, card);
  for (Index node = 0; node < game.nodes.size(); ++node) claimFormerNode(game, node);
  for (const Index achievement : game.achievementOrder) claimFormerAchievement(game, achievement);
  repayRetired(game);
  for (Index node = 0; node < game.nodes.size(); ++node) repaySurplus(game, node);
  game.ranksInDoubt = true;
}

}  // namespace logros
