#include "core/storage/own_play.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/model/game/play.h"
#include "core/rules/present.h"
#include "core/rules/receipts.h"

namespace logros {
namespace {

/// Whether the progress differs from the game's by more than the rounding of sums that were made in another order.
bool isNews(const Game& game, const Progress& progress) {
  Progress known = game.progress;
  known.forget();
  known.assign(progress);
  return std::ranges::any_of(known.undoLog(), [&](const Progress::Edit& edit) {
    const double now = known.at(edit.section, edit.key).number(kNoNumber);
    return !(std::abs(now - edit.before.number(kNoNumber)) <= std::abs(now) * 1e-12 + 1e-9);
  });
}

}  // namespace

void OwnPlay::add(Transaction standing, bool whole, Runs runs, std::size_t edits, std::optional<double> time) {
  if (played_.transactions.empty()) {
    edits_ = edits;
    time_ = time;
  }
  // If the player was on another device meanwhile, this was two absences, and each earns its `offline` seconds.
  const auto wasVisited = [&](const Change& change) {
    const auto* pass = std::get_if<change::Pass>(&change);
    return pass && !pass->absence.empty() && time > pass->since;
  };
  cut_ = cut_ || !whole || std::ranges::any_of(standing, wasVisited);
  played_.transactions.push_back(std::move(standing));
  played_.runs.push_back(std::move(runs));
}

void OwnPlay::clear(const Game& game) {
  for (const Transaction& transaction : std::exchange(played_.transactions, {}))
    played_.knewMore = played_.knewMore || isPlay(game, transaction);
  played_.runs.clear();
  cut_ = false;
}

void OwnPlay::close(const Game& game, const Progress& progress) {
  payAgain_ = isWorthPayingAgain(game, time_, played_.transactions) && (cut_ || isNews(game, progress));
  if (!payAgain_) return;
  played_.start = progress;
  played_.start.unwind(edits_);
  played_.start.forget();
  // A tab that is still waiting for a mod has paid without it.
  played_.knewMore = played_.knewMore || isAnyWaiting(game, played_.start);
}

void OwnPlay::tell(Game& game) {
  const OwnPlay own = std::exchange(*this, {});
  if (own.payAgain_) payAgainAfter(game, own.played_);
  followGameTime(game);
}

}  // namespace logros
