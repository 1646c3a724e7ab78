#include "core/engine/commands.h"

#include <utility>

#include "core/base/json_text.h"
#include "core/views/live_text.h"
#include "core/views/rich_text.h"

namespace logros::route {
namespace {

const Vetoes& vetoesOf(const Engine& engine, Ask ask) {
  static const Vetoes kNoVetoes;
  return ask.value_or(false) ? engine.vetoes : kNoVetoes;
}

Error endBatch(Game& game, void (*end)(Game&)) {
  if (!inTransaction(game)) return refusal("no batch is open.");
  end(game);
  return {};
}

}  // namespace

void read(Reader& reader, const Json& json, Ids& ids) {
  if (json.isString()) {
    ids = {split(json.string(), ',')};
  } else if (json.isArray()) {
    logros::read(reader, json, static_cast<std::vector<std::string>&>(ids));
  } else {
    reader.expected(json, "a list of ids");
  }
}

Error define(Game& game, bool authored, Document definition) {
  if (!game.id.empty()) return refusal("this game is defined already.");
  return logros::define(game, {definition.text, authored}).error();
}

Result<Index> extend(Game& game, std::optional<bool> authored, Document fragment) {
  return mods::load(game, fragment.text, authored.value_or(false));
}

void wantEvents(Game& game, bool states, bool stats) {
  game.wantsStates = states;
  game.wantsStats = stats;
}

Error commit(Game& game) { return endBatch(game, logros::commit); }

Error rollback(Game& game) { return endBatch(game, logros::rollback); }

std::optional<double> catchUp(Game& game) {
  logros::catchUp(game);
  return game.nextLook < kLargest ? std::optional(game.nextLook) : std::nullopt;
}

Error setData(Game& game, Id key, Document value) {
  Parsed parsed = parseJson(value.text);
  return parsed.error ? refusal(parsed.error->cause + ".") : data::set(game, key, std::move(parsed.value));
}

std::optional<Index> statSlot(const Game& game, Id id) {
  const Index slot = game.stats.find(id);
  return slot == kNone ? std::nullopt : std::optional(slot);
}

Result<Index> modify(Game& game, std::string_view source, Document effects) {
  return stats::modify(game, source, effects.text);
}

Result<std::variant<double, bool>> held(Engine& engine) { return std::exchange(engine.held, {}); }

std::vector<std::string> checkPage(const Game& /*game*/, const Json& page) { return faultsOfPage(page); }

std::string plainText(const Game& game, Id id) {
  const Index index = game.nodes.find(id);
  std::string plain;
  if (index == kNone || game.nodes[index].rank == 0) return plain;
  const Node& node = game.nodes[index];
  const std::string text = liveText(Standpoint::ofNode(game, index), node.definition->description, node.rank - 1);
  for (const TextRun& run : readRichText(text)) plain += run.text;
  return plain;
}

std::optional<WhyNot> whyNot(Engine& engine, Id id, Ask ask) {
  return nodes::whyNot(engine.game, id, vetoesOf(engine, ask).canUnlock);
}

bool buy(Engine& engine, Id id, Ask ask) { return nodes::buy(engine.game, id, vetoesOf(engine, ask).canUnlock); }

std::uint32_t buyMany(Engine& engine, Id id, std::uint32_t count, Ask ask) {
  return nodes::buyMany(engine.game, id, count, vetoesOf(engine, ask).canUnlock);
}

bool buyPath(Engine& engine, Id id, Ask ask) {
  return nodes::buyPath(engine.game, id, vetoesOf(engine, ask).canUnlock);
}

RefundView refund(Engine& engine, Id id, std::optional<bool> dryRun, Ask ask) {
  const Veto& canRefund = vetoesOf(engine, ask).canRefund;
  return dryRun.value_or(false) ? nodes::previewRefund(engine.game, id, canRefund)
                                : nodes::refund(engine.game, id, canRefund);
}

Result<RefundView> respec(Engine& engine, Id tree, std::optional<bool> dryRun, Ask ask) {
  return trees::respec(engine.game, tree, dryRun.value_or(false), vetoesOf(engine, ask).canRefund);
}

Result<Build> getBuild(const Game& game, const std::optional<Ids>& trees) { return builds::get(game, trees); }

Result<BuildChange> applyBuild(Engine& engine, const Build& build, const std::optional<Ids>& trees,
                               std::optional<bool> dryRun, Ask ask) {
  return builds::apply(engine.game, build, trees, dryRun.value_or(false), vetoesOf(engine, ask));
}

Result<BuildChange> enterDraft(Engine& engine, const Build& ranks) { return engine.draft.enter(engine.game, ranks); }

Error leaveDraft(Engine& engine) { return engine.draft.leave(engine.game); }

Error updateNode(Game& game, Id id, Document patch) { return nodes::update(game, id, patch.text); }

Error addNodes(Game& game, Id tree, Document nodes) { return trees::add(game, tree, nodes.text); }

Error setUnlocked(Game& game, Id tree, const Ids& ids) { return trees::setUnlocked(game, tree, ids); }

void openSave(Engine& engine, bool keyed, std::string writer, bool migrates, bool discard) {
  if (discard) engine.game.outbox.take();
  std::string left = engine.single ? engine.single->id() : "";
  const bool goesOn = !discard && engine.keyed && engine.keyed->state().read;
  engine.keyed.reset();
  engine.single.reset();
  if (keyed) {
    engine.keyed = std::make_unique<KeyedStore>(engine.game, std::move(writer), migrates);
    if (goesOn) engine.keyed->takeOver();
  } else {
    engine.single = std::make_unique<SingleStore>(engine.game, std::move(writer), migrates, std::move(left));
  }
}

void takeRecord(KeyedStore& store, const std::string& name, Document text) { store.take(name, text.text); }

Reading readSingle(SingleStore& store, bool found, Document text) { return store.read(found ? &text.text : nullptr); }

void takeUnsent(SingleStore& store, const std::string& name, Document text) { store.take(name, text.text); }

Error forgetSave(Game& game, Document text) { return logros::forgetSave(game, text.text); }

Result<SaveSummary> describeSave(Game& game, Document text) { return logros::describeSave(game, text.text); }

Result<VersionedProgress> checkSave(const Game& game, Document text) { return readImport(game, text.text); }

}  // namespace logros::route
