#include "core/definition/definition.h"

namespace logros {

Definition readDefinition(Reader& reader, const Json& json) {
  Definition definition;
  // Counted first, since reading too many would itself take the memory that the limit is there to spare.
  std::size_t nodes = 0;
  for (const Json& tree : json["trees"]) {
    nodes += tree["nodes"].size();
    if (nodes <= limits::kNodes) continue;
    reader.fail(tree, "limit", limits::kTooManyNodes);
    return definition;
  }
  read(reader, json, definition);
  return definition;
}

Definition readFragment(Reader& reader, Json json) {
  if (json.isObject()) json.set("id", "fragment").erase("title");
  if (Json* journal = json.find("journal"); journal && journal->has("weighting")) {
    reader.warn((*journal)["weighting"], "unknown-key", R"(the unknown key "weighting" is ignored.)");
    journal->erase("weighting");
  }
  return readDefinition(reader, json);
}

std::vector<Boxed<NodeDefinition>> readNodes(Reader& reader, const Json& json) {
  std::vector<Boxed<NodeDefinition>> nodes;
  if (!json.isArray()) {
    read(reader, json, nodes.emplace_back());
  } else if (json.size() > limits::kNodes) {
    reader.fail(json, "limit", limits::kTooManyNodes);
  } else {
    read(reader, json, nodes);
  }
  return nodes;
}

}  // namespace logros
