#include "core/progress/runs.h"

#include <algorithm>

namespace logros {

Json Runs::before(const Progress& progress, std::span<const Transaction> transactions) {
  Json seen = Json::object();
  const Names& scopes = progress.keys(Section::Resets);
  for (Index key = 0; key < scopes.size(); ++key) seen.add(scopes[key], progress.at(Section::Resets, key).number());
  for (const Transaction& transaction : transactions) {
    for (const Change& change : transaction) {
      if (isOneOf<change::Reset, change::Swap>(change)) return {};
      const auto* restart = std::get_if<change::Restart>(&change);
      if (restart) seen.set(restart->id, std::min(seen[restart->id].number(), restart->resets - 1));
    }
  }
  return seen;
}

bool Runs::isStale(const Progress& progress, const Change& change) {
  if (seen_.isNull()) return false;
  // Even if another's reset takes its place, the writer has begun that run.
  if (const auto* restart = std::get_if<change::Restart>(&change)) seen_.set(restart->id, restart->resets);
  const Names& scopes = progress.keys(Section::Resets);
  for (Index key = 0; key < scopes.size(); ++key) {
    if (progress.at(Section::Resets, key).number() <= seen_[scopes[key]].number()) continue;
    if (progress.get(Section::Cleared, scopes[key])[groupOf(change)].contains(idOf(change))) return true;
  }
  return false;
}

}  // namespace logros
