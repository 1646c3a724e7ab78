// The tables that progress is kept in, each by authored id.
#pragma once

#include <cstdint>

#include "core/base/words.h"

namespace logros {

enum class Section : std::uint8_t {
  Player,
  Counters,
  Sets,
  Scores,
  Tiers,
  Ranks,
  Paid,
  Research,
  Finished,
  Data,
  Carry,
  Income,
  Clock,
  Resets,
  Cleared,
  Given,
  Earned,
  Owed,
  Recent,
  Periods,
  Ended,
  Past,
  PastTiers,
  PaidTime,
  Sources,
  Missed,
  Due,
  Prepaid,
  Raised,
  Renamed,
  Opened,
  Picks,
  Pins,
  Uses,
  Boosts,
  Queue,
  Equipped,
  Seed,
  Rewarded,
  Receipts,
  Totals,
  /// Each set's number of items. It follows from Sets, and is not saved.
  Sizes,
  /// kVersion, kKept and the like, which are saved beside a snapshot and not in it.
  About,
  Count,
};

/// What the values of a section are.
enum class Holding : std::uint8_t {
  Name,
  Number,
  Ids,
  Rank,
  Prices,
  Rewards,
  Runs,
  Dues,
  Jobs,
  Fraction,
  Flag,
  Anything
};
inline constexpr Word<Holding> kHoldings[] = {
    {Holding::Name, "name"},       {Holding::Number, "number"}, {Holding::Ids, "ids"},
    {Holding::Rank, "rank"},       {Holding::Prices, "prices"}, {Holding::Fraction, "fraction"},
    {Holding::Rewards, "rewards"}, {Holding::Runs, "runs"},     {Holding::Dues, "dues"},
    {Holding::Jobs, "jobs"},       {Holding::Flag, "flag"},     {Holding::Anything, "anything"}};
constexpr Words<Holding> wordsOf(Holding) { return kHoldings; }

struct SavedSection {
  Section section;
  /// As a save spells it.
  const char* name;
  Holding holding;
  /// The word in a reset's `keep` that spares it. Null for one that is worked out afresh.
  const char* keptBy;
  const char* about;
};

inline constexpr SavedSection kSavedSections[] = {
    {Section::Player, "player", Holding::Name, "player", ""},
    {Section::Counters, "counters", Holding::Number, "stats", ""},
    {Section::Sets, "sets", Holding::Ids, "stats", ""},
    {Section::Scores, "scores", Holding::Number, "cards", "For each card, its best."},
    {Section::Tiers, "tiers", Holding::Ids, "cards", "For each card, those earned."},
    {Section::Ranks, "ranks", Holding::Rank, "trees", ""},
    {Section::Paid, "paid", Holding::Prices, "trees", "For each node, what was paid for each rank."},
    {Section::Research, "research", Holding::Fraction, "trees", ""},
    {Section::Finished, "finished", Holding::Flag, nullptr, "The journal pages whose completion has been announced."},
    {Section::Data, "data", Holding::Anything, "data", ""},
    {Section::Carry, "carry", Holding::Number, "stats", "For each exact counter, what rounding has left over."},
    {Section::Income, "income", Holding::Number, "stats", "For each counter, all that `perSecond` has paid."},
    {Section::Clock, "clock", Holding::Number, "stats",
     "`income` is the game's time, up to which income is paid. `shift` is how far that was ahead of the clock."},
    {Section::Resets, "resets", Holding::Number, "stats", "For each scope, how often it has been reset."},
    {Section::Cleared, "cleared", Holding::Anything, "stats", "For each scope, the ids that its last reset cleared."},
    {Section::Given, "given", Holding::Rewards, "trees", "For each node, the reward that each rank gave."},
    {Section::Earned, "earned", Holding::Number, "achievements", "For each achievement, its date, or 0."},
    {Section::Owed, "owed", Holding::Runs, "achievements", "For each achievement, the runs whose reward is unclaimed."},
    {Section::Recent, "recent", Holding::Runs, "achievements",
     "For each that the clock resets, the last runs with it."},
    {Section::Periods, "periods", Holding::Anything, "stats", "For each scope that the clock resets, where it stands."},
    {Section::Ended, "ended", Holding::Anything, "stats",
     "For each scope that the clock resets, how its last few runs ended."},
    {Section::Past, "past", Holding::Number, "achievements", "The achievements that `scopes.reset` has cleared."},
    {Section::PastTiers, "pastTiers", Holding::Ids, "cards",
     "For each card, the tiers that a scope's reset has cleared."},
    {Section::PaidTime, "paidTime", Holding::Runs, "stats",
     "`income` has the start and the end of each stretch of the clock that was paid for."},
    {Section::Sources, "sources", Holding::Number, nullptr, "The mods and modifiers that were last in force."},
    {Section::Missed, "missed", Holding::Anything, "stats",
     "For each scope, the saved ids that its last reset left because nothing defined them."},
    {Section::Due, "due", Holding::Dues, "achievements", "For each run in `owed`, the reward as it was when earned."},
    {Section::Prepaid, "prepaid", Holding::Anything, nullptr,
     "What had paid its reward before a `reset`, and may still hold."},
    {Section::Raised, "raised", Holding::Rank, "trees",
     "For each node that the game has let go past the `ranks` that it was defined with, those `ranks`."},
    {Section::Renamed, "renamed", Holding::Name, nullptr, "For a kind and an id, the id that has its progress now."},
    {Section::Opened, "opened", Holding::Ids, "achievements",
     "For each quest that has opened, the stats that hold what it has `gained`."},
    {Section::Picks, "picks", Holding::Anything, "stats",
     "For each scope with a `pick`, its latest run and the achievements that were dealt for that."},
    {Section::Pins, "pins", Holding::Runs, "player",
     "For a kind and an id, the goal's place among the pins; and for a node, the rank that is sought."},
    {Section::Uses, "uses", Holding::Number, "trees", "For each repeating node, how often it has been used."},
    {Section::Boosts, "boosts", Holding::Runs, "trees",
     "For each node that `lasts`, when its latest boost began and ends."},
    {Section::Queue, "queue", Holding::Jobs, "trees", "For each node that `takes` time, the purchases yet to arrive."},
    {Section::Equipped, "equipped", Holding::Runs, "trees", "For each node with a slot, how many went in, and when."},
    {Section::Seed, "seed", Holding::Number, nullptr, "`seed` is what every chance follows from."},
    {Section::Rewarded, "rewarded", Holding::Number, "stats",
     "For each counter, all the rewards that time has earned, in every run."},
    {Section::Receipts, "receipts", Holding::Anything, nullptr, "The payments that a late mod may yet correct."},
    {Section::Totals, "totals", Holding::Flag, nullptr, "The totals of mods and updates that are no longer new."},
};

/// What a node starts again without, when its scope is reset.
inline constexpr Section kNodeSections[] = {Section::Ranks, Section::Paid,   Section::Given, Section::Research,
                                            Section::Uses,  Section::Boosts, Section::Queue, Section::Equipped};

/// Whether it has something for each rank of a node, as `core/model/progress/paid.h` says.
constexpr bool isByRank(Section section) { return section == Section::Paid || section == Section::Given; }

}  // namespace logros
