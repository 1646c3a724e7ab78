#include "core/engine/engine.h"
#include "core/save/keyed_store.h"
#include "core/save/single_store.h"
#include "core/save/transfer.h"

namespace logros {
namespace {

/// [keyed, writer, migrates, whether to discard what is unsaved]
Outcome open(const Call& call) {
  if (call.argument(3).isTrue()) call.game.outbox.take();
  const bool migrates = call.argument(2).isTrue();
  if (call.argument(0).isTrue()) {
    call.engine.store = std::make_unique<KeyedStore>(call.game, call.id(1), migrates);
  } else {
    call.engine.store = std::make_unique<SingleStore>(call.game, call.id(1), migrates);
  }
  return {};
}

KeyedStore& keyed(const Call& call) { return static_cast<KeyedStore&>(*call.engine.store); }

// The host opens a store before any of the commands that use one, and sends those of a keyed store to no other.
// clang-format off
constexpr Route kRoutes[] = {
    {"save.open", open},
    {"save.take", [](const Call& c) { keyed(c).take(c.id(), c.text); return Outcome(); }},
    {"save.read", [](const Call& c) { return Outcome{c.engine.store->read(c.argument(0), c.text)}; }},
    {"save.migrated", [](const Call& c) { return c.engine.store->migrated(c.argument(0)); }},
    {"save.prepare", [](const Call& c) { return c.engine.store->prepare(c.number(0)); }},
    {"save.written", [](const Call& c) { c.engine.store->written(); return Outcome(); }},
    {"save.state", [](const Call& c) {
       return Outcome{Json().add("unsaved", c.engine.store->hasUnsaved()).add("lock", c.engine.store->lock())};
     }},
    {"save.foldDue", [](const Call& c) { return Outcome{keyed(c).foldDue(c.number(0))}; }},
    {"save.spare", [](const Call& c) { return Outcome{keyed(c).spare(c.number(0))}; }},
    {"save.fold", [](const Call& c) { return Outcome{keyed(c).fold(c.number(0))}; }},

    {"save.export", [](const Call& c) { return Outcome{exportSave(c.game)}; }},
    {"save.replaced", [](const Call& c) { return Outcome{exportReplaced(c.game)}; }},
    {"save.check", [](const Call& c) { return checkImport(c.game, c.text); }},
    {"save.import", [](const Call& c) { return importProgress(c.game, c.argument(0)); }},
};
// clang-format on

}  // namespace

std::span<const Route> saveRoutes() { return kRoutes; }

}  // namespace logros
