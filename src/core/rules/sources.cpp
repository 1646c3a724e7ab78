#include "core/rules/sources.h"

#include <algorithm>
#include <utility>

#include "core/model/game/play.h"
#include "core/model/game/recording.h"
#include "core/rules/early_play.h"
#include "core/rules/hooks.h"
#include "core/rules/receipts.h"

namespace logros {
namespace {

constexpr std::string_view kModifier = "modifier";
/// In milliseconds. A visit that lasts into this last part of the wait is saved, whatever is missing: a potion that has
/// run out never comes back, and the visit must still count.
constexpr double kSavedPartOfWait = 7e3;
constexpr std::size_t kMostPastModifiers = 256;

/// The key in Section::Sources. It has a hash of the id, since a modifier's source may be any text.
std::string nameOf(std::string_view kind, std::string_view id) { return concat({kind, " ", numberText(hashOf(id))}); }

/// Calls `use` with the span of each active mod and modifier, and whether the save should list it.
void forEachActiveSpan(Game& game, const auto& use) {
  const bool timed = keepsTime(game);
  for (ActiveSpan& activeSpan : game.timing.mods) {
    if (!activeSpan.name.empty()) use(activeSpan, true);
  }
  // These two matter only to income.
  if (!game.timing.ownNodes.name.empty()) use(game.timing.ownNodes, timed);
  for (Modifier& modifier : game.modifiers) {
    if (!modifier.activeSpan.name.empty()) use(modifier.activeSpan, timed);
  }
}

double notedOf(const Game& game, std::string_view name) { return game.progress.get(Section::Sources, name).number(); }

void note(Game& game, std::string_view name, double count) {
  recordPut(game, Section::Sources, name, count > 0 ? Json(count) : Json());
}

double gameTimeNow(const Game& game) {
  const Timing& timing = game.timing;
  return timing.shift && game.now && !timing.arrived ? *game.now + *timing.shift : ActiveSpan::kAtNextLook;
}

bool isMissing(const Game& game, std::string_view name) {
  const std::optional<Waiting>& waiting = game.timing.waiting;
  const Index at = waiting ? waiting->names.find(name) : kNone;
  return at != kNone && waiting->missing[at] > 0;
}

void payAgainSoon(Timing& timing) {
  timing.waiting->outdated = true;
  timing.makeDue();
}

/// Starts the span now or, if the game was waiting for it, from the beginning. Gives whether the save lists it already.
bool beginActiveSpan(Game& game, ActiveSpan& activeSpan) {
  Timing& timing = game.timing;
  const bool noted = isMissing(game, activeSpan.name);
  if (noted) --timing.waiting->missing[timing.waiting->names.find(activeSpan.name)];
  if (noted || (timing.waiting && timing.waiting->forAny)) {
    activeSpan.since = -kLargest;
    payAgainSoon(timing);
  } else {
    activeSpan.since = gameTimeNow(game);
    activeSpan.sinceTransaction = game.transaction.number;
    timing.lastChange = std::max(timing.lastChange, activeSpan.since);
  }
  return noted;
}

void forgetBeforeNow(Game& game) {
  noteRulesChanged(game);
  if (const std::optional<double> time = paidUntil(game.progress))
    game.timing.forgotten = std::max(game.timing.forgotten, *time);
}

void endModifier(Game& game, Modifier& modifier) {
  Timing& timing = game.timing;
  note(game, modifier.activeSpan.name, notedOf(game, modifier.activeSpan.name) - 1);
  const double now = gameTimeNow(game);
  // With no game time yet, it was active for none of it.
  modifier.activeSpan.until = now == ActiveSpan::kAtNextLook ? -kLargest : now;
  modifier.activeSpan.untilTransaction = game.transaction.number;
  timing.lastChange = std::max(timing.lastChange, modifier.activeSpan.until);
  if (now != ActiveSpan::kAtNextLook || timing.waiting) timing.pastModifiers.push_back(modifier);
  if (timing.pastModifiers.size() >= 2 * kMostPastModifiers) {
    timing.forgotten = std::max(timing.forgotten, timing.pastModifiers[kMostPastModifiers - 1].activeSpan.until);
    noteRulesChanged(game);
    timing.pastModifiers.erase(timing.pastModifiers.begin(), timing.pastModifiers.begin() + kMostPastModifiers);
  }
  modifier.activeSpan = {};
}

/// Lists all active mods and modifiers in the save. It never lowers a count, since another tab may have more.
void noteAll(Game& game) {
  Names names;
  std::vector<double> counts;
  forEachActiveSpan(game, [&](const ActiveSpan& activeSpan, bool noted) {
    const Index at = names.intern(activeSpan.name);
    counts.resize(names.size());
    counts[at] += noted ? 1 : 0;
  });
  for (Index at = 0; at < names.size(); ++at) note(game, names[at], std::max(counts[at], notedOf(game, names[at])));
}

/// Whether something is missing that may exclude a node, lengthen a page, or change what the time away earns.
bool mustHold(const Game& game) {
  const Waiting& waiting = *game.timing.waiting;
  for (Index at = 0; at < waiting.names.size(); ++at) {
    if (waiting.missing[at] > 0 && (keepsTime(game) || !waiting.names[at].starts_with(kModifier))) return true;
  }
  return waiting.forAny && !waiting.advanced;
}

std::span<const Reference> formerIdsOf(const auto& slot) { return slot.definition.formerIds; }
std::span<const Reference> formerIdsOf(const Node& node) { return node.definition->formerIds; }
std::span<const Reference> formerIdsOf(const Tree& /*tree*/) { return {}; }
std::span<const Reference> formerIdsOf(const EquipSlot& /*slot*/) { return {}; }
std::span<const Reference> formerIdsOf(const EntryGroup& /*group*/) { return {}; }
std::span<const Reference> formerIdsOf(const NumberTable& /*table*/) { return {}; }

void setDormant(Game& game, const DefinedSlots& mod, bool dormant) {
  for (const Word<Kind>& kind : kKinds) {
    // These only hold other entries, which may be the game's own; or numbers.
    if (kind.value == Kind::Tree || kind.value == Kind::Scope || kind.value == Kind::Group ||
        kind.value == Kind::Table || kind.value == Kind::Slot)
      continue;
    for (const Index index : mod[kind.value]) {
      if (kind.value == Kind::Achievement) wakeAchievement(game, index);
      Slot& slot = withRegistry(game, kind.value, [&](auto& registry) -> Slot& {
        registry.wake(index);
        return registry[index];
      });
      slot.dormant = dormant;
      wakeReaders(game, slot);
    }
  }
}

/// Marks as dormant the mods and modifiers whose span is such, and the others as not.
void setDormantIf(Game& game, const auto& isOutside) {
  const auto flips = [&](ActiveSpan& activeSpan) {
    const bool dormant = isOutside(activeSpan);
    return std::exchange(activeSpan.dormant, dormant) != dormant;
  };
  for (Index at = 0; at < game.timing.mods.size(); ++at) {
    if (flips(game.timing.mods[at])) setDormant(game, game.mods[at], game.timing.mods[at].dormant);
  }
  for (Modifier& modifier : game.modifiers) {
    if (flips(modifier.activeSpan)) wakeAppliedEffects(game, modifier.appliedEffects);
  }
}

/// A mod has no id, so it is named after the first entry that it defines. An update may reorder its entries, so this
/// prefers any entry whose name the save is waiting for. Empty if it defines none.
std::string nameOfMod(const Game& game, const DefinedSlots& mod) {
  std::string name;
  for (const Word<Kind>& kind : kKinds) {
    for (const Index slot : mod[kind.value]) {
      if (!name.empty() && (!game.timing.waiting || isMissing(game, name))) return name;
      if (std::string own = nameOf(kind.text, idsOf(game, kind.value)[slot]); name.empty() || isMissing(game, own))
        name = std::move(own);
      const auto formerIds = [&](const auto& registry) { return formerIdsOf(registry[slot]); };
      for (const Reference& former : withRegistry(game, kind.value, formerIds)) {
        if (std::string old = nameOf(kind.text, former.id); isMissing(game, old)) name = std::move(old);
      }
    }
  }
  return name;
}

}  // namespace

bool keepsTime(const Game& game) {
  return !game.incomes.empty() || game.timing.timedEntries > 0 || (game.timing.waiting && paidUntil(game.progress));
}

bool lacksSource(const Game& game) {
  const std::optional<Waiting>& waiting = game.timing.waiting;
  return waiting && std::ranges::any_of(waiting->missing, [](double count) { return count > 0; });
}

bool isProvisional(const Game& game) {
  if (!lacksSource(game) || !keepsTime(game) || game.timing.waiting->endsAt - game.timing.looked < kSavedPartOfWait)
    return false;
  const auto isPlayed = [&](const Transaction& transaction) { return isPlay(game, transaction); };
  return std::ranges::none_of(game.outbox.pending(), isPlayed);
}

void beginVisit(Game& game) {
  Timing& timing = game.timing;
  const bool held = timing.holdsForMod();
  forgetActiveSpans(game);
  timing.arrived = timing.unnoted = true;
  timing.arrivedAt.reset();
  timing.seconds = 0;
  timing.gained.clear();
  timing.makeDue();

  Waiting& waiting = timing.waiting.emplace(Waiting());
  waiting.forAny = paidUntil(game.progress) && !savedShift(game.progress);
  const Names& noted = game.progress.keys(Section::Sources);
  for (const std::string& name : noted.all()) {
    if (notedOf(game, name) <= 0) continue;
    waiting.names.intern(name);
    waiting.missing.push_back(notedOf(game, name));
  }
  // Earlier time cannot be replayed: the save has only the names of what was active then.
  if (waiting.names.size() > 0) forgetBeforeNow(game);
  forEachActiveSpan(game, [&](ActiveSpan& activeSpan, bool /*noted*/) { beginActiveSpan(game, activeSpan); });
  waiting.outdated = false;
  waiting.holds = mustHold(game);
  if (held && !waiting.holds) callHooks(game.features, &Hooks::resume, game);
}

bool reviewWait(Game& game, bool timeIsUp) {
  Timing& timing = game.timing;
  Waiting& waiting = *timing.waiting;
  if (waiting.holds && (timeIsUp || !mustHold(game))) waiting.releasing = waiting.outdated = true;
  // There is no telling how many more nodes the game will add.
  const bool addsNodes = !timing.ownNodes.name.empty() && timing.ownNodes.since == -kLargest;
  return timeIsUp || !(lacksSource(game) || addsNodes || waiting.forAny);
}

void endWait(Game& game) {
  dropReceipts(game);
  const Waiting waiting = *std::exchange(game.timing.waiting, std::nullopt);
  // `logros/lite` does not pay the time away, so the notes must stay for the entry that will.
  if (paidUntil(game.progress) && !game.timing.shift) return;
  for (Index at = 0; at < waiting.names.size(); ++at)
    note(game, waiting.names[at], notedOf(game, waiting.names[at]) - waiting.missing[at]);
  game.timing.unnoted = true;
}

void noteModLoaded(Game& game, Index source) {
  const std::string name = nameOfMod(game, game.mods[source - 1]);
  if (name.empty()) return;
  game.timing.mods.resize(game.mods.size());
  ActiveSpan& activeSpan = game.timing.mods[source - 1] = {name};
  beginActiveSpan(game, activeSpan);
  note(game, name, 1);
  // With the game's first income, its modifiers begin to matter.
  game.timing.unnoted = game.timing.unnoted || (!game.timing.shift && !game.incomes.empty());
}

void noteModUnloaded(Game& game, Index source) {
  Timing& timing = game.timing;
  if (source > timing.mods.size()) return;
  const ActiveSpan activeSpan = std::exchange(timing.mods[source - 1], {});
  if (activeSpan.name.empty()) return;
  note(game, activeSpan.name, 0);
  forgetBeforeNow(game);
  // Wait for the mod again: some frameworks set everything up, take it down and set it up a second time.
  if (const Index at = timing.waiting ? timing.waiting->names.find(activeSpan.name) : kNone; at != kNone)
    timing.waiting->missing[at] = 1;
}

void noteOwnNodes(Game& game) {
  Timing& timing = game.timing;
  if (timing.ownNodes.name.empty()) {
    timing.ownNodes.name = "nodes";
    beginActiveSpan(game, timing.ownNodes);
    timing.unnoted = true;
  }
  if (timing.waiting && timing.ownNodes.since == -kLargest) return payAgainSoon(timing);
  forgetBeforeNow(game);
}

void noteSources(Game& game) {
  for (const Index number : game.transaction.toggled) {
    Modifier& modifier = game.modifiers[modifierAt(game, number)];
    if (modifier.active != modifier.activeSpan.name.empty()) continue;
    if (!modifier.active) {
      endModifier(game, modifier);
      continue;
    }
    const std::string& name = modifier.activeSpan.name = nameOf(kModifier, modifier.source);
    if (!beginActiveSpan(game, modifier.activeSpan) && keepsTime(game)) note(game, name, notedOf(game, name) + 1);
  }
  // An import or another tab may have taken notes out.
  if (std::exchange(game.timing.unnoted, false) || game.transaction.unchecked) noteAll(game);
}

void dateActiveSpans(Game& game, double time) {
  if (game.timing.lastChange != ActiveSpan::kAtNextLook) return;
  game.timing.lastChange = time;
  forEachActiveSpan(
      game, [&](ActiveSpan& activeSpan, bool /*noted*/) { activeSpan.since = std::min(activeSpan.since, time); });
}

void forgetActiveSpans(Game& game) {
  Timing& timing = game.timing;
  forEachActiveSpan(game, [](ActiveSpan& activeSpan, bool /*noted*/) {
    activeSpan.since = -kLargest;
    activeSpan.sinceTransaction = 0;
  });
  timing.pastModifiers.clear();
  timing.shift.reset();
  timing.lastChange = timing.forgotten = timing.reached = -kLargest;
}

double setActiveAt(Game& game, double time) {
  double next = kLargest;
  setDormantIf(game, [&](const ActiveSpan& activeSpan) {
    for (const double end : {activeSpan.since, activeSpan.until}) next = end > time ? std::min(next, end) : next;
    return time < activeSpan.since || time >= activeSpan.until;
  });
  return next;
}

void setActiveIn(Game& game, double transaction) {
  setDormantIf(game, [&](const ActiveSpan& activeSpan) {
    return transaction < activeSpan.sinceTransaction || transaction >= activeSpan.untilTransaction;
  });
}

}  // namespace logros
