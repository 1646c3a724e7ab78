// A game's definition, or a mod's fragment, as authored: checked for shape, not yet linked to anything.
// A field of type Json that holds a text is a string or a map by locale. `offset` is the place in the source text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/layout/layout.h"

namespace logros {

/// The mention of an id.
struct Reference {
  std::string id;
  std::uint32_t offset = 0;
};

/// What every stat, card, page, tree and node has.
struct Entry {
  std::string id;
  std::uint32_t offset = 0;
  Json title;
};

struct StatDefinition : Entry {
  bool isSet = false;
  int decimals = 0;
  double start = 0;
  std::string icon;
  /// What there is to collect, so that a journal page can list what is left.
  std::vector<Entry> items;
  std::vector<Reference> formerIds;
};

struct TierDefinition : Entry {
  double threshold = 0;
  std::string icon;
};

struct CardDefinition : Entry {
  Json description;
  Json data;
  bool lowerIsBetter = false;
  bool playable = true;
  /// Unset: those of its stat, or none.
  std::optional<int> decimals;
  /// Empty for a card that takes submitted scores.
  Reference stat;
  /// From easiest to hardest, whatever their order in the text.
  std::vector<TierDefinition> tiers;
  std::vector<Reference> formerIds;
};

struct PageDefinition : Entry {
  enum class Kind : std::uint8_t { Stat, Tree, Cards };
  Kind kind = Kind::Stat;
  /// One stat or tree, or some cards. None means every card.
  std::vector<Reference> subjects;
  /// Unset: the number of the set's `items`.
  std::optional<double> total;
  double weight = 1;
};

struct Condition {
  enum class Kind : std::uint8_t { Stat, Item, Tier, Node, Tree, Some, Not };
  /// `all` and `any` are both Some: at least `amount` of the parts. So the default always holds.
  Kind kind = Kind::Some;
  Reference subject;
  /// The item or the tier.
  std::string name;
  double amount = 0;
  std::vector<Condition> parts;
  /// The subject's slot, once linked into a game.
  Index slot = kNone;
};

enum class Secret : std::uint8_t { No, UntilAvailable, UntilUnlocked };

struct NodeDefinition : Entry {
  Json description;
  /// Null for the tree's default; a text; a price ({stat: amount}); or a list of those, one a rank.
  Json cost;
  Json data;
  std::string icon;
  layout::Pin pin;
  std::vector<Reference> requiresAll;
  std::vector<Reference> requiresAny;
  std::vector<Reference> excludes;
  std::vector<Reference> formerIds;
  Condition when;
  /// What the research bar shows until the game sets it.
  double progress = 0;
  std::uint32_t ranks = 1;
  Secret secret = Secret::No;
  bool optional = false;
  bool permanent = false;
  bool automatic = false;
};

/// A named stretch of the grid, such as an era. Ranges include both ends; one left unset spans the tree.
struct Band {
  struct Range {
    double first = 0;
    double last = 0;
  };
  Json title;
  std::optional<Range> columns;
  std::optional<Range> rows;
};

enum class Shape : std::uint8_t { Card, Round };

struct TreeDefinition : Entry {
  Json cost;
  layout::Direction direction = layout::Direction::Horizontal;
  Shape shape = Shape::Card;
  std::vector<Band> bands;
  std::vector<NodeDefinition> nodes;
};

enum class Weighting : std::uint8_t { Items, Pages };

struct Definition : Entry {
  double version = 1;
  Weighting weighting = Weighting::Items;
  std::vector<StatDefinition> stats;
  std::vector<CardDefinition> cards;
  std::vector<PageDefinition> pages;
  std::vector<TreeDefinition> trees;
  /// Nodes that the game no longer has, whose price goes back to the player.
  std::vector<Reference> retired;
};

/// Whether one rank's cost is paid from counters, as opposed to only shown.
inline bool isPrice(const Json& cost) { return cost.isObject() && !cost.at(0).isString(); }

}  // namespace logros
