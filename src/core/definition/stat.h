#pragma once

#include "core/base/limits.h"
#include "core/definition/entry.h"

namespace logros {

enum class StatKind : std::uint8_t { Counter, Set };
inline constexpr Word<StatKind> kStatKinds[] = {{StatKind::Counter, "counter"}, {StatKind::Set, "set"}};
constexpr Words<StatKind> wordsOf(StatKind) { return kStatKinds; }

struct ItemDefinition : Entry {
  static constexpr const char* kName = "ItemDefinition";
  static constexpr void fields(auto& field) { entryFields(field, "What `collect` takes."); }
};

/// Ids or entries in a list, or ids in a comma-separated string. Without repeats.
struct Items : std::vector<ItemDefinition> {
  static constexpr const char* kName = "Items";
};
void read(Reader& reader, const Json& json, Items& items);

struct StatDefinition : Entry {
  StatKind kind = StatKind::Counter;
  double start = 0;
  int decimals = 0;
  Icon icon;
  Items items;
  References formerIds;

  static constexpr const char* kName = "StatDefinition";
  static constexpr void fields(auto& field) {
    using S = StatDefinition;
    entryFields(field, "Names the stat in code, prices and saves.");
    field("kind", &S::kind, "A counter holds a number. A set holds distinct items, and its value is their number.");
    field("start", &S::start, "A counter's first value.", {.hint = "0"});
    field("decimals", &S::decimals, "How many decimals a counter keeps.",
          {.least = 0, .most = limits::kDecimals, .hint = "0"});
    field("icon", &S::icon, kAboutIcon, kIconRow);
    field("items", &S::items, "What a set can hold, so that its journal page can list what is left.",
          {.hint = "what a set can hold"});
    field("formerIds", &S::formerIds, kAboutFormerIds);
  }
  void finish(Reader& reader, const Json& json);

  bool isSet() const { return kind == StatKind::Set; }
};

}  // namespace logros
