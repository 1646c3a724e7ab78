#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/order.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/definition/read.h"

namespace logros {
namespace {

double readAmount(Reader& reader, const Json& json) { return reader.number(json, 0, -kSafeInteger, kSafeInteger); }

int readDecimals(Reader& reader, const Json& json) {
  return static_cast<int>(reader.integer(json, 0, 0, limits::kDecimals));
}

StatDefinition readStat(Reader& reader, const Json& json) {
  StatDefinition stat;
  if (!reader.entry(json, "id title kind start decimals icon items formerIds", stat)) return stat;
  stat.isSet = reader.choice(json["kind"], "counter set") == 1;
  stat.decimals = readDecimals(reader, json["decimals"]);
  const std::optional<double> start = roundTo(readAmount(reader, json["start"]), stat.decimals);
  if (!start) reader.expected(json["start"], "a number of at most 15 digits");
  stat.start = start.value_or(0);
  stat.icon = reader.icon(json["icon"]);
  stat.formerIds = reader.ids(json["formerIds"]);

  const Json& items = json["items"];
  if (items.isString()) {
    for (Reference& item : reader.ids(items)) stat.items.push_back({std::move(item.id), item.offset});
  } else {
    Names seen;
    for (const Json& item : reader.list(items)) {
      Entry entry{{}, item.offset()};
      if (item.isString()) {
        entry.id = reader.id(item).id;
      } else {
        reader.entry(item, "id title", entry);
      }
      if (seen.intern(entry.id) == stat.items.size()) stat.items.push_back(std::move(entry));
    }
  }
  if (stat.isSet ? stat.start != 0 || stat.decimals != 0 : !items.isNull()) {
    reader.fail(json, "type", R"(only a counter has "start" and "decimals", and only a "kind": "set" has "items".)");
  }
  return stat;
}

void readTiers(Reader& reader, const Json& json, CardDefinition& card) {
  const Json& tiers = json["tiers"];
  const Json& icons = json["icons"];
  if (!tiers.isNull() && !tiers.isObject()) return reader.expected(tiers, R"(thresholds, such as {"bronze": 60})");
  if (!icons.isNull() && !icons.isObject()) return reader.expected(icons, R"(icons, such as {"bronze": "b.png"})");
  if (tiers.size() > limits::kTiers) return reader.fail(tiers, "limit", "a card is over the limit of 1,000 tiers.");

  Names names;
  std::vector<double> difficulty;
  for (const Json& tier : tiers) {
    if (names.intern(tier.key()) != difficulty.size() || !isId(tier.key())) {
      return reader.fail(tier, "duplicate-key", "each tier needs a name of its own.");
    }
    const Json& at = tier.isObject() && reader.object(tier, "at title") ? tier["at"] : tier;
    if (at.isNull()) reader.expected(tier, R"(a number, or {"at": number, "title": text})");
    difficulty.push_back(readAmount(reader, at) * (card.lowerIsBetter ? -1 : 1));
  }
  for (const Index index : sortedOrder(difficulty)) {
    const Json& tier = tiers.at(index);
    card.tiers.push_back({{tier.key(), tier.offset(), reader.text(tier["title"])},
                          (tier.isObject() ? tier["at"] : tier).number(),
                          reader.icon(icons[tier.key()])});
  }
  for (const Json& icon : icons) {
    if (names.find(icon.key()) != kNone) continue;
    reader.warn(icon, "unknown-key", concat({"the card has no such tier.", didYouMean(icon.key(), names.all())}));
  }
}

CardDefinition readCard(Reader& reader, const Json& json) {
  CardDefinition card;
  if (!reader.entry(json, "id title description tiers icons better decimals stat playable formerIds data", card)) {
    return card;
  }
  card.description = reader.text(json["description"]);
  card.data = json["data"];
  card.lowerIsBetter = reader.choice(json["better"], "higher lower") == 1;
  card.playable = reader.flag(json["playable"], true);
  if (!json["decimals"].isNull()) card.decimals = readDecimals(reader, json["decimals"]);
  card.stat = reader.id(json["stat"]);
  card.formerIds = reader.ids(json["formerIds"]);
  readTiers(reader, json, card);
  return card;
}

PageDefinition readPage(Reader& reader, const Json& json) {
  PageDefinition page;
  if (!reader.entry(json, "id title stat tree cards total weight", page)) return page;
  const Json& stat = json["stat"];
  const Json& tree = json["tree"];
  const Json& cards = json["cards"];
  if (stat.isNull() + tree.isNull() + cards.isNull() != 2) {
    reader.fail(json, "missing", R"(a page needs exactly one of "stat", "tree" and "cards".)");
  } else if (cards.isNull()) {
    page.kind = stat.isNull() ? PageDefinition::Kind::Tree : PageDefinition::Kind::Stat;
    page.subjects.push_back(reader.id(stat.isNull() ? tree : stat));
  } else {
    page.kind = PageDefinition::Kind::Cards;
    if (!cards.isTrue()) page.subjects = reader.ids(cards);
    if (cards.isArray() && cards.empty()) reader.expected(cards, "true or some card ids");
  }
  if (!json["total"].isNull()) page.total = reader.number(json["total"], 0, 0, kSafeInteger);
  page.weight = reader.number(json["weight"], 1, 0, kSafeInteger);
  return page;
}

}  // namespace

Definition readDefinition(Reader& reader, const Json& json, bool isFragment) {
  Definition definition;
  if (isFragment ? !reader.object(json, "id title version stats cards journal trees retired")
                 : !reader.entry(json, "id title version stats cards journal trees retired", definition)) {
    return definition;
  }
  definition.version = reader.integer(json["version"], 1, 0, kSafeInteger);
  definition.retired = reader.ids(json["retired"]);
  for (const Json& stat : reader.list(json["stats"])) definition.stats.push_back(readStat(reader, stat));
  for (const Json& card : reader.list(json["cards"])) definition.cards.push_back(readCard(reader, card));

  const Json& journal = json["journal"];
  if (!journal.isNull() && reader.object(journal, isFragment ? "pages" : "weighting pages")) {
    definition.weighting = static_cast<Weighting>(reader.choice(journal["weighting"], "items pages"));
    for (const Json& page : reader.list(journal["pages"])) definition.pages.push_back(readPage(reader, page));
  }

  std::size_t nodes = 0;
  for (const Json& tree : reader.list(json["trees"])) {
    nodes += tree["nodes"].size();
    if (nodes > limits::kNodes) {
      reader.fail(tree, "limit", limits::kTooManyNodes);
      break;
    }
    definition.trees.push_back(readTree(reader, tree));
  }
  return definition;
}

}  // namespace logros
