#include <utility>

#include "core/base/json_text.h"
#include "core/base/text.h"
#include "core/cards/card_view.h"
#include "core/cards/cards.h"
#include "core/engine/engine.h"
#include "core/engine/loading.h"
#include "core/game/player.h"
#include "core/game/transaction.h"
#include "core/journal/summary.h"
#include "core/stats/stats.h"

namespace logros {
namespace {

Outcome endBatch(const Call& call, void (*end)(Game&)) {
  if (call.game.marks.empty()) return refusal("no batch is open.");
  end(call.game);
  return {};
}

Outcome setLocale(const Call& call) {
  begin(call.game);
  call.game.locale = call.id();
  call.game.changed = true;
  commit(call.game);
  return {};
}

Outcome describeGame(const Call& call) {
  const Game& game = call.game;
  const auto idsOf = [](const auto& registry) {
    Json ids = Json::array();
    for (Index index = 0; index < registry.size(); ++index) {
      if (registry[index].defined) ids.push(registry.id(index));
    }
    return ids;
  };
  Json view;
  view.add("id", game.id).add("title", localize(game.title, game.locale, game.id)).add("version", game.version);
  view.add("stats", idsOf(game.stats)).add("trees", idsOf(game.trees));
  return {std::move(view)};
}

Outcome countRoute(const Call& call, Counting how) { return count(call.game, call.id(), how, call.number(1)); }

Outcome setDataRoute(const Call& call) {
  Parsed parsed = parseJson(call.text);
  return parsed.error ? refusal(parsed.error->cause + ".") : setData(call.game, call.id(), std::move(parsed.value));
}

// clang-format off
constexpr Route kRoutes[] = {
    {"reply", [](const Call& c) { return std::exchange(c.engine.held, {}); }},
    {"define", [](const Call& c) { return outcomeOf(define(c.game, {c.text, c.argument(0).isTrue()})); }},
    {"start", [](const Call& c) { start(c.game); return Outcome(); }},
    {"extend", [](const Call& c) {
       return inBatch(c) ? notInBatch() : outcomeOf(extend(c.game, {c.text, c.argument(0).isTrue()}));
     }},
    {"unload", [](const Call& c) {
       if (inBatch(c)) return notInBatch();
       unload(c.game, static_cast<Index>(c.argument(0).number()));
       return Outcome();
     }},
    {"game", describeGame},
    {"problems", [](const Call& c) { return Outcome{currentProblems(c.game)}; }},
    {"locale", setLocale},
    {"wantStates", [](const Call& c) { c.game.wantsStates = c.argument(0).isTrue(); return Outcome(); }},
    {"begin", [](const Call& c) { begin(c.game); return Outcome(); }},
    {"commit", [](const Call& c) { return endBatch(c, commit); }},
    {"rollback", [](const Call& c) { return endBatch(c, rollback); }},
    {"reset", [](const Call& c) { return resetGame(c.game, c.argument(0)); }},

    {"player.name", [](const Call& c) { return Outcome{playerName(c.game)}; }},
    {"player.setName", [](const Call& c) { setPlayerName(c.game, c.id()); return Outcome(); }},
    {"data.get", [](const Call& c) { return Outcome{c.game.progress.get(Section::Data, c.id())}; }},
    {"data.set", setDataRoute},

    {"stats.slot", [](const Call& c) {
       const Index slot = c.game.stats.find(c.id());
       return Outcome{slot == kNone ? Json() : Json(slot)};
     }},
    {"stats.get", [](const Call& c) { return Outcome{statValue(c.game, c.id())}; }},
    {"stats.info", [](const Call& c) { return Outcome{statView(c.game, c.id())}; }},
    {"stats.add", [](const Call& c) { return countRoute(c, Counting::Add); }},
    {"stats.set", [](const Call& c) { return countRoute(c, Counting::Set); }},
    {"stats.spend", [](const Call& c) { return countRoute(c, Counting::Spend); }},
    {"stats.collect", [](const Call& c) { return collect(c.game, c.id(), c.id(1)); }},
    {"stats.remove", [](const Call& c) { return collect(c.game, c.id(), c.id(1), false); }},
    {"stats.has", [](const Call& c) { return Outcome{hasItem(c.game, c.id(), c.id(1))}; }},
    {"stats.items", [](const Call& c) { return Outcome{c.game.progress.items(c.id())}; }},

    {"cards.submit", [](const Call& c) { return submit(c.game, c.id(), c.number(1)); }},
    {"cards.get", [](const Call& c) { return Outcome{cardView(c.game, c.id())}; }},
    {"cards.all", [](const Call& c) { return Outcome{cardViews(c.game)}; }},

    {"journal.summary", [](const Call& c) { return Outcome{summarize(c.game, c.argument(0))}; }},
    {"journal.checkPage", [](const Call& c) { return Outcome{checkPage(c.argument(0))}; }},
};
// clang-format on

}  // namespace

std::span<const Route> gameRoutes() { return kRoutes; }

}  // namespace logros
