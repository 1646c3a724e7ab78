#include "core/progress/runs.h"

#include <algorithm>

#include "core/progress/period.h"

namespace logros {

Json Runs::before(const Progress& progress, std::span<const Transaction> transactions) {
  Json seen = Json::object();
  const Names& scopes = progress.keys(Section::Resets);
  for (Index key = 0; key < scopes.size(); ++key) seen.add(scopes[key], runOf(progress, scopes[key]));
  for (const Transaction& transaction : transactions) {
    for (const Change& change : transaction) {
      if (isOneOf<change::Reset, change::Swap>(change)) return {};
      const auto* restart = std::get_if<change::Restart>(&change);
      if (restart) seen.set(restart->id, std::min(seen[restart->id].number(), restart->resets - 1));
      const auto* turn = std::get_if<change::Turn>(&change);
      if (turn) seen.set(turn->id, std::min(seen[turn->id].number(), turn->from));
    }
  }
  return seen;
}

bool Runs::isStale(const Progress& progress, const Change& change) {
  if (seen_.isNull()) return false;
  // Even if another's reset takes its place, the writer has begun that run.
  if (const auto* restart = std::get_if<change::Restart>(&change)) seen_.set(restart->id, restart->resets);
  if (const auto* turn = std::get_if<change::Turn>(&change)) seen_.set(turn->id, turn->run);
  const Names& scopes = progress.keys(Section::Resets);
  for (Index key = 0; key < scopes.size(); ++key) {
    if (runOf(progress, scopes[key]) <= seen_[scopes[key]].number()) continue;
    if (progress.get(Section::Cleared, scopes[key])[groupOf(change)].contains(idOf(change))) return true;
  }
  return false;
}

}  // namespace logros
