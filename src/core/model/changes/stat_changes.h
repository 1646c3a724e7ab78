// The changes to counters and sets.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/model/changes/verb.h"

namespace logros::change {

/// Gives a counter its first value, if it has none.
struct Start {
  static constexpr const char* kVerb = "start";
  std::string id;
  double value = 0;
  /// The key of the receipt that it writes, or empty: see `core/model/progress/receipts.h`. Only a formula has one.
  std::string receipt;
  static constexpr void fields(auto& field) { field("value", &Start::value, "", kAmount); }
  Merge merge() const { return {kStats, Cause::Rules, Risk::None, Pace::Rare}; }
  Clash apply(Progress& progress) const;
};

/// Notes that a total is no longer new: see `core/rules/starts.h`. A writer that had no amount for the counter has
/// given the total no Start. It then begins at what the counter holds after the merge.
struct AddTotal {
  static constexpr const char* kVerb = "addTotal";
  std::string id;
  std::string counter;
  /// A counter that holds no more than this has gained nothing.
  double least = 0;
  static constexpr void fields(auto& field) {
    field("counter", &AddTotal::counter, "", kId);
    field("least", &AddTotal::least, "", kAmount);
  }
  Merge merge() const { return {kNoGroup, Cause::Rules, Risk::None, Pace::Rare}; }
  Clash apply(Progress& progress) const;
};

/// For an exact counter. Fails if the sum could not stay exact.
struct Add {
  static constexpr const char* kVerb = "add";
  std::string id;
  double amount = 0;
  static constexpr void fields(auto& field) { field("amount", &Add::amount, "", kAmount); }
  Merge merge() const { return {kStats, Cause::Play, Risk::None, Pace::Folded}; }
  Clash apply(Progress& progress) const;
};

/// Fails on an overdraft.
struct Spend {
  static constexpr const char* kVerb = "spend";
  std::string id;
  double amount = 0;
  static constexpr void fields(auto& field) { field("amount", &Spend::amount, "", kAmount); }
  Merge merge() const { return {kStats, Cause::Play, Risk::Spends, Pace::Frequent}; }
  Clash apply(Progress& progress) const;
};

/// Changes nothing. Fails unless the counter holds the amount. It comes just before an `add` or a `set` that lowers a
/// counter within a batch, which may be paying for the rest of it.
struct Cover {
  static constexpr const char* kVerb = "cover";
  std::string id;
  double amount = 0;
  static constexpr void fields(auto& field) { field("amount", &Cover::amount, "", kAmount); }
  Merge merge() const { return {kStats, Cause::Rules, Risk::Spends, Pace::Frequent}; }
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
  /// That time had been paid for, and this is the difference that paying it again made.
  std::optional<bool> again;
  /// That difference is in the rewards that the time earned. So `before` is from Section::Rewarded.
  std::optional<bool> rewards;
  static constexpr void fields(auto& field) {
    field("from", &Flow::from, "", kAmount);
    field("to", &Flow::to, "", kAmount);
    field("spends", &Flow::spends);
    field("earned", &Flow::earned, "", kAmount);
    field("before", &Flow::before, "", kAmount);
    field("since", &Flow::since);
    field("until", &Flow::until);
    field("again", &Flow::again, "", {.omitted = true});
    field("rewards", &Flow::rewards, "", {.omitted = true});
  }
  Merge merge() const;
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
  Merge merge() const { return {kStats, Cause::Rules, Risk::None, Pace::Folded}; }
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
  Merge merge() const { return {kStats, Cause::Rules, Risk::None, Pace::Frequent}; }
  Clash apply(Progress& progress) const;
};

/// Adds to what rounding has left over of an exact counter. One writer never leaves more than half a `unit` there.
/// Where two together do, the whole units go to the counter and to these totals.
struct Carry {
  static constexpr const char* kVerb = "carry";
  /// Less than this is the noise of binary fractions, and not worth carrying.
  static constexpr double kDust = 1e-10;
  std::string id;
  double amount = 0;
  double unit = 1;
  std::vector<std::string> totals;
  static constexpr void fields(auto& field) {
    field("amount", &Carry::amount);
    field("unit", &Carry::unit, "", {.least = 1e-6, .most = 1});
    field("totals", &Carry::totals);
  }
  bool check(Reader& /*reader*/) const { return std::ranges::all_of(totals, isId); }
  Merge merge() const { return {kStats, Cause::Rules, Risk::None, Pace::Folded}; }
  Clash apply(Progress& progress) const;
};

struct Collect {
  static constexpr const char* kVerb = "collect";
  std::string id;
  std::string item;
  static constexpr void fields(auto& field) { field("item", &Collect::item, "", kId); }
  Merge merge() const { return {kStats, Cause::Play, Risk::None, Pace::Rare}; }
  Clash apply(Progress& progress) const;
};

struct Drop {
  static constexpr const char* kVerb = "drop";
  std::string id;
  std::string item;
  static constexpr void fields(auto& field) { field("item", &Drop::item, "", kId); }
  Merge merge() const { return {kStats, Cause::Play, Risk::None, Pace::Rare}; }
  Clash apply(Progress& progress) const;
};

struct RenameStat {
  static constexpr const char* kVerb = "renameStat";
  std::string id;
  std::string to;
  static constexpr void fields(auto& field) { field("to", &RenameStat::to, "", kId); }
  bool check(Reader& /*reader*/) const { return to != id; }
  Merge merge() const { return {kNoGroup, Cause::Play, Risk::Sweeps, Pace::Rare}; }
  Clash apply(Progress& progress) const;
};

}  // namespace logros::change
