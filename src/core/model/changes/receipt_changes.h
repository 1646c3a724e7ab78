// The changes that correct a payment, if it has stood: see `core/model/progress/receipts.h`.
#pragma once

#include "core/model/changes/verb.h"

namespace logros::change {

/// Writes a receipt for its transaction. A reward that is paid only once has its own, in its `Gains`.
struct Sign {
  static constexpr const char* kVerb = "sign";
  std::string receipt;
  /// The rewards of its resets.
  Json paid;
  static constexpr void fields(auto& field) {
    field("receipt", &Sign::receipt, "", kId);
    field("paid", &Sign::paid);
  }
  Merge merge() const { return {kNoGroup, Cause::Rules, Risk::None, Pace::Frequent}; }
  Clash apply(Progress& progress) const;
};

/// Adds to counters, if the save has the receipt. Where that has been amended meanwhile, the larger change counts, and
/// a counter that has been struck from it gets nothing.
struct Amend {
  static constexpr const char* kVerb = "amend";
  std::string receipt;
  /// {counter: amount}. An amount may be below 0.
  Json amounts;
  /// What its writer saw on the receipt.
  Json seen;
  /// It was found by replaying only the income, and not the play.
  bool byIncome = false;
  /// As in the `Gains` that it corrects.
  bool byTime = false;
  static constexpr void fields(auto& field) {
    field("receipt", &Amend::receipt, "", kId);
    field("amounts", &Amend::amounts);
    field("seen", &Amend::seen);
    field("byIncome", &Amend::byIncome);
    field("byTime", &Amend::byTime);
  }
  bool check(Reader& reader) const;
  Merge merge() const { return {kNoGroup, Cause::Rules, Risk::None, Pace::Rare}; }
  Clash apply(Progress& progress) const;
};

/// Replaces what a node's ranks are noted to have given, if that still is as it `was`. It pays nothing. Both lists are
/// as a save has them.
struct AmendGiven {
  static constexpr const char* kVerb = "amendGiven";
  std::string id;
  Json was;
  Json given;
  static constexpr void fields(auto& field) {
    field("was", &AmendGiven::was);
    field("given", &AmendGiven::given);
  }
  bool check(Reader& reader) const;
  Merge merge() const { return {kTrees, Cause::Rules, Risk::None, Pace::Rare}; }
  Clash apply(Progress& progress) const;
};

}  // namespace logros::change
