// Logros for a C++ game. Link `logros::core` and include only this; it needs no Dear ImGui. `ui/widgets.h` draws it.
//
//   logros::Game game;
//   if (const logros::Error error = logros::load(game, definition, save)) …
//   logros::stats::add(game, "ore", 1);
//   logros::nodes::buy(game, "drill");
//   if (logros::takeUpdates(game).unsaved) write(logros::exportSave(game));
//
// These are also the functions that JavaScript calls, so `docs/api.md` holds for them. A call that can fail gives an
// `Error`, alone or in a `Result`, and has then changed nothing. Reading an unknown id gives an empty answer. A game
// belongs to one thread, and nothing here throws.
#pragma once

#include <functional>

#include "core/play/income.h"
#include "core/play/purchase.h"     // Veto
#include "core/storage/transfer.h"  // exportSave
#include "core/views/board_view.h"
#include "core/views/build_view.h"
#include "core/views/card_view.h"
#include "core/views/effect_view.h"
#include "core/views/game_view.h"
#include "core/views/journal_view.h"
#include "core/views/refund_view.h"
#include "core/views/scope_view.h"
#include "core/views/tree_view.h"
#include "core/views/why_not.h"

namespace logros {

using Id = std::string_view;

/// Edits the progress of a save from an older `version` of the game, as `docs/saves.md` shows it. It may refuse.
using Migrate = std::function<Error(Json& progress, double fromVersion)>;

/// Defines and starts a new Game, from what `exportSave` gave if there is a save. With no `migrate`, an older save is
/// taken as it is. After an error the game is still new; do not write over the save.
Error load(Game& game, const std::string& definition, const std::string& save = {}, const Migrate& migrate = {});
/// Replaces all progress.
Error importSave(Game& game, const std::string& save, const Migrate& migrate = {});

struct Updates {
  /// Each is one of the structs of `core/game/events.h`.
  std::vector<event::Any> events;
  /// Progress has changed, so `exportSave` has something new to keep.
  bool unsaved = false;
};

/// What has happened since the last call. Call it once a frame, or the game's queues grow. Empty within a batch.
Updates takeUpdates(Game& game);

GameInfo info(const Game& game);
/// The warnings that hold now.
std::vector<Report> problems(const Game& game);
void setLocale(Game& game, std::string_view locale);
/// All of `action` or, if it gives false, none of it.
bool batch(Game& game, const std::function<bool()>& action);
/// A batch for the save that a game had before Logros: what it earns has no event and no reward.
bool bring(Game& game, const std::function<bool()>& action);
/// Clears all progress and repays nothing. `keep` lists what stays: "player", "stats", "cards", "achievements",
/// "trees", "data", or the id of one stat, card, achievement or tree.
Error reset(Game& game, const std::vector<std::string>& keep = {});

/// Pays `perSecond` for the time since the last call, in this run of the game or an earlier one. `now` is in
/// milliseconds since 1970. It is also the time that dates achievements and resets scopes, so a game with either calls
/// this once a frame, from the first. `load` gives `Game::offsetAt` the player's time zone and "UTC"; set it before
/// that for any other.
Result<Advance> advance(Game& game, double now);

namespace player {
/// Empty until one is given.
std::string name(const Game& game);
Error setName(Game& game, std::string_view name);
}  // namespace player

namespace data {
Json get(const Game& game, Id key);
/// A null removes the key.
Error set(Game& game, Id key, Json value);
}  // namespace data

namespace stats {
/// For a set, its size.
double get(const Game& game, Id id);
std::optional<StatInfo> info(const Game& game, Id id);
/// These two give the new value.
Result<double> add(Game& game, Id id, double amount = 1);
Result<double> set(Game& game, Id id, double value);
/// False, with nothing taken, if there is not enough.
Result<bool> spend(Game& game, Id id, double amount);
/// These two give whether the set changed.
Result<bool> collect(Game& game, Id id, Id item);
Result<bool> remove(Game& game, Id id, Id item);
bool has(const Game& game, Id id, Id item);
std::vector<std::string> items(const Game& game, Id id);
std::optional<Explanation> explain(const Game& game, Id id);
/// Adds effects of the game's own, as JSON text. They are not saved. Gives the number that `unmodify` takes.
Result<Index> modify(Game& game, std::string_view source, const std::string& effects);
void unmodify(Game& game, Index modifier);
}  // namespace stats

namespace scopes {
std::optional<ScopeView> get(const Game& game, Id id);
/// False unless its `when` holds, and for one that the clock resets.
Result<bool> reset(Game& game, Id id);
}  // namespace scopes

namespace cards {
Result<Submission> submit(Game& game, Id id, double score);
CardView get(const Game& game, Id id);
std::vector<CardView> all(const Game& game);
}  // namespace cards

namespace achievements {
std::optional<AchievementView> get(const Game& game, Id id);
std::vector<AchievementView> all(const Game& game);
AchievementSummary summary(const Game& game);
/// Gives whether it was earned by this. With `at`, it comes from an older save: it has that date, no event and no
/// reward, and other achievements follow from it only with the next change.
Result<bool> grant(Game& game, Id id, std::optional<double> at = {});
/// Gives whether a reward was waiting.
Result<bool> claim(Game& game, Id id);
}  // namespace achievements

namespace journal {
/// `mods` is what each mod says: [{id, title?, visited?, page?}]. Announces their pages that are newly complete.
/// Given one mod in place of the list, it does the same for that one, and sums nothing: the view has only `problems`.
JournalView summary(Game& game, const Json& mods = {});
}  // namespace journal

/// Node ids are unique in the game, so these need no tree.
namespace nodes {
State state(const Game& game, Id id);
std::optional<NodeView> get(const Game& game, Id id);
/// Has the tree laid out, if it is not yet.
std::optional<Cell> place(const Game& game, Id id);
std::vector<std::string> missingRequirements(const Game& game, Id id);
std::optional<NodeId> blockedBy(const Game& game, Id id);
/// Why `buy` would fail.
std::optional<WhyNot> whyNot(const Game& game, Id id, const Veto& canUnlock = {});
/// Grants the next rank for free.
bool unlock(Game& game, Id id);
bool buy(Game& game, Id id, const Veto& canUnlock = {});
/// Gives how many ranks it bought, of at most `count`.
std::uint32_t buyMany(Game& game, Id id, std::uint32_t count = limits::kRanks, const Veto& canUnlock = {});
/// The values that the next rank would change.
Preview preview(const Game& game, Id id);
/// The nodes to buy, in order. It tries the way out and leaves the game as it was.
std::optional<std::vector<NodeId>> pathTo(Game& game, Id id);
bool buyPath(Game& game, Id id, const Veto& canUnlock = {});
RefundView previewRefund(const Game& game, Id id, const Veto& canRefund = {});
RefundView refund(Game& game, Id id, const Veto& canRefund = {});
/// The research bar, clamped to between 0 and 1.
Error setProgress(Game& game, Id id, double fraction);
/// `patch` is JSON text with the fields to change. A null puts one back to its default.
Error update(Game& game, Id id, const std::string& patch);
/// False for an unknown id.
Result<bool> remove(Game& game, Id id);
}  // namespace nodes

namespace trees {
Result<TreeInfo> info(const Game& game, Id id);
Result<std::vector<NodeView>> nodes(const Game& game, Id id);
Result<std::vector<LinkView>> links(const Game& game, Id id);
Result<std::vector<NodeId>> unlockedIds(const Game& game, Id id);
/// Refunds all that can be refunded.
Result<RefundView> respec(Game& game, Id id, bool dryRun = false, const Veto& canRefund = {});
/// Makes exactly these nodes unlocked. Checks nothing, repays nothing, ignores unknown ids, and raises only `state`.
Error setUnlocked(Game& game, Id id, const std::vector<std::string>& unlocked);
/// `nodes` is JSON text: one node, or a list of them.
Error add(Game& game, Id id, const std::string& nodes);
}  // namespace trees

namespace builds {
/// Ids. Nothing means all.
using Trees = std::optional<std::vector<std::string>>;
/// The ranks that the player has, but for those of `auto` nodes.
Result<Build> get(const Game& game, const Trees& trees = {});
/// Refunds and buys until these trees are as the build says, or else changes nothing.
Result<BuildChange> apply(Game& game, const Build& build, const Trees& trees = {}, bool dryRun = false,
                          const Vetoes& vetoes = {});
Result<std::string> encode(const Game& game, const Build& build);
std::variant<Build, BuildRefusal> decode(const Game& game, std::string_view code);
}  // namespace builds

namespace mods {
/// Adds a fragment of a definition, and gives the number that `unload` takes. Without `authored`, the text was made by
/// a program, so errors name no lines.
Result<Index> load(Game& game, const std::string& fragment, bool authored = true);
/// Its progress stays in the save.
Error unload(Game& game, Index mod);
}  // namespace mods

}  // namespace logros
