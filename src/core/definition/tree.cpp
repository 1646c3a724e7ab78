#include "core/definition/tree.h"

#include <algorithm>

namespace logros {

void NodeDefinition::finish(Reader& reader, const Json& json) {
  Entry::finish(reader, json);
  if (cost.isList && cost.ranks.size() != ranks) {
    if (json["ranks"].isNull()) {
      ranks = static_cast<std::uint32_t>(cost.ranks.size());
    } else {
      reader.fail(json["ranks"], "type", R"("ranks" differs from the number of costs listed.)");
    }
  }
  if (automatic && !cost.ranks.empty() && !cost.ranks[0].price.empty()) {
    reader.warn(json, "auto-price", R"(an "auto" node is free, so its price is ignored.)");
  }
  const auto self =
      std::find_if(excludes.begin(), excludes.end(), [&](const Reference& rival) { return rival.id == id; });
  if (self == excludes.end()) return;
  Problem problem =
      Problem::warning("self-exclusion",
                       concat({quote(id), " excludes itself, which is ignored. Name the other choice."}), self->offset);
  problem.ids.push_back(id);
  reader.report(std::move(problem));
  excludes.erase(self);
}

void patchNode(Reader& reader, Json json, NodeDefinition& node) {
  if (!json.isObject()) return reader.expected(json, "an object");
  if (!json["id"].isNull() && json["id"].string() != node.id) {
    return reader.fail(json["id"], "type",
                       R"(an id cannot change: add a new node that lists this one in "formerIds".)");
  }
  json.set("id", node.id);
  patch(reader, json, node);
}

}  // namespace logros
