// The calls that change the definition of a running game.
#include "core/loading/extend.h"
#include "core/logros.h"
#include "core/play/transaction.h"
#include "core/views/places.h"

namespace logros {
namespace {

Error notInBatch() { return refusal("the definition cannot change inside a batch, which undoes only progress."); }

}  // namespace

Result<Index> mods::load(Game& game, const std::string& fragment, bool authored) {
  if (inTransaction(game)) return notInBatch();
  const Loaded loaded = extend(game, {fragment, authored});
  if (!loaded.ok) return loaded.error();
  noteTakenCells(game, game.mods[loaded.source - 1].nodes);
  return loaded.source;
}

Error mods::unload(Game& game, Index mod) {
  if (inTransaction(game)) return notInBatch();
  if (mod == 0 || mod > game.mods.size()) return refusal(concat({"there is no mod number ", numberText(mod), "."}));
  logros::unload(game, mod);
  return {};
}

Error trees::add(Game& game, Id id, const std::string& nodes) {
  const Index tree = game.trees.find(id);
  if (tree == kNone) return unknownId(Kind::Tree, id, game.trees.ids());
  return inTransaction(game) ? notInBatch() : addNodes(game, tree, {nodes, false}).error();
}

Error nodes::update(Game& game, Id id, const std::string& patch) {
  const Index node = game.nodes.find(id);
  if (node == kNone) return unknownId(Kind::Node, id, game.nodes.ids());
  return inTransaction(game) ? notInBatch() : updateNode(game, node, {patch, false}).error();
}

Result<bool> nodes::remove(Game& game, Id id) {
  if (inTransaction(game)) return notInBatch();
  const Index node = game.nodes.find(id);
  if (node != kNone) removeNode(game, node);
  return node != kNone;
}

}  // namespace logros
