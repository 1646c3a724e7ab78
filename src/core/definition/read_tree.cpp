#include <algorithm>

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/definition/read.h"

namespace logros {
namespace {

constexpr std::string_view kNodeKeys =
    "id title requires column row requiresAny cost description icon excludes when ranks secret optional permanent auto "
    "progress formerIds data";
/// In the order of kNodeKeys.
enum class Key : std::int8_t {
  Id,
  Title,
  Requires,
  Column,
  Row,
  RequiresAny,
  Cost,
  Description,
  Icon,
  Excludes,
  When,
  Ranks,
  Secret,
  Optional,
  Permanent,
  Auto,
  Progress,
  FormerIds,
  Data,
};

void checkRankCost(Reader& reader, const Json& cost) {
  if (!cost.isString() && !cost.isObject()) return reader.expected(cost, R"(a text, or a price such as {"gold": 40})");
  if (!isPrice(cost)) {
    reader.text(cost);
    // {"gold": "40"} has the shape of a text by locale, and would make the node free.
    for (const Json& version : cost) {
      const bool isLocale = std::min(version.key().find_first_of("-_"), version.key().size()) <= 3;
      if (isLocale && version.string().find_first_not_of("0123456789., ") != std::string::npos) continue;
      reader.expected(version, "an amount, as a number without quotes");
    }
    return;
  }
  if (cost.size() > limits::kCurrencies) return reader.fail(cost, "limit", "a price is over the limit of 100 stats.");
  for (const Json& part : cost) {
    if (!isId(part.key()) || &cost[part.key()] != &part) reader.fail(part, "duplicate-key", "name each stat once.");
    if (part.isNull()) reader.expected(part, "a number");
    reader.number(part, 0, 0, kSafeInteger);
  }
}

Json readCost(Reader& reader, const Json& cost) {
  if (cost.isArray()) {
    if (cost.empty() || cost.size() > limits::kRanks) reader.expected(cost, "from 1 to 10,000 costs, one a rank");
    for (const Json& rank : cost) checkRankCost(reader, rank);
  } else if (!cost.isNull()) {
    checkRankCost(reader, cost);
  }
  return cost;
}

Secret readSecret(Reader& reader, const Json& json) {
  if (json.string() == "untilUnlocked") return Secret::UntilUnlocked;
  if (!json.isNull() && !json.isBool()) reader.expected(json, R"(true, false or "untilUnlocked")");
  return json.isTrue() ? Secret::UntilAvailable : Secret::No;
}

double readCell(Reader& reader, const Json& json) { return reader.number(json, 0, -limits::kCell, limits::kCell); }

void readField(Reader& reader, const Json& field, NodeDefinition& node) {
  switch (static_cast<Key>(wordIndex(kNodeKeys, field.key()))) {
    case Key::Title: node.title = reader.text(field); break;
    case Key::Description: node.description = reader.text(field); break;
    case Key::Cost: node.cost = readCost(reader, field); break;
    case Key::Data: node.data = field; break;
    case Key::Icon: node.icon = reader.icon(field); break;
    case Key::Column:
      node.pin.column = !field.isNull();
      node.pin.cell.column = readCell(reader, field);
      break;
    case Key::Row:
      node.pin.row = !field.isNull();
      node.pin.cell.row = readCell(reader, field);
      break;
    case Key::Requires: node.requiresAll = reader.ids(field); break;
    case Key::RequiresAny: node.requiresAny = reader.ids(field); break;
    case Key::Excludes: node.excludes = reader.ids(field); break;
    case Key::FormerIds: node.formerIds = reader.ids(field); break;
    case Key::When: node.when = field.isNull() ? Condition() : readCondition(reader, field); break;
    case Key::Ranks: node.ranks = static_cast<std::uint32_t>(reader.integer(field, 1, 1, limits::kRanks)); break;
    case Key::Secret: node.secret = readSecret(reader, field); break;
    case Key::Optional: node.optional = reader.flag(field); break;
    case Key::Permanent: node.permanent = reader.flag(field); break;
    case Key::Auto: node.automatic = reader.flag(field); break;
    case Key::Progress: node.progress = reader.number(field, 0, 0, 1); break;
    default: break;
  }
}

void readFields(Reader& reader, const Json& json, NodeDefinition& node) {
  for (const Json& field : json) readField(reader, field, node);

  if (node.cost.isArray() && node.cost.size() != node.ranks) {
    if (json["ranks"].isNull()) {
      node.ranks = static_cast<std::uint32_t>(node.cost.size());
    } else {
      reader.fail(json["ranks"], "type", R"("ranks" differs from the number of costs listed.)");
    }
  }
  const Json& firstCost = node.cost.isArray() ? node.cost.at(0) : node.cost;
  if (node.automatic && isPrice(firstCost) && !firstCost.empty()) {
    reader.warn(json, "auto-price", R"(an "auto" node is free, so its price is ignored.)");
  }
  for (auto rival = node.excludes.begin(); rival != node.excludes.end(); ++rival) {
    if (rival->id != node.id) continue;
    Problem problem = Problem::warning(
        "self-exclusion", concat({quote(node.id), " excludes itself, which is ignored. Name the other choice."}),
        rival->offset);
    problem.ids.push_back(node.id);
    reader.report(std::move(problem));
    node.excludes.erase(rival);
    break;
  }
}

std::optional<Band::Range> readRange(Reader& reader, const Json& json) {
  if (json.isNull()) return std::nullopt;
  const Band::Range range{readCell(reader, json.at(0)), readCell(reader, json.at(1))};
  if (!json.isArray() || json.size() != 2 || range.first > range.last) reader.expected(json, "[first, last]");
  return range;
}

}  // namespace

NodeDefinition readNode(Reader& reader, const Json& json) {
  NodeDefinition node;
  if (reader.entry(json, kNodeKeys, node)) readFields(reader, json, node);
  return node;
}

void patchNode(Reader& reader, const Json& patch, NodeDefinition& node) {
  if (!reader.object(patch, kNodeKeys)) return;
  if (!patch["id"].isNull() && patch["id"].string() != node.id) {
    reader.fail(patch["id"], "type", R"(an id cannot change: add a new node that lists this one in "formerIds".)");
  }
  readFields(reader, patch, node);
}

TreeDefinition readTree(Reader& reader, const Json& json) {
  TreeDefinition tree;
  if (!reader.entry(json, "id title nodes cost direction shape bands", tree)) return tree;
  tree.cost = readCost(reader, json["cost"]);
  tree.direction = static_cast<layout::Direction>(reader.choice(json["direction"], "horizontal vertical"));
  tree.shape = static_cast<Shape>(reader.choice(json["shape"], "card round"));
  for (const Json& band : reader.list(json["bands"])) {
    if (!reader.object(band, "title columns rows")) continue;
    tree.bands.push_back(
        {reader.text(band["title"]), readRange(reader, band["columns"]), readRange(reader, band["rows"])});
  }
  const Json& nodes = reader.list(json["nodes"]);
  tree.nodes.reserve(nodes.size());
  for (const Json& node : nodes) tree.nodes.push_back(readNode(reader, node));
  return tree;
}

}  // namespace logros
