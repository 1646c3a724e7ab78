// A `when`, ready to be put into words. The title of a hidden node is "?".
#pragma once

#include "core/amounts/standpoint.h"

namespace logros {

struct ConditionTerm;

/// A stat's value, a node's rank or a tree's ranks, against an amount.
struct AmountTerm {
  enum class Of : std::uint8_t { Stat, Node, Tree };
  Of kind = Of::Stat;
  bool met = false;
  std::string title;
  bool negated = false;
  double amount = 0;
  double have = 0;
  std::optional<std::string> stat;

  static constexpr void fields(auto& field) {
    field("kind", &AmountTerm::kind);
    field("met", &AmountTerm::met);
    field("title", &AmountTerm::title);
    field("negated", &AmountTerm::negated);
    field("amount", &AmountTerm::amount);
    field("have", &AmountTerm::have);
    field("stat", &AmountTerm::stat, "The id, for a stat that is defined.", {.omitted = true});
  }
};
inline constexpr Word<AmountTerm::Of> kAmountTerms[] = {
    {AmountTerm::Of::Stat, "stat"}, {AmountTerm::Of::Node, "node"}, {AmountTerm::Of::Tree, "tree"}};
constexpr Words<AmountTerm::Of> wordsOf(AmountTerm::Of) { return kAmountTerms; }

/// A set's item, or a card's tier.
struct NameTerm {
  enum class Of : std::uint8_t { Item, Tier };
  Of kind = Of::Item;
  bool met = false;
  std::string title;
  bool negated = false;
  std::string name;
  std::string nameTitle;

  static constexpr void fields(auto& field) {
    field("kind", &NameTerm::kind);
    field("met", &NameTerm::met);
    field("title", &NameTerm::title);
    field("negated", &NameTerm::negated);
    field("name", &NameTerm::name);
    field("nameTitle", &NameTerm::nameTitle);
  }
};
inline constexpr Word<NameTerm::Of> kNameTerms[] = {{NameTerm::Of::Item, "item"}, {NameTerm::Of::Tier, "tier"}};
constexpr Words<NameTerm::Of> wordsOf(NameTerm::Of) { return kNameTerms; }

/// At least `count` of the parts.
struct SomeTerm {
  static constexpr Tag kTag{"kind", "some"};
  bool met = false;
  double count = 0;
  std::vector<ConditionTerm> parts;

  static constexpr void fields(auto& field) {
    field("met", &SomeTerm::met);
    field("count", &SomeTerm::count);
    field("parts", &SomeTerm::parts);
  }
};

struct ConditionTerm : std::variant<AmountTerm, NameTerm, SomeTerm> {
  static constexpr const char* kName = "ConditionTerm";
};

/// What of a condition does not hold, as terms that must all come true.
std::vector<ConditionTerm> unmetConditions(const Standpoint& at, const Condition& condition);

}  // namespace logros
