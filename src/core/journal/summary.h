// The journal as a whole: declared pages, the pages that mods give, and the headline percentage.
#pragma once

#include "core/game/game.h"

namespace logros {

/// The id of the page that is made from the mods' `visited`.
constexpr std::string_view kPlacesPage = "$places";

/// `mods` is what the host got from asking each: [{id, title?, visited?, page?, error?}].
/// Gives {fraction, percent, pages: [{id, title, done, total, weight, share, complete, lines, left, moreLines,
/// moreLeft}], problems}. Announces the mods' pages that are complete for the first time.
Json summarize(Game& game, const Json& mods);
/// The same under any weighting, changing nothing.
Json previewSummary(const Game& game, const Json& mods, Weighting weighting);

/// What is wrong with a mod's page, as a list of messages.
Json checkPage(const Json& page);

}  // namespace logros
