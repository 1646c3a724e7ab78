// Warnings for what was just put into a game: of ids that nothing defines yet, and of those that name the wrong thing.
#pragma once

#include "core/definition/formulas.h"
#include "core/game/game.h"

namespace logros {

class Awaited {
 public:
  Awaited(const Game& game, std::vector<Warning>& warnings) : game_(game), warnings_(warnings) {}
  void stat(const StatDefinition& stat);
  void card(const CardDefinition& card);
  void page(const Page& page);
  void tree(const TreeDefinition& tree);
  void node(const Node& node);
  void scope(const ScopeDefinition& scope);
  void achievement(const AchievementDefinition& achievement);

 private:
  /// Gives the slot, or kNone if it warned.
  Index check(Kind kind, const Reference& reference, const Entry& from);
  /// Null if it warned.
  const StatDefinition* checkStat(const Reference& reference, const Entry& from);
  /// `slots` are those of `references`, which spares looking each id up again.
  void requirements(const std::vector<Index>& slots, const Requirements& references, const Entry& from);
  void condition(const Condition& condition, const Entry& from);
  void formulas(const Formulas& formulas, const Entry& from);
  void effects(const Effects& effects, const Entry& from);
  void reward(const RewardDefinition& reward, const Entry& from);
  void cost(const Cost& cost, const Entry& from);
  void scoped(const Scoped& entry, const Entry& from);
  void warn(const char* code, std::string cause, const Reference& reference, const Entry& from);

  const Game& game_;
  std::vector<Warning>& warnings_;
};

}  // namespace logros
