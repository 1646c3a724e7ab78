// The changes not yet written, folded so that a counter ticking every frame takes one entry however long it waits.
#pragma once

#include <vector>

#include "core/save/change.h"

namespace logros {

enum class Urgency : std::uint8_t { None, Soon, Now };

class Outbox {
 public:
  /// Takes the changes, leaving `transaction` empty.
  void add(Transaction& transaction);
  /// Takes everything out.
  std::vector<Transaction> take();

  const std::vector<Transaction>& pending() const { return pending_; }
  Urgency urgency() const { return urgency_; }

 private:
  void fold(Change& change);

  /// For one key, the positions in `pending_` (plus one) of the changes that later ones may be folded into.
  struct Open {
    std::size_t put = 0;
    std::size_t gain = 0;
    std::size_t spend = 0;
    std::size_t loss = 0;
  };

  std::vector<Transaction> pending_;
  /// Nothing folds into the transactions before this position: a later one depends on them.
  std::size_t sealed_ = 0;
  std::array<Names, kSavedSections> keys_;
  std::array<std::vector<Open>, kSavedSections> open_;
  Urgency urgency_ = Urgency::None;
};

}  // namespace logros
