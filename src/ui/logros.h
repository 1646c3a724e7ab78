// Logros in a C++ game that already uses Dear ImGui. Link `logros::core` and `logros::ui`, and include only this.
//
//   logros::Game game;
//   if (std::string error = logros::load(game, definition, save); !error.empty()) …
//   logros::ui::TreeCanvas skills(game, "skills");
//
// Then in any window of each frame: `cardsWidget(game)`, `journalWidget(game)` and `treeWidget(skills)`.
#pragma once

#include "core/cards/cards.h"    // submit
#include "core/save/transfer.h"  // exportSave
#include "core/stats/stats.h"    // count, collect, statValue
#include "core/tree/refund.h"    // refund
#include "core/tree/unlock.h"    // buy, unlock, whyNot
#include "ui/tree/widget.h"
#include "ui/views/cards.h"
#include "ui/views/journal.h"

namespace logros {

/// Defines and starts a new Game, from what `exportSave` gave if there is a save. Gives an error, or nothing.
/// After an error, do not play the game or write over the save.
std::string load(Game& game, const std::string& definition, const std::string& save = {});

struct News {
  std::vector<Event> events;
  /// Progress has changed, so `exportSave` has something new to keep.
  bool unsaved = false;
};

/// What has happened since the last call. Call it once a frame, or the game's queues grow.
News takeNews(Game& game);

}  // namespace logros
