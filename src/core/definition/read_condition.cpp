#include "core/base/number.h"
#include "core/base/text.h"
#include "core/definition/read.h"

namespace logros {

Condition readCondition(Reader& reader, const Json& json) {
  using Kind = Condition::Kind;
  Condition condition;
  // Unlike elsewhere, a stray key is an error: ignoring it would change who can unlock the node.
  const auto has = [&](std::string_view key, std::string_view allowed) {
    if (json[key].isNull()) return false;
    for (const Json& member : json) {
      if (wordIndex(allowed, member.key()) >= 0) continue;
      reader.fail(
          member, "type",
          concat({"a ", quote(key), " condition takes only these keys: ", allowed, R"(. Join others with "all".)"}));
    }
    return true;
  };
  const auto term = [&](Kind kind, std::string_view key, std::string_view detail) {
    condition.kind = kind;
    condition.subject = reader.id(json[key]);
    if (kind != Kind::Node && json[detail].isNull()) {
      reader.fail(json, "missing", concat({"a ", quote(key), " condition needs ", quote(detail), "."}));
    }
    if (kind == Kind::Item || kind == Kind::Tier) {
      condition.name = reader.id(json[detail]).id;
    } else if (kind == Kind::Stat) {
      condition.amount = reader.number(json[detail], 0, -kSafeInteger, kSafeInteger);
    } else {
      condition.amount = reader.integer(json[detail], 1, 0, kSafeInteger);
    }
  };

  if (has("has", "stat has")) {
    if (json["stat"].isNull()) reader.fail(json, "missing", R"(a "has" condition needs "stat".)");
    term(Kind::Item, "stat", "has");
  } else if (has("stat", "stat atLeast")) {
    term(Kind::Stat, "stat", "atLeast");
  } else if (has("card", "card tier")) {
    term(Kind::Tier, "card", "tier");
  } else if (has("node", "node rank")) {
    term(Kind::Node, "node", "rank");
  } else if (has("tree", "tree ranks")) {
    term(Kind::Tree, "tree", "ranks");
  } else if (has("not", "not")) {
    condition.kind = Kind::Not;
    condition.parts.push_back(readCondition(reader, json["not"]));
  } else if (has("all", "all") || has("any", "any count")) {
    const bool all = !json["all"].isNull();
    for (const Json& part : reader.list(json[all ? "all" : "any"])) {
      condition.parts.push_back(readCondition(reader, part));
    }
    condition.amount =
        all ? static_cast<double>(condition.parts.size()) : reader.integer(json["count"], 1, 0, kSafeInteger);
  } else {
    reader.expected(json, "a condition: an object with one of stat, card, node, tree, all, any and not");
  }
  return condition;
}

}  // namespace logros
