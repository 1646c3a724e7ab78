// Shared by the routes that change the definition.
#pragma once

#include "core/engine/engine.h"
#include "core/game/extend.h"

namespace logros {

/// The source's number, or an error whose value is the list of problems.
inline Outcome outcomeOf(const Loaded& loaded) {
  if (loaded.ok) return {loaded.source};
  Json problems;
  for (const Problem& problem : loaded.problems) problems.push(problem.toJson());
  return {std::move(problems), loaded.message()};
}

inline bool inBatch(const Call& call) { return !call.game.marks.empty(); }
inline Outcome notInBatch() {
  return refusal("the definition cannot change inside a batch, which undoes only progress.");
}

}  // namespace logros
