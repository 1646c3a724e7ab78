// One running game: its linked definition, the player's progress, and what is derived from the two.
// This is data only. The rules are free functions, in the folder of their concept; they change progress through
// `core/game/recording.h`, and `core/play` keeps the derived fields current. Read anything; write nothing directly.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/base/index_set.h"
#include "core/definition/definition.h"
#include "core/game/events.h"
#include "core/game/faults.h"
#include "core/game/influence.h"
#include "core/game/warnings.h"
#include "core/game/watchers.h"
#include "core/progress/outbox.h"

namespace logros {

/// The slots whose formulas name something, once for each formula.
struct Readers {
  std::vector<Index> stats;
  std::vector<Index> gates;
  std::vector<Index> cards;
};

/// What every slot of a registry has.
struct Slot {
  bool defined = false;
  /// Whether it is already on its list of things to look at again.
  bool stale = false;
  /// The fragment that defined it; 0 for the game's own definition.
  Index source = 0;
  Boxed<Readers> readers;
};

struct Bounds {
  double least = -kLargest;
  double most = kLargest;

  double clamp(double value) const { return value < least ? least : value > most ? most : value; }
};

struct Stat : Slot {
  StatDefinition definition;
  /// False for a counter that only prices name.
  bool declared = false;
  /// A price names it, or has since the last unload.
  bool priced = false;
  /// How many times prices name it now.
  std::uint32_t prices = 0;
  /// It has just been defined, or has gone, and has yet to take its first value.
  bool fresh = false;
  double value = 0;
  Bounds bounds;
  /// The effects that are aimed at it, whether or not the player has them.
  std::vector<Influence> influences;
  /// The stats that are its `total`.
  std::vector<Index> totals;
  Watchers levels;
  /// By the hash of the item.
  Watchers items;
  std::vector<Index> cards;
  std::vector<Index> pages;

  /// The items that a set lists, and which of them the player has.
  struct Listed {
    Names ids;
    std::vector<bool> held;
    double count = 0;
  };
  Boxed<Listed> listed;
};

struct Card : Slot {
  CardDefinition definition;
  Index stat = kNone;
  /// How many tiers the player holds, from the easiest up.
  std::uint32_t earned = 0;
  /// What `Game::cardRevision` was when the card last may have changed.
  double revision = 0;
  Watchers watchers;
};

struct Page : Slot {
  PageDefinition definition;
  /// The slots of `definition.subjects()`.
  std::vector<Index> subjects;
};

struct Scope : Slot {
  ScopeDefinition definition;
  std::vector<Index> achievements;
  // The rest are for one that the clock resets.
  double startsAt = 0;
  double endsAt = 0;
  /// The latest time that this game has seen in the present run.
  double latest = -kLargest;
  /// The period that this game last started afresh in, on finding that the clock had gone back.
  std::optional<double> rewoundTo;
};

struct Achievement : Slot {
  AchievementDefinition definition;
  Index scope = kNone;
  bool earned = false;
  bool unclaimed = false;
  /// Its scope has chosen it for the present period.
  bool picked = false;
  Watchers watchers;
};

/// How a node's requirements stand against some set of nodes, kept as counts so that no change rescans them.
struct Support {
  /// Of `requires`, how many are outside the set.
  std::int32_t missing = 0;
  /// Of `requiresAny`, how many are inside.
  std::int32_t some = 0;

  /// A requirement has entered the set (1) or left it (-1).
  void shift(bool anyOf, int step) {
    if (anyOf) {
      some += step;
    } else {
      missing -= step;
    }
  }
};

struct Dependant {
  Index node;
  bool anyOf;
  /// The rank that it needs.
  std::uint16_t rank;
};

/// One whose mod has gone has no members.
struct Choice {
  std::vector<Index> members;
  std::uint32_t limit = 1;
  /// How many of them are unlocked.
  std::uint32_t taken = 0;
  Index source = 0;
};

struct Node : Slot {
  State state = State::Locked;
  /// Its state, and whether it was defined, when the last transaction ended.
  State reported = State::Locked;
  bool announced = false;
  /// Nothing but the price and the rank limit stands in the way of another rank.
  bool open = false;
  bool reachable = false;
  /// Unlocked, or with every requirement unlocked and not blocked: reachable whatever happens elsewhere.
  bool anchored = false;
  bool blocked = false;
  /// Its links are new, so nothing may be assumed of its last state.
  bool relinked = false;
  bool countedDone = false;
  bool countedTotal = false;
  std::uint32_t rank = 0;
  Index tree = kNone;
  Support byUnlocked;
  Support byReachable;
  std::int32_t unlockedRivals = 0;
  /// Its requirements are met by slots with a lower turn, which shows that no cycle shuts it out.
  std::int64_t turn = 0;
  /// While it is reachable and not anchored, its requirements are met by reachable nodes for which this is lower.
  std::int64_t reachedAt = 0;

  /// In the order of the definition's. These may name slots that are not defined.
  std::vector<Index> requiresAll;
  std::vector<Index> requiresAny;
  /// Nodes that it excludes, and those that exclude it.
  std::vector<Index> rivals;
  std::vector<Index> choices;
  std::vector<Dependant> dependants;
  Watchers watchers;
  Boxed<NodeDefinition> definition;

  bool isMet(const Support& support) const { return support.missing == 0 && (requiresAny.empty() || support.some > 0); }
};

struct Tree : Slot {
  /// Without its nodes, which are in `Game::nodes`.
  TreeDefinition definition;
  /// In the order defined.
  std::vector<Index> nodes;
  /// Completion: of the nodes that are not optional, those unlocked, and those unlocked or reachable.
  std::uint32_t done = 0;
  std::uint32_t total = 0;
  double ranks = 0;
  Watchers watchers;
  std::vector<Index> pages;

  /// Grows when a node is added, changed or removed.
  std::uint32_t shapeRevision = 0;
  /// Grows when the state, rank, reachability or research bar of a node changes.
  std::uint32_t stateRevision = 0;
  /// The cache of `core/views/places.h`, for each direction.
  struct Places {
    std::vector<Index> nodes;
    std::vector<Cell> cells;
    std::uint32_t revision = 0;
  };
  mutable ByWord<Direction, Places> places;
};

/// The slots that a fragment's entries were put in, so that unloading it need look at no others.
struct Brought {
  std::vector<Index> stats;
  std::vector<Index> cards;
  std::vector<Index> pages;
  /// Also those that it only added nodes to.
  std::vector<Index> trees;
  std::vector<Index> nodes;
  std::vector<Index> scopes;
  std::vector<Index> achievements;
};

struct Retirement {
  std::string node;
  Index source = 0;
};

struct Game {
  std::string id;
  Text title;
  double version = 1;
  Weighting weighting = Weighting::Items;
  double offline = 0;
  std::string locale = "en";
  /// In milliseconds since 1970, as the host last told it.
  std::optional<double> now;
  /// The time by which the scopes that the clock resets must be looked at again.
  double nextLook = kLargest;
  /// How many milliseconds a time zone is ahead of UTC at a time; nothing for an unknown zone. The empty one is the
  /// player's. Left unset, every zone is UTC.
  std::function<std::optional<double>(const std::string& zone, double time)> offsetAt;

  Registry<Stat> stats;
  Registry<Card> cards;
  Registry<Page> pages;
  Registry<Tree> trees;
  Registry<Node> nodes;
  Registry<Scope> scopes;
  Registry<Achievement> achievements;
  std::vector<Choice> choices;
  /// The counters that have a `perSecond`.
  std::vector<Index> incomes;
  /// In the order of their numbers.
  std::vector<Modifier> modifiers;
  Index modifiersMade = 0;
  /// The defined cards, in the order defined. Slots are in the order first mentioned.
  std::vector<Index> cardOrder;
  std::vector<Index> cardPages;
  /// The same two for achievements.
  std::vector<Index> achievementOrder;
  std::vector<Index> achievementPages;
  /// How many achievements have a reward that waits.
  std::uint32_t unclaimed = 0;
  std::size_t nodeCount = 0;
  /// No `Node::turn` is further from 0 than this.
  std::int64_t turns = 0;
  /// No `Node::reachedAt` is higher than this.
  std::int64_t reachings = 0;
  /// By source, from 1.
  std::vector<Brought> mods;
  /// The stats that have lost their last price since the last unload.
  IndexSet unpriced;
  std::vector<Retirement> retired;
  /// The mods that have been seen as places not yet visited.
  Names unvisited;
  Warnings warnings;
  /// A query may be the first to meet one.
  mutable Faults faults;

  Progress progress;
  Outbox outbox;
  /// Queued for the host, which takes them once no transaction is open.
  std::vector<event::Any> events;
  /// A host with no listener for `state` turns it off: a load or a reset would make one event a node.
  bool wantsStates = true;
  /// The same for `stat`: each income would make one event a frame.
  bool wantsStats = true;
  /// Grows with every committed change to anything that a view shows.
  std::uint32_t revision = 0;
  /// Grows when a card comes, goes or may have changed.
  double cardRevision = 0;
  /// Grows when a tier or an achievement comes or goes.
  std::uint32_t honours = 0;

  /// How a transaction goes about its work. It lasts until that one ends, and holds for those within it.
  struct Manner {
    /// Progress is being put back, as opposed to earned: no event tells of what is gained.
    bool quiet = false;
    /// Stale scopes and achievements are left to the next transaction.
    bool putOff = false;
    /// The progress was earned before the game had Logros, so it pays no reward and is no part of a scope's totals.
    bool bringing = false;
  };
  Manner manner;

  /// The working state of `core/play/transaction.h`.
  struct Mark {
    std::size_t trail;
    std::size_t changes;
    std::size_t events;
    std::size_t toggled;
    bool changed;
    bool ranksInDoubt;
    Manner manner;
  };
  std::vector<Mark> marks;
  Transaction changes;
  std::size_t followed = 0;
  /// The numbers of the modifiers that were turned on or off.
  std::vector<Index> toggled;
  bool modifiersOff = false;
  std::vector<Index> staleStats;
  std::vector<Index> staleCards;
  std::vector<Index> stalePages;
  std::vector<Index> staleNodes;
  std::vector<Index> staleScopes;
  std::vector<Index> staleAchievements;
  std::vector<Index> readyAutos;
  std::vector<Index> restated;
  bool changed = false;
  /// The definition or the save has just been loaded. A page that is complete now may only be waiting for a mod.
  bool reshaped = false;
  /// False until the save has been read: before that, a tier or an `auto` node would be granted a second time.
  bool started = false;
  /// Ranks have changed other than by a purchase, so a strict tree may hold some that cannot stand.
  bool ranksInDoubt = false;
  /// A page with a reward may have become complete in a reshaping, so the next play looks at all of those.
  bool pagesInDoubt = false;
};

/// Every id of the kind that has a slot.
const Names& idsOf(const Game& game, Kind kind);
const Slot& slotOf(const Game& game, Kind kind, Index slot);
/// kNone unless the id is defined now.
Index findSlot(const Game& game, Kind kind, std::string_view id);
/// Gives the id a slot if it has none, which may move the others.
Slot& mention(Game& game, Kind kind, std::string_view id);
/// The position in `Game::modifiers`, or kNone.
Index modifierAt(const Game& game, Index number);

/// The entry's title in the game's locale, or else its id.
std::string_view titleOf(const Game& game, const Entry& entry);
/// Says that there is none such, and suggests the nearest.
Error unknownId(Kind kind, std::string_view id, const Names& known);

}  // namespace logros
