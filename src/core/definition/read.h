// From JSON to a Definition. Faults go to the reader; a result is only to be used if it has not failed.
#pragma once

#include "core/definition/definition.h"
#include "core/definition/reader.h"

namespace logros {

/// A mod's fragment needs no `id`.
Definition readDefinition(Reader& reader, const Json& json, bool isFragment);
TreeDefinition readTree(Reader& reader, const Json& json);
NodeDefinition readNode(Reader& reader, const Json& json);
/// Changes the fields that `patch` has. A null puts one back to its default.
void patchNode(Reader& reader, const Json& patch, NodeDefinition& node);
Condition readCondition(Reader& reader, const Json& json);

}  // namespace logros
