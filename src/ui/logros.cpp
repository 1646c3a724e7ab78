#include "ui/logros.h"

#include "core/engine/commands.h"

namespace logros {
namespace {

template <class Value>
Outcome outcomeOf(const Result<Value>& result) {
  return result.error ? Outcome(result.error) : toJson(result.value);
}

/// No entry has the empty id.
template <class Slot>
Id idOf(const Registry<Slot>& registry, Index slot) {
  return slot == kNone ? Id() : registry.id(slot);
}

Refund refundOf(const Game& game, const RefundView& view) {
  Refund refund{view.refused ? wordOf(*view.refused) : nullptr, {}, view.repaid.toJson()};
  for (const NodeId& id : view.removed) refund.removed.push_back(game.nodes.find(id));
  return refund;
}

Event eventOf(const event::Any& any) {
  Event event{std::visit([](const auto& held) { return held.kTag.word; }, any), {}, toJson(any)};
  event.id = event.detail["id"].string();
  event.detail.erase("type");
  event.detail.erase("id");
  if (const auto* stat = std::get_if<event::Stat>(&any)) {
    event.value = stat->value;
    event.previous = stat->previous;
  }
  return event;
}

}  // namespace

Outcome count(Game& game, Id id, Counting how, double amount) {
  if (how == Counting::Spend) return outcomeOf(stats::spend(game, id, amount));
  return outcomeOf(how == Counting::Add ? stats::add(game, id, amount) : stats::set(game, id, amount));
}

Outcome collect(Game& game, Id id, Id item, bool present) {
  return outcomeOf(present ? stats::collect(game, id, item) : stats::remove(game, id, item));
}

Json statView(const Game& game, Id id) { return toJson(stats::info(game, id)); }

Outcome submit(Game& game, Id id, double score) { return outcomeOf(cards::submit(game, id, score)); }

bool unlock(Game& game, Index node) { return nodes::unlock(game, idOf(game.nodes, node)); }

bool buy(Game& game, Index node) { return nodes::buy(game, idOf(game.nodes, node)); }

Json whyNot(const Game& game, Index node) { return toJson(nodes::whyNot(game, idOf(game.nodes, node))); }

Outcome setResearch(Game& game, Index node, double fraction) {
  return nodes::setProgress(game, idOf(game.nodes, node), fraction);
}

Outcome setUnlocked(Game& game, Index tree, const Json& ids) {
  Reader reader;
  route::Ids wanted;
  read(reader, ids, wanted);
  return reader.failed() ? refusal(reader.firstError(ids)) : trees::setUnlocked(game, idOf(game.trees, tree), wanted);
}

std::vector<std::string> unlockedIds(const Game& game, Index tree) {
  const std::vector<NodeId> ids = trees::unlockedIds(game, idOf(game.trees, tree)).value;
  return {ids.begin(), ids.end()};
}

Refund previewRefund(Game& game, Index node) {
  return refundOf(game, nodes::previewRefund(game, idOf(game.nodes, node)));
}

Refund refund(Game& game, Index node) { return refundOf(game, nodes::refund(game, idOf(game.nodes, node))); }

Json toJson(const Game& game, const Refund& refund) {
  Json json;
  json.add("removed", game.nodes.idsOf(refund.removed)).add("repaid", refund.repaid);
  if (refund.refused) json.add("refused", refund.refused);
  return json;
}

Outcome checkImport(const Game& game, const std::string& text) { return outcomeOf(readImport(game, text)); }

Outcome checkMigrated(const Json& progress) { return checkMigrated(Snapshot{progress}); }

Outcome importProgress(Game& game, const Json& progress) { return importProgress(game, {progress}, 0); }

News takeNews(Game& game) {
  const Updates updates = takeUpdates(game);
  News news{{}, updates.unsaved};
  for (const event::Any& event : updates.events) news.events.push_back(eventOf(event));
  return news;
}

}  // namespace logros
