#include "core/rules/transaction.h"

#include "core/model/game/play.h"
#include "core/rules/early_play.h"
#include "core/rules/hooks.h"
#include "core/rules/modifiers.h"
#include "core/rules/receipts.h"
#include "core/rules/settle.h"
#include "core/rules/sources.h"

namespace logros {
namespace {

void finish(Game& game) {
  OpenTransaction& open = game.transaction;
  for (bool again = true; again;) {
    again = false;
    for (const Hooks* feature : game.features) {
      if (feature->finish) feature->finish(game);
      if (open.followed == game.progress.undoLog().size()) continue;
      settle(game);
      again = true;
      break;
    }
  }
  noteSources(game);
  signTransaction(game);
  notePlay(game, game.progress, open.changes);
  keepForReplay(game);
  // A change counts even if it had no effect here, such as a reset of an empty game. It must be saved now: saved later,
  // it would undo what another tab has done meanwhile.
  if (open.changed || !open.changes.empty()) ++game.revision;
  game.outbox.add(open.changes);
  game.progress.tidy();
  sweepModifiers(game);
  open.calls.clear();
  ++open.number;
  open.followed = 0;
  open.changed = open.loading = open.unchecked = open.merging = open.brought = open.undone = false;
}

}  // namespace

void begin(Game& game) {
  OpenTransaction& open = game.transaction;
  open.marks.push_back({game.progress.undoLog().size(), open.changes.size(), game.events.size(), open.toggled.size(),
                        open.calls.size(), open.changed, open.unchecked, open.mode});
}

void beginQuietly(Game& game) {
  begin(game);
  game.transaction.mode.quiet = true;
}

void beginBringing(Game& game) {
  begin(game);
  // Defer achievements: one that depends on an imported one may be imported next, and must not be earned and paid
  // first.
  game.transaction.mode = {.quiet = true, .deferring = true, .bringing = true};
  game.transaction.brought = true;
}

void beginBringingSave(Game& game) {
  beginBringing(game);
  callHooks(game.features, &Hooks::bring, game);
  settle(game);
}

void commit(Game& game) {
  OpenTransaction& open = game.transaction;
  settle(game);
  if (open.marks.size() == 1) finish(game);
  open.mode = open.marks.back().mode;
  open.marks.pop_back();
}

void rollback(Game& game) {
  OpenTransaction& open = game.transaction;
  const OpenTransaction::Mark mark = open.marks.back();
  game.progress.revert(mark.undoLog);
  revertModifiers(game, mark.toggled);
  // Undoing may make something earnable again. Defer that, or its changes would be dropped with the undone ones.
  open.mode.deferring = true;
  settle(game);
  open.mode.deferring = mark.mode.deferring;
  while (open.changes.size() > mark.changes) open.changes.pop_back();
  while (game.events.size() > mark.events) game.events.pop_back();
  open.calls.resize(mark.calls);
  open.changed = mark.changed;
  open.unchecked = mark.unchecked;
  open.undone = open.marks.size() == 1;
  // The edits and their undoing cancel out. Left in the undo log, each outer rollback would double it.
  game.progress.forget(mark.undoLog);
  open.followed = mark.undoLog;
  commit(game);
}

}  // namespace logros
