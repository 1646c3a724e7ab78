#include "core/play/transaction.h"

#include <utility>

#include "core/journal/pages.h"
#include "core/play/settle.h"
#include "core/stats/modifiers.h"
#include "core/tree/mending.h"
#include "core/tree/states.h"

namespace logros {
namespace {

void finish(Game& game) {
  // A page's reward may complete another.
  for (bool again = true; again;) {
    while (game.started && std::exchange(game.ranksInDoubt, false)) {
      mendStrictTrees(game);
      settle(game);
    }
    reportStates(game);
    announcePages(game);
    again = game.followed < game.progress.trail().size();
    if (again) settle(game);
  }
  // Even with no effect here, as a reset of nothing has: left unwritten, it would later undo another tab's play.
  game.changed = game.changed || !game.changes.empty();
  game.outbox.add(game.changes);
  game.progress.tidy();
  sweepModifiers(game);
  game.followed = 0;
  if (game.changed) ++game.revision;
  game.changed = game.reshaped = false;
}

}  // namespace

void begin(Game& game) {
  game.marks.push_back({game.progress.trail().size(), game.changes.size(), game.events.size(), game.toggled.size(),
                        game.changed, game.ranksInDoubt, game.manner});
}

void beginQuietly(Game& game) {
  begin(game);
  game.manner.quiet = true;
}

void beginBringing(Game& game) {
  begin(game);
  // What follows from one achievement may be the next to be brought, and must not be earned afresh first.
  game.manner = {.quiet = true, .putOff = true, .bringing = true};
}

void commit(Game& game) {
  settle(game);
  if (game.marks.size() == 1) finish(game);
  game.manner = game.marks.back().manner;
  game.marks.pop_back();
}

void rollback(Game& game) {
  const Game::Mark mark = game.marks.back();
  game.progress.revert(mark.trail);
  revertModifiers(game, mark.toggled);
  // What was due before the transaction is due again, and must not be recorded among what is undone.
  game.manner.putOff = true;
  settle(game);
  game.manner.putOff = mark.manner.putOff;
  while (game.changes.size() > mark.changes) game.changes.pop_back();
  while (game.events.size() > mark.events) game.events.pop_back();
  game.changed = mark.changed;
  game.ranksInDoubt = mark.ranksInDoubt;
  // The edits and their undoing cancel out. Left on the trail, each outer rollback would double it.
  game.progress.forget(mark.trail);
  game.followed = mark.trail;
  // What was undone is no play, and must not have a page announced that a load or an unload left complete.
  if (game.marks.size() == 1) {
    for (const Index page : game.stalePages) game.pages[page].stale = false;
    game.stalePages.clear();
  }
  commit(game);
}

}  // namespace logros
