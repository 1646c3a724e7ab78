#include "core/game/extend.h"
#include "core/save/keyed_store.h"
#include "core/save/single_store.h"
#include "exercise.h"

namespace logros::fuzz {
namespace {

void defineIsland(Game& game) {
  define(game, {R"({"id":"island","version":2,"retired":"old",
    "stats":[{"id":"points","start":10,"formerIds":"xp"},{"id":"fish","kind":"set"}],
    "cards":[{"id":"worm","tiers":{"bronze":60,"silver":80},"formerIds":"grub"}],
    "journal":{"pages":[{"id":"fishing","stat":"fish","total":1}]},
    "trees":[{"id":"skills","cost":{"points":1},"nodes":[{"id":"root","ranks":2,"formerIds":"seed"},
      {"id":"left","requires":"root","excludes":"right"},{"id":"right","requires":"root"}]}]})"});
}

/// What a store writes after reading anything at all, it must be able to read again.
void playAndSave(Game& game, Store& store) {
  start(game);
  exercise(game);
  const Json write = store.prepare(1e12).value;
  require(write.isNull() || readRecord(write["text"].string()).fault.empty());
}

}  // namespace
}  // namespace logros::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace logros;
  const std::string text(data, size);
  Game games[3];
  for (Game& game : games) fuzz::defineIsland(game);

  KeyedStore keyed(games[0], "me", false);
  keyed.take("record", text);
  keyed.read(Json().push("record"), {});
  fuzz::playAndSave(games[0], keyed);

  SingleStore single(games[1], "me", false);
  single.read(true, text);
  fuzz::playAndSave(games[1], single);

  start(games[2]);
  const Outcome checked = checkImport(games[2], text);
  if (checked.error.empty()) importProgress(games[2], checked.value["progress"]);
  fuzz::exercise(games[2]);
  return 0;
}
