#pragma once

#include <string_view>
#include <vector>

#include "core/base/kind.h"
#include "core/base/names.h"
#include "core/base/problem.h"

namespace logros {

struct Warning {
  Problem problem;
  Index source = 0;
  /// For an id that nothing defines, which is the problem's second: the warning lapses while something does.
  std::optional<Kind> awaited;
  bool forgotten = false;
};

/// A game's warnings, in the order given. Forgetting some costs what is forgotten, however many others there are.
class Warnings {
 public:
  void add(Warning warning);
  /// Those that an entry gave rise to: its id is their first.
  void forgetEntry(std::string_view id);
  void forgetSource(Index source);

  /// How many are not forgotten.
  std::size_t count() const { return list_.size() - forgotten_; }
  /// With some that are forgotten.
  const std::vector<Warning>& list() const { return list_; }

 private:
  /// Links the positions in the list that share a key, from the last back.
  struct Chains {
    Names keys;
    /// By key.
    std::vector<Index> last;
    /// By position.
    std::vector<Index> earlier;

    void append(std::string_view key);
  };

  void forget(Chains& chains, std::string_view key);

  std::vector<Warning> list_;
  std::size_t forgotten_ = 0;
  Chains byEntry_;
  Chains bySource_;
};

}  // namespace logros
