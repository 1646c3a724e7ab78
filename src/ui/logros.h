// For games that were written against this header, with Json results and nodes named by slot. It stays as it is, and
// gains nothing: new code includes `core/logros.h` and `ui/widgets.h`, which each function here calls.
#pragma once

#include <string>
#include <vector>

#include "core/cards/cards.h"     // findTier, decimalsOf
#include "core/layout/layout.h"   // layout::Direction
#include "core/stats/counters.h"  // Counting
#include "core/stats/stats.h"     // statValue, hasItem
#include "core/tree/unlock.h"     // researchOf
#include "ui/widgets.h"

namespace logros {

using Outcome = Result<Json>;

/// Gives the new value; for Spend, whether there was enough.
Outcome count(Game& game, Id id, Counting how, double amount);
Outcome collect(Game& game, Id id, Id item, bool present = true);
Json statView(const Game& game, Id id);
Outcome submit(Game& game, Id id, double score);

// A `node` may be kNone.

bool unlock(Game& game, Index node);
bool buy(Game& game, Index node);
Json whyNot(const Game& game, Index node);
Outcome setResearch(Game& game, Index node, double fraction);
Outcome setUnlocked(Game& game, Index tree, const Json& ids);
std::vector<std::string> unlockedIds(const Game& game, Index tree);

struct Refund {
  /// Null if it can go ahead.
  const char* refused = nullptr;
  std::vector<Index> removed;
  Json repaid = Json::object();
};

Refund previewRefund(Game& game, Index node);
Refund refund(Game& game, Index node);
Json toJson(const Game& game, const Refund& refund);

/// Gives {version, progress, older}.
Outcome checkImport(const Game& game, const std::string& text);
Outcome checkMigrated(const Json& progress);
Outcome importProgress(Game& game, const Json& progress);

struct Event {
  const char* type;
  std::string id;
  /// Its other fields.
  Json detail;
  /// For `stat`.
  double value = 0;
  double previous = 0;
};

struct News {
  std::vector<Event> events;
  bool unsaved = false;
};

News takeNews(Game& game);

}  // namespace logros
