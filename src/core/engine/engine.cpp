#include "core/engine/engine.h"

#include <limits>

#include "core/base/json_text.h"
#include "core/base/text.h"
#include "core/stats/stats.h"

namespace logros {
namespace {

constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();

Json eventView(Event& event) {
  Json view;
  view.add("type", event.type);
  if (!event.id.empty()) view.add("id", event.id);
  if (std::string_view(event.type) == "stat") view.add("value", event.value).add("previous", event.previous);
  for (Json& member : event.detail.items()) view.items().push_back(std::move(member));
  return view;
}

Outcome route(const Call& call) {
  const std::string& name = call.command.at(0).string();
  for (const std::span<const Route> routes : {treeRoutes(), gameRoutes(), saveRoutes()}) {
    for (const Route& route : routes) {
      if (route.name[0] == name[0] && name == route.name) return route.run(call);
    }
  }
  return refusal(concat({"there is no command ", quote(name), "."}));
}

}  // namespace

double Call::number(std::size_t position) const { return argument(position).number(kNotANumber); }

Engine::Engine() = default;
Engine::~Engine() = default;

std::string Engine::call(const std::string& command, const std::string& text) {
  const Parsed parsed = parseJson(command, limits::kWrappedDepth);
  return writeJson(reply(parsed.error ? refusal(parsed.error->cause + ".") : route({*this, game, parsed.value, text})));
}

Json Engine::reply(Outcome outcome) {
  Json reply;
  reply.add("value", std::move(outcome.value));
  if (!outcome.error.empty()) reply.add("error", outcome.error);
  if (!game.marks.empty()) return reply;

  if (!game.events.empty()) {
    Json events;
    for (Event& event : game.events) events.push(eventView(event));
    reply.add("events", std::move(events));
    game.events.clear();
  }
  if (revision_ != game.revision) {
    revision_ = game.revision;
    reply.add("changed", true);
    if (game.outbox.urgency() != Urgency::None)
      reply.add("write", game.outbox.urgency() == Urgency::Now ? "now" : "soon");
  }
  return reply;
}

double Engine::tick(Index stat, int how, double amount) {
  const Urgency urgency = game.outbox.urgency();
  Outcome outcome = count(game, game.stats.id(stat), static_cast<Counting>(how), amount);
  const bool batched = !game.marks.empty();
  if (batched && outcome.value.isNumber()) return outcome.value.number();
  const bool onlyItsOwn = game.events.size() == 1 && game.events[0].detail.isNull();
  if (batched || !onlyItsOwn || (game.outbox.urgency() == Urgency::Now && urgency != Urgency::Now)) {
    held = std::move(outcome);
    return kNotANumber;
  }
  previous_ = game.events[0].previous;
  game.events.clear();
  revision_ = game.revision;
  return game.stats[stat].value;
}

}  // namespace logros
