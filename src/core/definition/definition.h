// A game's definition, or a mod's fragment, as authored: checked for shape, not yet linked to anything.
#pragma once

#include "core/definition/achievement.h"
#include "core/definition/card.h"
#include "core/definition/page.h"
#include "core/definition/stat.h"
#include "core/definition/tree.h"

namespace logros {

struct Definition : Entry {
  double version = 1;
  std::vector<StatDefinition> stats;
  std::vector<CardDefinition> cards;
  std::vector<AchievementDefinition> achievements;
  JournalDefinition journal;
  std::vector<TreeDefinition> trees;
  std::vector<ScopeDefinition> scopes;
  double offline = 24 * 3600;
  References retired;

  static constexpr const char* kName = "Definition";
  static constexpr const char* kAbout = "A game's stats, trophy cards, achievements, journal and unlock trees.";
  static constexpr void fields(auto& field) {
    using S = Definition;
    entryFields(field, "Names the save. Never change it.");
    field("version", &S::version, "Raise it to have `migrate` called on older saves.",
          {.whole = true, .least = 0, .hint = "1"});
    field("stats", &S::stats, "Counters and sets.");
    field("cards", &S::cards, "Trophy cards: a best score, and the tiers that it earns.");
    field("achievements", &S::achievements, "What is earned once: deeds, secrets and daily quests.");
    field("journal", &S::journal, "The completion journal.");
    field("trees", &S::trees, "Unlock trees.");
    field("scopes", &S::scopes, "Parts of the progress that can start again, as in a prestige or each day.");
    field("offline", &S::offline, "The most seconds of one absence that `advance` pays for. A day, if left out.",
          {.least = 1, .hint = "86400"});
    field("retired", &S::retired, "Nodes that no longer exist. What was paid for them goes back to the player, once.",
          {.hint = "ids of removed nodes"});
  }
};

// Faults go to the reader; a result is only to be used if it has not failed.

Definition readDefinition(Reader& reader, const Json& json);
/// A mod's `id` and `title` are its own business, and it has no say in `offline` or the journal's weighting.
Definition readFragment(Reader& reader, Json json);
/// One node or a list of them.
std::vector<Boxed<NodeDefinition>> readNodes(Reader& reader, const Json& json);

}  // namespace logros
