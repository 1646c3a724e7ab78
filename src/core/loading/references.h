// Checks a definition's ids against each other and against the game that it is about to join.
#pragma once

#include "core/contract/reader.h"
#include "core/game/game.h"

namespace logros {

std::size_t countNodes(const Definition& definition);

/// Errors: an id that is taken, a price in a set, too many nodes. `replacing` is the node that a patch rewrites.
void checkFit(Reader& reader, const Game& game, const Definition& definition, Index replacing = kNone);

/// Warnings of ids that nothing defines yet, for what was just put into the game.
class Awaited {
 public:
  Awaited(Game& game, std::vector<Warning>& warnings) : game_(game), warnings_(warnings) {}
  void card(Index card);
  void page(Index page);
  void node(Index node);

 private:
  void check(Kind kind, const Reference& reference, const Entry& from);
  /// `slots` are those of `references`, which spares looking each id up again.
  void requirements(const std::vector<Index>& slots, const References& references, const Entry& from);
  void condition(const Condition& condition, const Entry& from);
  void warn(const char* code, std::string cause, const Reference& reference, const Entry& from);

  Game& game_;
  std::vector<Warning>& warnings_;
};

bool isDefined(const Game& game, Kind kind, Index slot);

}  // namespace logros
