// The journal pages that a definition declares: a stat, a tree or some cards.
#pragma once

#include "core/game/game.h"

namespace logros {

/// One page of either origin, declared or given by a mod.
struct PageContent {
  std::string id;
  /// Empty for the places page, which the view names.
  std::string title;
  double done = 0;
  double total = 0;
  double weight = 1;
  /// What is done and what is left, as far as they are listed.
  Json lines = Json::array();
  Json left = Json::array();
  /// How many more of each there are: past the length of a list, or secret.
  double moreLines = 0;
  double moreLeft = 0;

  bool isComplete() const { return total > 0 && done >= total; }
};

/// Nothing while the page waits for a stat or a tree that is not defined.
std::optional<PageContent> declaredPage(const Game& game, Index page, bool withLines);

// For the rest of the core.

Index definePage(Game& game, PageDefinition definition, Index source);
void undefinePage(Game& game, Index page);
void wakeCardPages(Game& game);
/// Raises `page` for the stale pages that are complete for the first time in this save.
void announcePages(Game& game);
void announce(Game& game, const PageContent& page);

}  // namespace logros
