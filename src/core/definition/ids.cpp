#include "core/definition/ids.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/base/names.h"

namespace logros {
namespace {

/// Most lists have a few ids, for which a table would cost more than it saves.
void dropRepeats(References& references) {
  constexpr std::size_t kFew = 8;
  const bool few = references.size() <= kFew;
  Names seen;
  std::size_t kept = 0;
  for (Reference& reference : references) {
    const auto isSame = [&](const Reference& other) { return other.id == reference.id; };
    const bool isNew =
        few ? std::none_of(references.data(), references.data() + kept, isSame) : seen.intern(reference.id) == kept;
    if (isNew && &reference != &references[kept++]) references[kept - 1] = std::move(reference);
  }
  references.resize(kept);
}

}  // namespace

void read(Reader& reader, const Json& json, Reference& reference) {
  const std::string_view id = trim(json.string());
  reader.id(json, id);
  reference = {std::string(id), json.offset()};
}

void read(Reader& reader, const Json& json, References& references) {
  if (json.isString()) {
    for (std::string& id : split(json.string(), ',')) {
      if (reader.id(json, id)) references.push_back({std::move(id), json.offset()});
    }
  } else if (json.isArray()) {
    read(reader, json, static_cast<std::vector<Reference>&>(references));
  } else {
    reader.expected(json, "ids, as a list or a comma-separated text");
  }
  if (references.size() > 1) dropRepeats(references);
}

void read(Reader& reader, const Json& json, OwnId& id) {
  id = {std::string(trim(json.string()))};
  reader.id(json, id);
}

const Json& byStat(Reader& reader, const Json& json, std::string_view what) {
  if (!json.isObject()) {
    reader.expected(json, what);
  } else if (json.size() > limits::kCurrencies) {
    reader.fail(json, "limit", "this is over the limit of 100 stats.");
  } else {
    for (const Json& member : json) {
      const auto isSame = [&](const Json& other) { return trim(other.key()) == trim(member.key()); };
      if (isId(trim(member.key())) && std::none_of(json.begin(), &member, isSame)) continue;
      reader.fail(member, "duplicate-key", "name each stat once.");
    }
    return json;
  }
  return Json::null();
}

Reference statOf(const Json& member) { return {std::string(trim(member.key())), member.offset()}; }

}  // namespace logros
