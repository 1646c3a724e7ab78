// Whatever a reader accepts must also be safe to play, to show and to save.
#pragma once

#include <cstdlib>

#include "core/base/json_text.h"
#include "core/cards/card_view.h"
#include "core/cards/cards.h"
#include "core/journal/summary.h"
#include "core/save/record.h"
#include "core/save/transfer.h"
#include "core/stats/stats.h"
#include "core/tree/details_view.h"
#include "core/tree/node_view.h"
#include "core/tree/path.h"
#include "core/tree/refund.h"
#include "core/tree/unlock.h"

namespace logros::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline void exercise(Game& game) {
  for (Index stat = 0; stat < game.stats.size(); ++stat) {
    count(game, game.stats.id(stat), Counting::Add, 100);
    collect(game, game.stats.id(stat), "cod");
  }
  for (Index card = 0; card < game.cards.size(); ++card) submit(game, game.cards.id(card), 70);
  for (Index tree = 0; tree < game.trees.size(); ++tree) {
    if (!game.trees[tree].defined) continue;
    for (const Json& view : {nodeViews(game, tree), linkViews(game, tree), treeView(game, tree)}) writeJson(view);
    for (const Index node : game.trees[tree].nodes) {
      writeJson(detailsView(game, node));
      buyPath(game, node);
      unlock(game, node);
    }
    for (const Index node : game.trees[tree].nodes) refund(game, node);
  }
  writeJson(cardViews(game));
  writeJson(summarize(game, Json()));
  require(readRecord(exportSave(game)).fault.empty());
}

}  // namespace logros::fuzz
