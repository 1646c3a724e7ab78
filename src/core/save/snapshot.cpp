#include "core/save/snapshot.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/text.h"

namespace logros {
namespace {

void checkNumber(Reader& reader, const Json& value, double least, double most) {
  if (value.isNull()) reader.expected(value, "a number");
  reader.number(value, 0, least, most);
}

void checkId(Reader& reader, const Json& at, std::string_view id) {
  if (!isId(id)) reader.expected(at, "an id (one line of text, not empty)");
}

}  // namespace

Json writeSnapshot(const Progress& progress) {
  Json snapshot;
  for (int index = 0; index < kSavedSections; ++index) {
    const auto section = static_cast<Section>(index);
    const Names& keys = progress.keys(section);
    Json values = Json::object();
    Names sets;
    for (Index key = 0; key < keys.size(); ++key) {
      const Json& value = progress.at(section, key);
      if (value.isNull()) continue;
      if (section != Section::Sets) {
        values.add(keys[key], value);
        continue;
      }
      const auto [stat, item] = splitItemKey(keys[key]);
      const Index set = sets.intern(stat);
      if (set == values.size()) values.add(stat, Json());
      values.items()[set].push(item);
    }
    snapshot.add(wordAt(kSectionNames, index), std::move(values));
  }
  return snapshot;
}

void checkValue(Reader& reader, Section section, const Json& value) {
  if (value.isNull()) return;
  switch (section) {
    case Section::Player:
      if (!value.isString()) reader.expected(value, "a text");
      break;
    case Section::Counters:
    case Section::Scores: checkNumber(reader, value, -kSafeInteger, kSafeInteger); break;
    case Section::Sets:
    case Section::Tiers:
      for (const Json& item : reader.list(value)) checkId(reader, item, item.string());
      break;
    case Section::Ranks: reader.integer(value, 0, 0, limits::kRanks); break;
    case Section::Paid:
      for (const Json& price : reader.list(value)) {
        if (!price.isObject()) reader.expected(price, "a price");
        for (const Json& part : price) {
          checkId(reader, part, part.key());
          checkNumber(reader, part, 0, kSafeInteger);
        }
      }
      break;
    case Section::Research: checkNumber(reader, value, 0, 1); break;
    case Section::Finished: reader.flag(value); break;
    default:
      if (value.depth() > limits::kDepth) reader.fail(value, "limit", "the nesting is over the limit of 64 levels.");
  }
}

void checkSnapshot(Reader& reader, const Json& snapshot) {
  if (!snapshot.isObject()) return reader.expected(snapshot, "the progress, as an object");
  for (const Json& values : snapshot) {
    const int section = wordIndex(kSectionNames, values.key());
    // Dropping a section in silence would lose whatever it holds.
    if (section < 0 || &snapshot[values.key()] != &values) {
      reader.fail(values, "unknown-key", concat({"progress has each of these sections once: ", kSectionNames, "."}));
    } else if (!values.isObject()) {
      reader.expected(values, "an object");
    } else {
      for (const Json& value : values) {
        checkId(reader, value, value.key());
        checkValue(reader, static_cast<Section>(section), value);
      }
    }
  }
}

void loadSnapshot(Progress& progress, const Json& snapshot) {
  Progress loaded;
  for (const Json& values : snapshot) {
    const auto section = static_cast<Section>(wordIndex(kSectionNames, values.key()));
    for (const Json& value : values) {
      if (section == Section::Sets) {
        for (const Json& item : value) loaded.putItem(value.key(), item.string(), true);
      } else {
        loaded.put(section, value.key(), value);
      }
      loaded.forget();
    }
  }
  progress.assign(loaded, static_cast<int>(Section::About));
}

}  // namespace logros
