// Changes may reach a game's own storage long after they were made, and find that another device has played on.
#pragma once

#include "core/storage/record.h"

namespace logros {

/// When each counter, node and `data` key was last changed, for the most recent of them.
class Touched {
 public:
  explicit Touched(const Json& checkpoint) : times_(checkpoint["touched"]) {}
  void writeTo(Json& checkpoint) const;

  void add(const Batch& batch);
  /// Whether what the change is to has been changed since this time.
  bool isSince(const Change& change, double at) const;
  /// Whether more has been changed since this time than is listed.
  bool hasForgotten(double at) const { return times_.horizon() > at; }

 private:
  Through times_;
};

/// Drops each plain write that a later change has overtaken; or if the batch is `outdated`, each to `data` or a
/// counter.
void dropOvertaken(Batch& batch, const Touched& touched, bool outdated);

/// What the maker of some changes had not seen.
struct Unseen {
  /// The values that it sets.
  bool values = false;
  /// Some of the play that a reset would clear.
  bool play = false;
};
bool erases(const Progress& progress, const std::vector<Transaction>& transactions, Unseen unseen);

}  // namespace logros
