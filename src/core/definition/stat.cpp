#include "core/definition/stat.h"

#include "core/base/names.h"

namespace logros {

void read(Reader& reader, const Json& json, Items& items) {
  Names seen;
  const auto take = [&](const Json& written) {
    ItemDefinition item;
    if (written.isString()) {
      read(reader, written, item.id);
    } else {
      read(reader, written, item);
    }
    if (seen.intern(item.id) == items.size()) items.push_back(std::move(item));
  };
  if (json.isString()) {
    References ids;
    read(reader, json, ids);
    for (const Reference& item : ids) take(item.id);
  } else {
    for (const Json& item : reader.list(json)) take(item);
  }
}

void StatDefinition::finish(Reader& reader, const Json& json) {
  Entry::finish(reader, json);
  const std::optional<double> rounded = roundTo(start, decimals);
  if (!rounded) reader.expected(json["start"], "a number of at most 15 digits");
  start = rounded.value_or(0);
  if (isSet() ? start != 0 || decimals != 0 : !json["items"].isNull()) {
    reader.fail(json, "type", R"(only a counter has "start" and "decimals", and only a "kind": "set" has "items".)");
  }
}

}  // namespace logros
