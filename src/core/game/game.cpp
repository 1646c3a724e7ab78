#include "core/game/game.h"

#include "core/base/spelling.h"

namespace logros {

std::string_view titleOf(const Game& game, const Entry& entry) { return localize(entry.title, game.locale, entry.id); }

Error unknownId(Kind kind, std::string_view id, const Names& known) {
  return refusal(concat({"there is no ", wordOf(kind), " ", quote(id), ".", didYouMean(id, known.all())}));
}

}  // namespace logros
