// What a reward really adds, worked out by the game that earned it, so that any tab can pay it with no definition.
#pragma once

#include "core/base/contract/reader.h"
#include "core/model/progress/progress.h"

namespace logros {

/// {counter: amount, set: item}, with the counters' totals too. Null for nothing.
struct Gains : Json {
  /// The key of the receipt that paying it writes, or empty: see `core/model/progress/receipts.h`.
  std::string receipt;
  /// Time earned it, so paying it also adds to Section::Rewarded.
  bool byTime = false;

  void pay(Progress& progress) const;
};
void read(Reader& reader, const Json& json, Gains& gains);

/// Gives the sum.
double addToCounter(Progress& progress, std::string_view stat, double amount);

}  // namespace logros
