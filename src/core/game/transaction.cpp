#include "core/game/transaction.h"

#include "core/base/text.h"
#include "core/cards/cards.h"
#include "core/journal/pages.h"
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
    case Section::Tiers:
      if (const Index card = game.cards.find(key); card != kNone) markStale(game.cards[card], game.staleCards, card);
      return;
    case Section::Ranks:
    case Section::Research: return followRank(game, game.nodes.find(key));
    case Section::Finished:
      if (const Index page = game.pages.find(key); page != kNone) wakePages(game, {&page, 1});
      return;
    default: return;
  }
}

bool recordChange(Game& game, Change change) {
  if (!apply(game.progress, change)) return false;
  game.changes.push_back(std::move(change));
  return true;
}

void finish(Game& game) {
  reportStates(game);
  announcePages(game);
  // Even with no effect here, as a reset of nothing has: left unwritten, it would later undo another tab's play.
  game.changed = game.changed || !game.changes.empty();
  game.outbox.add(game.changes);
  game.progress.forget();
  game.followed = 0;
  if (game.changed) ++game.revision;
  game.changed = game.reshaped = false;
}

}  // namespace

std::string_view titleOf(const Game& game, const Entry& entry) { return localize(entry.title, game.locale, entry.id); }

void begin(Game& game) {
  game.marks.push_back(
      {game.progress.trail().size(), game.changes.size(), game.events.size(), game.changed, game.quiet});
}

void beginQuietly(Game& game) {
  begin(game);
  game.quiet = true;
}

void commit(Game& game) {
  settle(game);
  if (game.marks.size() == 1) finish(game);
  game.quiet = game.marks.back().quiet;
  game.marks.pop_back();
}

void rollback(Game& game) {
  const Game::Mark mark = game.marks.back();
  game.progress.revert(mark.trail);
  settle(game);
  game.changes.resize(mark.changes);
  game.events.resize(mark.events);
  game.changed = mark.changed;
  // The edits and their undoing cancel out. Left on the trail, each outer rollback would double it.
  game.progress.forget(mark.trail);
  game.followed = mark.trail;
  commit(game);
}

bool record(Game& game, Verb verb, std::string_view id, Json value) {
  return recordChange(game, {verb, std::string(id), std::move(value)});
}

void recordPut(Game& game, Section section, std::string_view id, Json value) {
  if (game.progress.get(section, id) == value) return;
  recordChange(game, {Verb::Put, std::string(id), std::move(value), section});
}

void settle(Game& game) {
  const std::vector<Progress::Edit>& trail = game.progress.trail();
  std::size_t nextAuto = 0;
  while (true) {
    while (game.followed < trail.size()) {
      const Progress::Edit& edit = trail[game.followed++];
      game.changed = game.changed || edit.section != Section::About;
      follow(game, edit);
    }
    if (!game.staleCards.empty()) {
      refreshCards(game);
    } else if (!game.staleNodes.empty()) {
      refreshNodes(game);
    } else if (nextAuto < game.readyAutos.size()) {
      // One at a time, since each may block the next.
      unlockAutomatically(game, game.readyAutos[nextAuto++]);
    } else {
      break;
    }
  }
  game.readyAutos.clear();
}

void raise(Game& game, const char* type, std::string_view id, Json detail) {
  game.events.push_back({type, std::string(id), std::move(detail)});
}

void wakeNodes(Game& game, std::span<const Index> nodes) {
  for (const Index node : nodes) markStale(game.nodes[node], game.staleNodes, node);
}

void wakePages(Game& game, std::span<const Index> pages) {
  for (const Index page : pages) markStale(game.pages[page], game.stalePages, page);
}

}  // namespace logros
