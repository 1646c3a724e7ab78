// The effects that commands have on progress. Play applies them, saves store them, and other tabs replay them.
// Each carries its own precondition, so a replay needs no definition and comes out alike everywhere.
//
// A save spells one as [verb, id, value]. The value is its one row; or a list of its rows, if it has several. One that
// pays a reward has its `gains` after that.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/progress/gains.h"
#include "core/progress/price.h"
#include "core/progress/snapshot.h"

namespace logros {

/// Why a change cannot stand. The last two are only told to the game: a save was merged, or was replaced and is kept.
enum class Clash : std::uint8_t { None, Exclusion, Requirement, Overdraft, Repeat, Limit, Revision, Overwrite };
inline constexpr Word<Clash> kClashes[] = {{Clash::Exclusion, "exclusion"}, {Clash::Requirement, "requirement"},
                                           {Clash::Overdraft, "overdraft"}, {Clash::Repeat, "repeat"},
                                           {Clash::Limit, "limit"},         {Clash::Revision, "revision"},
                                           {Clash::Overwrite, "overwrite"}};
constexpr Words<Clash> wordsOf(Clash) { return kClashes; }

/// For some other nodes, whether each must be unlocked or must not. In JSON, {node: unlocked}.
struct Reliance : std::vector<std::pair<std::string, bool>> {
  Json toJson() const;
};
void read(Reader& reader, const Json& json, Reliance& reliance);

/// `id` is the stat, card, node or key that a change is to. One with `kSweeps` moves or drops progress wholesale.
/// One with a `check` has more to be wrong than its rows say.
namespace change {

constexpr Row kId{.id = true};
constexpr Row kRank{.least = 0, .most = limits::kRanks};
constexpr Row kAmount{.least = -kLargest, .most = kLargest};

/// Writes a value; null removes it. A save spells the section after the value.
struct Put {
  static constexpr const char* kVerb = "put";
  std::string id;
  Json value;
  Section section = Section::Data;
  static constexpr void fields(auto& field) { field("value", &Put::value); }
  Clash apply(Progress& progress) const;
};

/// Gives a counter its first value, if it has none.
struct Start {
  static constexpr const char* kVerb = "start";
  std::string id;
  double value = 0;
  static constexpr void fields(auto& field) { field("value", &Start::value, "", kAmount); }
  Clash apply(Progress& progress) const;
};

/// For an exact counter. Fails if the sum could not stay exact.
struct Add {
  static constexpr const char* kVerb = "add";
  std::string id;
  double amount = 0;
  static constexpr void fields(auto& field) { field("amount", &Add::amount, "", kAmount); }
  Clash apply(Progress& progress) const;
};

/// Fails on an overdraft.
struct Spend {
  static constexpr const char* kVerb = "spend";
  std::string id;
  double amount = 0;
  static constexpr void fields(auto& field) { field("amount", &Spend::amount, "", kAmount); }
  Clash apply(Progress& progress) const;
};

/// Moves a counter that is real or has an income, as its writer saw it move. Elsewhere it moves it as far; but where
/// another writer has paid income for the same time, only the larger of the two payments counts.
struct Flow {
  static constexpr const char* kVerb = "flow";
  std::string id;
  double from = 0;
  double to = 0;
  /// It fails on an overdraft.
  bool spends = false;
  /// The part that is income, all that the writer had seen paid before it, and the time that it is for.
  double earned = 0;
  double before = 0;
  double since = 0;
  double until = 0;
  static constexpr void fields(auto& field) {
    field("from", &Flow::from, "", kAmount);
    field("to", &Flow::to, "", kAmount);
    field("spends", &Flow::spends);
    field("earned", &Flow::earned, "", kAmount);
    field("before", &Flow::before, "", kAmount);
    field("since", &Flow::since);
    field("until", &Flow::until);
  }
  Clash apply(Progress& progress) const;
  /// Makes it also do what `next` does, if that goes on from where this ends.
  bool absorb(const Flow& next);
};

/// Raises a counter to at least the value.
struct Peak {
  static constexpr const char* kVerb = "peak";
  std::string id;
  double value = 0;
  static constexpr void fields(auto& field) { field("value", &Peak::value, "", kAmount); }
  Clash apply(Progress& progress) const;
};

/// Brings a counter within bounds.
struct Clamp {
  static constexpr const char* kVerb = "clamp";
  std::string id;
  double least = 0;
  double most = 0;
  static constexpr void fields(auto& field) {
    field("least", &Clamp::least, "", kAmount);
    field("most", &Clamp::most, "", kAmount);
  }
  Clash apply(Progress& progress) const;
};

/// Moves the clock of income on, unless that would skip a time which its writer did not know was unpaid.
struct Tick {
  static constexpr const char* kVerb = "tick";
  double since = 0;
  double until = 0;
  static constexpr void fields(auto& field) {
    field("since", &Tick::since);
    field("until", &Tick::until);
  }
  Clash apply(Progress& progress) const;
};

/// Puts the clock of income back.
struct Rewind {
  static constexpr const char* kVerb = "rewind";
  double to = 0;
  static constexpr void fields(auto& field) { field("to", &Rewind::to); }
  Clash apply(Progress& progress) const;
};

/// Clears the `members` of a scope: ids, under the `keptBy` of their sections. Fails unless this is its next reset.
struct Restart {
  static constexpr const char* kVerb = "restart";
  static constexpr bool kSweeps = true;
  std::string id;
  double resets = 0;
  Json members;
  static constexpr void fields(auto& field) {
    field("resets", &Restart::resets);
    field("members", &Restart::members);
  }
  bool check(Reader& reader) const;
  Clash apply(Progress& progress) const;
};

/// A Restart by the clock, into the `run` of `core/progress/period.h`. In the present run it only clears the members
/// that no Turn has yet named, and in an earlier one nothing.
struct Turn {
  static constexpr const char* kVerb = "turn";
  static constexpr bool kSweeps = true;
  std::string id;
  /// The run that its writer was in.
  double from = 0;
  double run = 0;
  double shift = 0;
  double at = 0;
  /// The counter, if there is one.
  std::string streak;
  Json members;
  /// The members whose `keptWhen` holds.
  Json spared;
  static constexpr void fields(auto& field) {
    field("from", &Turn::from, "", kAmount);
    field("run", &Turn::run, "", kAmount);
    field("shift", &Turn::shift, "", kAmount);
    field("at", &Turn::at);
    field("streak", &Turn::streak);
    field("members", &Turn::members);
    field("spared", &Turn::spared);
  }
  bool check(Reader& reader) const;
  Clash apply(Progress& progress) const;
};

/// The reward of the Turn into this run.
struct PayTurn {
  static constexpr const char* kVerb = "payTurn";
  std::string id;
  double run = 0;
  Gains gains;
  static constexpr void fields(auto& field) { field("run", &PayTurn::run, "", kAmount); }
  Clash apply(Progress& progress) const;
};

struct Collect {
  static constexpr const char* kVerb = "collect";
  std::string id;
  std::string item;
  static constexpr void fields(auto& field) { field("item", &Collect::item, "", kId); }
  Clash apply(Progress& progress) const;
};

struct Drop {
  static constexpr const char* kVerb = "drop";
  std::string id;
  std::string item;
  static constexpr void fields(auto& field) { field("item", &Drop::item, "", kId); }
  Clash apply(Progress& progress) const;
};

/// A card's score, if higher.
struct High {
  static constexpr const char* kVerb = "high";
  std::string id;
  double score = 0;
  static constexpr void fields(auto& field) { field("score", &High::score, "", kAmount); }
  Clash apply(Progress& progress) const;
};

/// A card's score, if lower.
struct Low {
  static constexpr const char* kVerb = "low";
  std::string id;
  double score = 0;
  static constexpr void fields(auto& field) { field("score", &Low::score, "", kAmount); }
  Clash apply(Progress& progress) const;
};

/// Marks a card's tier as earned.
struct Tier {
  static constexpr const char* kVerb = "tier";
  std::string id;
  std::string tier;
  Gains gains;
  static constexpr void fields(auto& field) { field("tier", &Tier::tier, "", kId); }
  Clash apply(Progress& progress) const;
};

/// Marks a journal page as complete.
struct Finish {
  static constexpr const char* kVerb = "finish";
  std::string id;
  Gains gains;
  static constexpr void fields(auto& /*field*/) {}
  Clash apply(Progress& progress) const;
};

/// The reward of a node's rank, if the node has that rank.
struct Give {
  static constexpr const char* kVerb = "give";
  std::string id;
  std::uint32_t rank = 0;
  Gains gains;
  static constexpr void fields(auto& field) { field("rank", &Give::rank, "", kRank); }
  Clash apply(Progress& progress) const;
};

/// Earns an achievement in a run of its scope.
struct Achieve {
  static constexpr const char* kVerb = "achieve";
  std::string id;
  double at = 0;
  double run = 0;
  /// Its reward is left for a Claim.
  bool waits = false;
  /// These two are only for a scope that the clock resets. It then counts even if it arrives after its run.
  std::string scope;
  std::string streak;
  Gains gains;
  static constexpr void fields(auto& field) {
    field("at", &Achieve::at);
    field("run", &Achieve::run, "", kAmount);
    field("waits", &Achieve::waits);
    field("scope", &Achieve::scope);
    field("streak", &Achieve::streak);
  }
  bool check(Reader& /*reader*/) const { return (scope.empty() || isId(scope)) && (streak.empty() || isId(streak)); }
  Clash apply(Progress& progress) const;
};

/// Pays an achievement's reward, if it is still owed for that run.
struct Claim {
  static constexpr const char* kVerb = "claim";
  std::string id;
  double run = 0;
  Gains gains;
  static constexpr void fields(auto& field) { field("run", &Claim::run, "", kAmount); }
  Clash apply(Progress& progress) const;
};

/// Changes nothing. Fails unless the node is as it says.
struct Expect {
  static constexpr const char* kVerb = "expect";
  std::string id;
  bool unlocked = false;
  static constexpr void fields(auto& field) { field("unlocked", &Expect::unlocked); }
  Clash apply(Progress& progress) const;
};

/// Fails unless the node is one rank below, and the price can be paid.
struct Buy {
  static constexpr const char* kVerb = "buy";
  std::string id;
  std::uint32_t rank = 0;
  Price price;
  static constexpr void fields(auto& field) {
    field("rank", &Buy::rank, "", kRank);
    field("price", &Buy::price);
  }
  Clash apply(Progress& progress) const;
};

/// A rank for each price. Fails unless the node is at `from`, and all can be paid.
struct BuyMany {
  static constexpr const char* kVerb = "buyMany";
  std::string id;
  std::uint32_t from = 0;
  std::vector<Price> prices;
  static constexpr void fields(auto& field) {
    field("from", &BuyMany::from, "", kRank);
    field("prices", &BuyMany::prices);
  }
  bool check(Reader& /*reader*/) const { return !prices.empty() && from + prices.size() <= limits::kRanks; }
  Clash apply(Progress& progress) const;
};

/// Raises a node to at least the rank, if what it relies on is so. It never fails: an `auto` node that another tab has
/// shut out must not undo the play which it happened to follow.
struct Grant {
  static constexpr const char* kVerb = "grant";
  std::string id;
  std::uint32_t rank = 0;
  Reliance reliance;
  static constexpr void fields(auto& field) {
    field("rank", &Grant::rank, "", kRank);
    field("reliance", &Grant::reliance);
  }
  Clash apply(Progress& progress) const;
};

/// Repays the ranks between. Fails unless the node is at `from`.
struct Refund {
  static constexpr const char* kVerb = "refund";
  std::string id;
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  static constexpr void fields(auto& field) {
    field("from", &Refund::from, "", kRank);
    field("to", &Refund::to, "", kRank);
  }
  Clash apply(Progress& progress) const;
};

/// Repays the ranks above this one, if the node has any.
struct Trim {
  static constexpr const char* kVerb = "trim";
  std::string id;
  std::uint32_t rank = 0;
  static constexpr void fields(auto& field) { field("rank", &Trim::rank, "", kRank); }
  Clash apply(Progress& progress) const;
};

/// Repays and removes every rank that the node has.
struct Retire {
  static constexpr const char* kVerb = "retire";
  static constexpr bool kSweeps = true;
  std::string id;
  static constexpr void fields(auto& /*field*/) {}
  Clash apply(Progress& progress) const;
};

struct RenameStat {
  static constexpr const char* kVerb = "renameStat";
  static constexpr bool kSweeps = true;
  std::string id;
  std::string to;
  static constexpr void fields(auto& field) { field("to", &RenameStat::to, "", kId); }
  bool check(Reader& /*reader*/) const { return to != id; }
  Clash apply(Progress& progress) const;
};

struct RenameCard {
  static constexpr const char* kVerb = "renameCard";
  static constexpr bool kSweeps = true;
  std::string id;
  std::string to;
  bool lowerIsBetter = false;
  static constexpr void fields(auto& field) {
    field("to", &RenameCard::to, "", kId);
    field("lowerIsBetter", &RenameCard::lowerIsBetter);
  }
  Clash apply(Progress& progress) const;
};

/// Where both ids have progress, the higher rank stays and the other is repaid.
struct RenameNode {
  static constexpr const char* kVerb = "renameNode";
  static constexpr bool kSweeps = true;
  std::string id;
  std::string to;
  static constexpr void fields(auto& field) { field("to", &RenameNode::to, "", kId); }
  bool check(Reader& /*reader*/) const { return to != id; }
  Clash apply(Progress& progress) const;
};

struct RenameAchievement {
  static constexpr const char* kVerb = "renameAchievement";
  static constexpr bool kSweeps = true;
  std::string id;
  std::string to;
  static constexpr void fields(auto& field) { field("to", &RenameAchievement::to, "", kId); }
  bool check(Reader& /*reader*/) const { return to != id; }
  Clash apply(Progress& progress) const;
};

/// The whole progress. Only format 1 wrote it, for a reset.
struct Replace {
  static constexpr const char* kVerb = "replace";
  static constexpr bool kSweeps = true;
  Snapshot snapshot;
  static constexpr void fields(auto& field) { field("snapshot", &Replace::snapshot); }
  bool check(Reader& reader) const;
  Clash apply(Progress& progress) const;
};

/// A Swap with no date. Only format 1 wrote it.
struct Import {
  static constexpr const char* kVerb = "import";
  static constexpr bool kSweeps = true;
  Snapshot snapshot;
  static constexpr void fields(auto& field) { field("snapshot", &Import::snapshot); }
  bool check(Reader& reader) const;
  Clash apply(Progress& progress) const;
};

/// Only if the progress is of an older version of the game. Without a snapshot, it only notes the version.
struct Upgrade {
  static constexpr const char* kVerb = "upgrade";
  static constexpr bool kSweeps = true;
  double version = 0;
  std::optional<Snapshot> snapshot;
  static constexpr void fields(auto& field) {
    field("version", &Upgrade::version);
    field("snapshot", &Upgrade::snapshot);
  }
  bool check(Reader& reader) const;
  Clash apply(Progress& progress) const;
};

/// Clears all progress but what `keep` names: for each `keptBy` word of the sections, true or a list of ids.
struct Reset {
  static constexpr const char* kVerb = "reset";
  static constexpr bool kSweeps = true;
  Json keep;
  static constexpr void fields(auto& field) { field("keep", &Reset::keep); }
  bool check(Reader& /*reader*/) const { return keep.isObject(); }
  Clash apply(Progress& progress) const;
};

/// Takes other progress in, and keeps what it replaces under the date `at`. If it was itself kept, it no longer is.
struct Swap {
  static constexpr const char* kVerb = "swap";
  static constexpr bool kSweeps = true;
  Snapshot snapshot;
  double at = 0;
  static constexpr void fields(auto& field) {
    field("snapshot", &Swap::snapshot);
    field("at", &Swap::at);
  }
  bool check(Reader& reader) const;
  Clash apply(Progress& progress) const;
};

/// Keeps the progress as it stands, under the date `at`; or else an `entry` of `core/progress/kept.h`.
struct Keep {
  static constexpr const char* kVerb = "keep";
  static constexpr bool kSweeps = true;
  double at = 0;
  Json entry;
  static constexpr void fields(auto& field) {
    field("at", &Keep::at);
    field("entry", &Keep::entry);
  }
  bool check(Reader& reader) const;
  Clash apply(Progress& progress) const;
};

struct Forget {
  static constexpr const char* kVerb = "forget";
  double print = 0;
  static constexpr void fields(auto& field) { field("print", &Forget::print, "", kAmount); }
  Clash apply(Progress& progress) const;
};

using Any =
    std::variant<Put, Start, Add, Spend, Collect, Drop, High, Low, Tier, Expect, Buy, Grant, Refund, Retire, RenameStat,
                 RenameCard, RenameNode, Replace, Import, Upgrade, Reset, Swap, Keep, Forget, Flow, Peak, Clamp, Tick,
                 Rewind, Restart, BuyMany, Turn, PayTurn, Finish, Give, Achieve, Claim, RenameAchievement, Trim>;

}  // namespace change

using Change = change::Any;

template <class... Verbs>
bool isOneOf(const Change& change) {
  return (std::holds_alternative<Verbs>(change) || ...);
}

/// Changes that stand or fall together.
using Transaction = std::vector<Change>;

/// With a clash it may have written some of its effect, which the caller reverts.
Clash applyChange(Progress& progress, const Change& change);
/// For a change to one stat, card, node or key: the `keptBy` of its sections. Otherwise empty.
std::string_view groupOf(const Change& change);
/// Whether it takes from a counter, and fails if there is too little.
bool spends(const Change& change);
bool sweeps(const Change& change);
/// Empty for a verb that has none.
std::string_view idOf(const Change& change);

Json writeTransaction(const Transaction& transaction);
/// Reports whatever could not safely be applied.
Transaction readTransaction(Reader& reader, const Json& json);

}  // namespace logros
