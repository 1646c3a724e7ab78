#include "core/features/scopes/latecomers.h"

#include <utility>

#include "core/features/scopes/members.h"
#include "core/features/scopes/periods.h"
#include "core/features/scopes/picks.h"
#include "core/model/game/recording.h"
#include "core/model/progress/period.h"

namespace logros {
namespace {

/// A kind of member, by its key in a reset's `members`, and the sections that show whether one has progress.
struct MemberKind {
  const char* key;
  Kind kind;
  std::initializer_list<Section> sections;
};
constexpr MemberKind kMemberKinds[] = {
    {"stats", Kind::Stat, {Section::Counters, Section::Sizes}},
    {"cards", Kind::Card, {Section::Scores, Section::Tiers}},
    {"trees", Kind::Node, {Section::Ranks, Section::Research, Section::Uses, Section::Queue}},
    {"achievements", Kind::Achievement, {Section::Earned, Section::Owed, Section::Opened}}};

/// A counter that only a price names may yet be declared by a mod, with a scope.
bool isDeclared(const Game& game, Kind kind, std::string_view id) {
  const Index slot = findSlot(game, kind, id);
  return slot != kNone && (kind != Kind::Stat || game.stats[slot].declared);
}

void rejoin(Game& game, Index scope) {
  const Json& missed = game.progress.get(Section::Missed, game.scopes.id(scope));
  Json returned;
  for (const MemberKind& each : kMemberKinds) {
    Json ids;
    for (const Json& id : missed[each.key]) {
      if (isDeclared(game, each.kind, id.string())) ids.push(id);
    }
    if (!ids.empty()) returned.add(each.key, std::move(ids));
  }
  if (returned.empty()) return;
  const IndexSet scopes = includedIn(game, scope);
  Json members = membersAmong(returned, membersOf(game, scopes));
  record(game, change::Rejoin{game.scopes.id(scope), std::move(members), std::move(returned)});
  payUnclaimed(game, scopes);
}

}  // namespace

void recordMissed(Game& game, Index scope) {
  Json missed;
  for (const auto& [key, kind, sections] : kMemberKinds) {
    Names ids;
    for (const Section section : sections) {
      for (const std::string& id : game.progress.keys(section).all()) {
        if (!isDeclared(game, kind, id) && !game.progress.get(section, id).isNull()) ids.intern(id);
      }
    }
    if (ids.size() > 0) missed.add(key, ids.all());
  }
  recordPut(game, Section::Missed, game.scopes.id(scope), std::move(missed));
}

void wakeScopes(Game& game) {
  for (Index index = 0; index < game.scopes.size(); ++index) game.scopes.wake(index);
}

void refreshScopes(Game& game) {
  for (const Index index : std::exchange(game.scopes.stale, {})) {
    Scope& scope = game.scopes[index];
    scope.stale = false;
    if (scope.defined && game.started) rejoin(game, index);
    if (scope.definition.every) {
      if (game.started) keepEarlierPicks(game, index);
      if (game.started) clearLatecomers(game, index);
      // The scope may be new, or another tab may have taken it to another period.
      game.timing.nextMidnight = -kLargest;
      game.timing.makeDue();
    }
    pickAchievements(game, index);
  }
}

}  // namespace logros
