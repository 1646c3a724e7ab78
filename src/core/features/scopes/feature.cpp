#include "core/features/scopes/feature.h"

#include <algorithm>

#include "core/features/scopes/latecomers.h"
#include "core/features/scopes/picks.h"
#include "core/model/game/recording.h"
#include "core/rules/condition.h"
#include "core/rules/loading/former_ids.h"
#include "core/rules/loading/loading.h"
#include "core/rules/loading/reference_checker.h"
#include "core/rules/wiring.h"

namespace logros {
namespace {

void checkScopes(const Game& game, Arrival& arrival) {
  Names seen;
  for (const ScopeDefinition& scope : arrival.definition.scopes)
    claimId(arrival.reader, seen, game.scopes.has(scope.id), "a scope", scope);
  for (const ScopeDefinition& scope : arrival.definition.scopes) checkFormerIds(arrival, game.scopes, seen, scope);
}

Index defineScope(Game& game, ScopeDefinition definition, Index source) {
  linkCondition(game, definition.when);
  const Index index = game.scopes.intern(definition.id);
  Scope& scope = game.scopes[index];
  scope.definition = std::move(definition);
  scope.defined = true;
  scope.source = source;
  wireFormerIds(game.scopes, scope.definition, true);
  game.scopes.wake(index);
  return index;
}

void undefineScope(Game& game, Index index) {
  Scope& scope = game.scopes[index];
  wireFormerIds(game.scopes, scope.definition, false);
  scope.definition = {};
  scope.defined = false;
  game.scopes.wake(index);
}

void defineScopes(Game& game, Arrival& arrival) {
  for (ScopeDefinition& scope : arrival.definition.scopes)
    arrival.defined[Kind::Scope].push_back(defineScope(game, std::move(scope), arrival.source));
  const auto isScoped = [&](Index index) {
    const Node& node = game.nodes[index];
    return !node.definition->scope.isDefault() || !game.trees[node.tree].definition.scope.isDefault();
  };
  if (arrival.source != 0 || std::ranges::any_of(arrival.defined[Kind::Node], isScoped)) wakeScopes(game);
}

void warnOfScope(const Game& game, ReferenceChecker& references, const ScopeDefinition& scope) {
  references.condition(scope.when, scope);
  references.formulas(formulasOf(scope), scope);
  for (const Reference& other : scope.includes) {
    const Index slot = references.check(Kind::Scope, other, scope);
    if (slot == kNone || !game.scopes[slot].definition.every) continue;
    references.warn("type", concat({quote(other.id), " is reset by the clock alone, so it is not included."}), other,
                    scope);
  }
  references.reward(scope.reward, scope);
  const StatDefinition* streak = scope.streak.id.empty() ? nullptr : references.checkStat(scope.streak, scope);
  if (!streak || streak->isCounter()) return;
  references.warn("type", concat({quote(streak->id), " is ", streak->nature(), ", and a streak needs a counter."}),
                  scope.streak, scope);
}

void warnOfScopes(const Game& game, const Arrival& arrival, ReferenceChecker& references) {
  for (const Index scope : arrival.defined[Kind::Scope]) warnOfScope(game, references, game.scopes[scope].definition);
}

void upgradeScopes(Game& game, const DefinedSlots& slots, bool /*rewritten*/) {
  for (const Index scope : slots[Kind::Scope])
    claimIdsIn(game, change::kScopes, game.scopes, game.scopes[scope].definition);
}

void undefineScopes(Game& game, DefinedSlots& slots, Index /*source*/) {
  for (const Index scope : slots[Kind::Scope]) undefineScope(game, scope);
}

/// A quest that opens joins the pool of its scope's `pick`, which may have a free place for it.
void followOpening(Game& game, Index slot) {
  if (slot == kNone) return;
  const Achievement& quest = game.achievements[slot];
  if (!quest.definition.opens.isDefault() && quest.scope != kNone && game.scopes[quest.scope].definition.pick)
    game.scopes.wake(quest.scope);
}

void followScopes(Game& game, const Progress::Edit& edit, const std::string& key) {
  if (edit.section == Section::Opened) followOpening(game, game.achievements.find(key));
  constexpr Section kOfScopes[] = {Section::Cleared, Section::Missed, Section::Periods, Section::Picks};
  if (std::ranges::find(kOfScopes, edit.section) == std::end(kOfScopes)) return;
  if (const Index scope = game.scopes.find(key); scope != kNone) game.scopes.wake(scope);
}

bool stepScopes(Game& game) {
  if (game.scopes.stale.empty() || game.transaction.mode.deferring) return false;
  refreshScopes(game);
  return true;
}

bool stepPicks(Game& game) { return !game.transaction.mode.deferring && recordDeals(game); }

}  // namespace

const Hooks ScopesFeature::kHooks = {.read = readScopes,
                                     .check = checkScopes,
                                     .define = defineScopes,
                                     .warn = warnOfScopes,
                                     .upgrade = upgradeScopes,
                                     .undefine = undefineScopes,
                                     .start = wakeScopes,
                                     .follow = followScopes,
                                     .step = stepScopes};

const Hooks PicksFeature::kHooks = {.step = stepPicks, .resume = resumePicks};

}  // namespace logros
