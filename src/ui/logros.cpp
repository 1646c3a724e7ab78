#include "ui/logros.h"

#include <utility>

#include "core/game/extend.h"

namespace logros {

std::string load(Game& game, const std::string& definition, const std::string& save) {
  if (const Loaded loaded = define(game, {definition}); !loaded.ok) return loaded.message();
  if (!save.empty()) {
    Outcome outcome = checkImport(game, save);
    if (outcome.error.empty()) outcome = importProgress(game, outcome.value["progress"]);
    if (!outcome.error.empty()) return outcome.error;
  }
  start(game);
  return {};
}

News takeNews(Game& game) { return {std::exchange(game.events, {}), !game.outbox.take().empty()}; }

}  // namespace logros
