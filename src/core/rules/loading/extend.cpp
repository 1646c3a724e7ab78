#include "core/rules/loading/extend.h"

#include <numeric>
#include <ranges>
#include <utility>

#include "core/model/game/recording.h"
#include "core/rules/sources.h"
#include "core/rules/transaction.h"

namespace logros {
namespace {

Definition readWhole(const Game& game, Reader& reader, const Json& json) {
  Definition definition = readDefinition(reader, json);
  callHooks(game.features, &Hooks::read, reader, json, definition);
  return definition;
}

DefinedSlots allSlots(const Game& game) {
  DefinedSlots all;
  all.retires = true;
  for (const Word<Kind>& kind : kKinds) {
    all[kind.value].resize(idsOf(game, kind.value).size());
    std::iota(all[kind.value].begin(), all[kind.value].end(), 0);
  }
  return all;
}

}  // namespace

Loaded define(Game& game, Features features, const Source& source) {
  game.features = features;
  Loading loading(game, source);
  Definition definition = readWhole(game, loading.reader, loading.json());
  Loaded loaded = loading.install(definition, 0);
  if (!loaded.ok) return loaded;
  game.id = definition.id;
  game.title = definition.title;
  game.version = definition.version;
  game.offline = definition.offline;
  game.weighting = definition.journal.weighting;
  // Drop the `stat` events of stats taking their starting values, and keep only the problems.
  std::erase_if(game.events, [](const event::Any& event) { return !std::holds_alternative<event::Problem>(event); });
  return loaded;
}

Loaded extend(Game& game, const Source& source) {
  Loading loading(game, source);
  Definition definition = readWhole(game, loading.reader, asDefinition(loading.reader, loading.takeJson()));
  game.mods.emplace_back();
  return loading.install(definition, static_cast<Index>(game.mods.size()));
}

void unload(Game& game, Index source) {
  beginReshaping(game);
  DefinedSlots defined = std::exchange(game.mods[source - 1], {});
  for (const Hooks* feature : std::views::reverse(game.features)) {
    if (feature->undefine) feature->undefine(game, defined, source);
  }
  game.warnings.forgetSource(source);
  noteModUnloaded(game, source);
  game.transaction.changed = true;
  commit(game);
}

void start(Game& game) {
  if (game.started) return;
  begin(game);
  game.started = game.transaction.loading = true;
  callHooks(game.features, &Hooks::start, game);
  game.timing.makeDue();
  commit(game);
}

void upgradeProgress(Game& game) {
  callHooks(game.features, &Hooks::upgrade, game, allSlots(game), false);
  game.transaction.unchecked = true;
}

std::vector<Report> currentProblems(const Game& game) {
  std::vector<Report> problems;
  for (const Warning& warning : game.warnings.list()) {
    if (warning.forgotten) continue;
    if (!warning.awaited || findSlot(game, *warning.awaited, warning.problem.ids[1]) == kNone) {
      problems.push_back(reportOf(warning.problem));
    }
  }
  for (const Problem& fault : game.faults.untold()) problems.push_back(reportOf(fault));
  return problems;
}

}  // namespace logros
