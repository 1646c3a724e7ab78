#include "core/definition/page.h"

namespace logros {

void read(Reader& reader, const Json& json, CardChoice& cards) {
  if (json.isArray() && json.empty()) return reader.expected(json, "true or some card ids");
  if (!json.isTrue()) read(reader, json, static_cast<References&>(cards));
}

void PageDefinition::finish(Reader& reader, const Json& json) {
  Entry::finish(reader, json);
  if (json["stat"].isNull() + json["tree"].isNull() + json["cards"].isNull() != 2) {
    reader.fail(json, "missing", R"(a page needs exactly one of "stat", "tree" and "cards".)");
  }
  if (stat.id.empty()) kind = tree.id.empty() ? Kind::Cards : Kind::Tree;
}

std::span<const Reference> PageDefinition::subjects() const {
  if (kind == Kind::Cards) return cards;
  return {kind == Kind::Stat ? &stat : &tree, 1};
}

}  // namespace logros
