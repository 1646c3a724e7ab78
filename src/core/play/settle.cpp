#include "core/play/settle.h"

#include "core/achievements/achievements.h"
#include "core/cards/cards.h"
#include "core/game/recording.h"
#include "core/play/periods.h"
#include "core/stats/stats.h"
#include "core/tree/states.h"
#include "core/tree/unlock.h"

namespace logros {
namespace {

/// Tells the slot that an edit of progress concerns, if the game has one.
void follow(Game& game, const Progress::Edit& edit) {
  const std::string& key = game.progress.keys(edit.section)[edit.key];
  switch (edit.section) {
    case Section::Counters:
    case Section::Sizes: return followStat(game, game.stats.find(key));
    case Section::Sets: return followItem(game, key);
    case Section::Scores:
    case Section::Tiers: return followCard(game, game.cards.find(key));
    case Section::Ranks:
    case Section::Research: return followRank(game, game.nodes.find(key));
    case Section::Finished:
      if (const Index page = game.pages.find(key); page != kNone) wakePages(game, {&page, 1});
      return;
    case Section::Earned:
    case Section::Owed: return followAchievement(game, game.achievements.find(key));
    case Section::Periods:
      if (const Index scope = game.scopes.find(key); scope != kNone) {
        markStale(game.scopes[scope], game.staleScopes, scope);
      }
      return;
    default: return;
  }
}

}  // namespace

void settle(Game& game) {
  const std::vector<Progress::Edit>& trail = game.progress.trail();
  std::size_t nextAuto = 0;
  std::size_t nextAchievement = 0;
  while (true) {
    while (game.followed < trail.size()) {
      const Progress::Edit& edit = trail[game.followed++];
      game.changed =
          game.changed || game.progress.keys(edit.section)[edit.key] != kVersion || edit.section != Section::About;
      follow(game, edit);
    }
    if (!game.staleStats.empty()) {
      refreshStats(game);
    } else if (!game.staleScopes.empty() && !game.manner.putOff) {
      refreshScopes(game);
    } else if (!game.staleCards.empty()) {
      refreshCards(game);
    } else if (!game.staleNodes.empty()) {
      refreshNodes(game);
    } else if (nextAuto < game.readyAutos.size()) {
      // One at a time, since each may block the next.
      unlockAutomatically(game, game.readyAutos[nextAuto++]);
    } else if (nextAchievement < game.staleAchievements.size() && !game.manner.putOff) {
      refreshAchievement(game, game.staleAchievements[nextAchievement++]);
    } else {
      break;
    }
  }
  game.readyAutos.clear();
  if (!game.manner.putOff) game.staleAchievements.clear();
}

}  // namespace logros
