#pragma once

#include "core/definition/condition.h"
#include "core/definition/entry.h"

namespace logros {

/// The fields of whatever can belong to a scope.
struct Scoped {
  Boxed<Reference> scope;
  Boxed<Condition> keptWhen;

  [[gnu::always_inline]] static constexpr void scopeFields(auto& field) {
    field("scope", &Scoped::scope, "It starts again when this scope is reset.", {.hint = "lasts for good"});
    field("keptWhen", &Scoped::keptWhen, "A reset spares it if this holds.", {.hint = R"({"node": "memory"})"});
  }
};

struct ScopeDefinition : Entry {
  Condition when;
  RewardDefinition reward;
  References includes;

  static constexpr const char* kName = "ScopeDefinition";
  static constexpr const char* kAbout = "A part of the progress that can start again, as in a prestige.";
  static constexpr void fields(auto& field) {
    using S = ScopeDefinition;
    entryFields(field, "What `scope` and `scopes.reset` name.");
    field("when", &S::when, "Must hold for a reset.");
    field("reward", &S::reward, "Worked out before a reset, and paid after it.");
    field("includes", &S::includes, "Scopes that are reset with it. Their rewards are not paid.");
  }
};

}  // namespace logros
