#include "core/stats/modifiers.h"

#include <utility>

#include "core/amounts/wiring.h"
#include "core/game/recording.h"

namespace logros {
namespace {

void toggle(Game& game, Index number) {
  Modifier& modifier = game.modifiers[modifierAt(game, number)];
  modifier.active = !modifier.active;
  // One that is off reads nothing, so it can be part of no circle.
  wireEffects(game, modifier.effects, {Origin::Of::Modifier, number}, modifier.active);
  game.modifiersOff = game.modifiersOff || !modifier.active;
  game.changed = true;
}

}  // namespace

Result<Index> addModifier(Game& game, std::string_view source, Effects effects) {
  for (const Effect& effect : effects) {
    const Index stat = game.stats.find(effect.stat.id);
    if (stat == kNone) return unknownId(Kind::Stat, effect.stat.id, game.stats.ids());
    if (const StatDefinition& target = game.stats[stat].definition; !target.isValue()) {
      return refusal(concat({quote(target.id), " is ", target.nature(), R"(, and effects need a "kind": "value".)"}));
    }
  }
  for (const Formula* formula : Formulas::of(effects)) {
    for (const Formula::Subject& subject : formula->subjects) {
      if (findSlot(game, subject.kind, subject.id) == kNone)
        return unknownId(subject.kind, subject.id, idsOf(game, subject.kind));
    }
  }
  const Index number = ++game.modifiersMade;
  game.modifiers.push_back({number, std::string(source), std::move(effects)});
  game.toggled.push_back(number);
  toggle(game, number);
  if (const std::optional<Problem> circle = findCircle(game)) return Error{circle->cause, {*circle}};
  return number;
}

void removeModifier(Game& game, Index number) {
  const Index at = modifierAt(game, number);
  if (at == kNone || !game.modifiers[at].active) return;
  game.toggled.push_back(number);
  toggle(game, number);
}

void revertModifiers(Game& game, std::size_t from) {
  for (; game.toggled.size() > from; game.toggled.pop_back()) toggle(game, game.toggled.back());
}

void sweepModifiers(Game& game) {
  game.toggled.clear();
  if (!std::exchange(game.modifiersOff, false)) return;
  std::erase_if(game.modifiers, [](const Modifier& modifier) { return !modifier.active; });
}

}  // namespace logros
