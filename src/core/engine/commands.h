// Every command of the engine. `core/contract/command.h` explains the rows.
#pragma once

#include "core/contract/command.h"
#include "core/engine/engine.h"
#include "core/loading/extend.h"
#include "core/logros.h"
#include "core/play/transaction.h"

namespace logros {

/// The commands that are no function of `core/logros.h` as it stands.
namespace route {

/// True has the host's vetoes asked.
using Ask = std::optional<bool>;

/// A list of ids, or a comma-separated string.
struct Ids : std::vector<std::string> {
  static constexpr const char* kName = "IdList";
};
void read(Reader& reader, const Json& json, Ids& ids);

Error define(Game& game, bool authored, Document definition);
Result<Index> extend(Game& game, std::optional<bool> authored, Document fragment);
void wantEvents(Game& game, bool states, bool stats);
Error commit(Game& game);
/// Gives the time at which it is next due, if any scope is reset by the clock.
std::optional<double> catchUp(Game& game);
Error rollback(Game& game);
Error setData(Game& game, Id key, Document value);
std::optional<Index> statSlot(const Game& game, Id id);
Result<Index> modify(Game& game, std::string_view source, Document effects);
Result<std::variant<double, bool>> held(Engine& engine);
std::vector<std::string> checkPage(const Game& game, const Json& page);

/// A node's description without its tags, for the rank that it has just gained.
std::string plainText(const Game& game, Id id);
std::optional<WhyNot> whyNot(Engine& engine, Id id, Ask ask);
bool buy(Engine& engine, Id id, Ask ask);
std::uint32_t buyMany(Engine& engine, Id id, std::uint32_t count, Ask ask);
bool buyPath(Engine& engine, Id id, Ask ask);
RefundView refund(Engine& engine, Id id, std::optional<bool> dryRun, Ask ask);
Result<RefundView> respec(Engine& engine, Id tree, std::optional<bool> dryRun, Ask ask);
Result<Build> getBuild(const Game& game, const std::optional<Ids>& trees);
Result<BuildChange> applyBuild(Engine& engine, const Build& build, const std::optional<Ids>& trees,
                               std::optional<bool> dryRun, Ask ask);
Result<BuildChange> enterDraft(Engine& engine, const Build& ranks);
Error leaveDraft(Engine& engine);
Error updateNode(Game& game, Id id, Document patch);
Error addNodes(Game& game, Id tree, Document nodes);
Error setUnlocked(Game& game, Id tree, const Ids& ids);

/// Begins afresh as a new writer. With `discard`, unsaved changes do not come along.
void openSave(Engine& engine, bool keyed, std::string writer, bool migrates, bool discard);
void takeRecord(KeyedStore& store, const std::string& name, Document text);
Reading readSingle(SingleStore& store, bool found, Document text);
void takeUnsent(SingleStore& store, const std::string& name, Document text);
Result<VersionedProgress> checkSave(const Game& game, Document text);
Error forgetSave(Game& game, Document text);
Result<SaveSummary> describeSave(Game& game, Document text);

}  // namespace route

constexpr void Engine::commands(auto& command) {
  command("stats.get", stats::get, "id");
  command("stats.info", stats::info, "id");
  command("stats.add", stats::add, "id", "amount");
  command("stats.set", stats::set, "id", "value");
  command("stats.spend", stats::spend, "id", "amount");
  command("stats.collect", stats::collect, "id", "item");
  command("stats.remove", stats::remove, "id", "item");
  command("stats.has", stats::has, "id", "item");
  command("stats.items", stats::items, "id");
  command("stats.item", itemView, "id", "item");
  command("stats.explain", stats::explain, "id");
  command("stats.modify", route::modify, "source", "effects");
  command("stats.unmodify", stats::unmodify, "modifier");
  command("stats.slot", route::statSlot, "id");
  command("stats.held", route::held);

  command("node.state", nodes::state, "id");
  command("node.view", nodes::get, "id");
  command("node.plainText", route::plainText, "id");
  command("node.place", nodes::place, "id");
  command("node.missing", nodes::missingRequirements, "id");
  command("node.blockedBy", nodes::blockedBy, "id");
  command("node.whyNot", route::whyNot, "id", "ask");
  command("node.unlock", nodes::unlock, "id");
  command("node.buy", route::buy, "id", "ask");
  command("node.buyMany", route::buyMany, "id", "count", "ask");
  command("node.preview", nodes::preview, "id");
  command("node.pathTo", nodes::pathTo, "id");
  command("node.buyPath", route::buyPath, "id", "ask");
  command("node.refund", route::refund, "id", "dryRun", "ask");
  command("node.setProgress", nodes::setProgress, "id", "fraction");
  command("node.update", route::updateNode, "id", "patch");
  command("node.remove", nodes::remove, "id");

  command("tree.info", trees::info, "tree");
  command("tree.nodes", trees::nodes, "tree");
  command("tree.links", trees::links, "tree");
  command("tree.unlockedIds", trees::unlockedIds, "tree");
  command("tree.setUnlocked", route::setUnlocked, "tree", "ids");
  command("tree.add", route::addNodes, "tree", "nodes");
  command("tree.respec", route::respec, "tree", "dryRun", "ask");

  command("builds.get", route::getBuild, "trees");
  command("builds.apply", route::applyBuild, "build", "trees", "dryRun", "ask");
  command("builds.encode", builds::encode, "build");
  command("builds.decode", builds::decode, "code");
  command("draft.enter", route::enterDraft, "ranks");
  command("draft.leave", route::leaveDraft);

  command("scopes.get", scopes::get, "id");
  command("scopes.reset", scopes::reset, "id");
  command("advance", advance, "now");
  command("catchUp", route::catchUp);
  command("achievements.get", achievements::get, "id");
  command("achievements.all", achievements::all);
  command("achievements.summary", achievements::summary);
  command("achievements.grant", achievements::grant, "id", "at");
  command("achievements.claim", achievements::claim, "id");
  command("achievements.board", boardView, "filter", "page");
  command("achievements.honours", honoursOf);
  command("cards.submit", cards::submit, "id", "score");
  command("cards.get", cards::get, "id");
  command("cards.all", cards::all);
  command("cards.changes", cardChanges, "since");
  command("journal.summary", journal::summary, "mods");
  command("journal.checkPage", route::checkPage, "page");
  command("player.name", player::name);
  command("player.setName", player::setName, "name");
  command("data.get", data::get, "key");
  command("data.set", route::setData, "key", "value");

  command("define", route::define, "authored", "definition");
  command("start", start);
  command("extend", route::extend, "authored", "fragment");
  command("unload", mods::unload, "mod");
  command("game", info);
  command("problems", problems);
  command("locale", setLocale, "locale");
  command("wantEvents", route::wantEvents, "states", "stats");
  command("begin", begin);
  command("beginBringing", beginBringing);
  command("commit", route::commit);
  command("rollback", route::rollback);
  command("reset", reset, "keep");

  command("save.export", exportSave);
  command("save.exportDated", exportDated, "at");
  command("save.kept", keptSaves);
  command("save.forget", route::forgetSave, "text");
  command("save.describe", route::describeSave, "text");
  command("save.check", route::checkSave, "text");
  command("save.import", importProgress, "progress", "now");
  command("save.open", route::openSave, "keyed", "writer", "migrates", "discard");
  command("save.migrated", method<&Store::migrated>, "progress");
  command("save.prepare", method<&Store::prepare>, "now");
  command("save.written", method<&Store::written>);
  command("save.state", method<&Store::state>);
  command("keyed.take", route::takeRecord, "name", "text");
  command("keyed.read", method<&KeyedStore::read>, "names");
  command("keyed.foldDue", method<&KeyedStore::foldDue>, "now");
  command("keyed.shed", method<&KeyedStore::shed>, "now", "occasion");
  command("keyed.fold", method<&KeyedStore::fold>, "now");
  command("single.take", route::takeUnsent, "name", "text");
  command("single.localCopy", method<&SingleStore::localCopy>, "now");
  command("single.copied", method<&SingleStore::copied>);
  command("single.read", route::readSingle, "found", "text");
  command("single.gone", method<&SingleStore::gone>, "damaged");
  command("single.backupDue", method<&SingleStore::backupDue>, "now", "paused");
  command("single.refused", method<&SingleStore::refused>, "full");
  command("single.backedUp", method<&SingleStore::backedUp>, "now");
}

/// For C++ that sends commands: `commandFor<stats::set>("ore", 5)` is ["stats.set", "ore", 5].
template <auto kFunction>
constexpr auto commandFor = &Request<Engine, kFunction>::write;

}  // namespace logros
