#include "core/progress/snapshot.h"

#include "core/base/limits.h"
#include "core/contract/read.h"
#include "core/progress/price.h"

namespace logros {
namespace {

/// Gathers the items of each set, which progress holds one a key.
Json writeSets(const Progress& progress) {
  const Names& keys = progress.keys(Section::Sets);
  Json values = Json::object();
  Names sets;
  for (Index key = 0; key < keys.size(); ++key) {
    if (progress.at(Section::Sets, key).isNull()) continue;
    const auto [stat, item] = splitItemKey(keys[key]);
    const Index set = sets.intern(stat);
    if (set == values.size()) values.add(stat, Json());
    values.items()[set].push(item);
  }
  return values;
}

Json writeSection(const Progress& progress, Section section) {
  const Names& keys = progress.keys(section);
  Json values = Json::object();
  for (Index key = 0; key < keys.size(); ++key) {
    if (const Json& value = progress.at(section, key); !value.isNull()) values.add(keys[key], value);
  }
  return values;
}

template <class Value>
void checkAs(Reader& reader, const Json& json) {
  Value value{};
  read(reader, json, value);
}

}  // namespace

const SavedSection* savedSection(std::string_view name) {
  for (const SavedSection& saved : kSavedSections) {
    if (name == saved.name) return &saved;
  }
  return nullptr;
}

const SavedSection* savedSection(Section section) {
  for (const SavedSection& saved : kSavedSections) {
    if (section == saved.section) return &saved;
  }
  return nullptr;
}

Snapshot writeSnapshot(const Progress& progress) {
  Snapshot snapshot;
  for (const SavedSection& saved : kSavedSections) {
    snapshot.add(saved.name,
                 saved.section == Section::Sets ? writeSets(progress) : writeSection(progress, saved.section));
  }
  return snapshot;
}

void checkValue(Reader& reader, const SavedSection& section, const Json& value) {
  if (value.isNull()) return;
  switch (section.holding) {
    case Holding::Name: checkAs<std::string_view>(reader, value); break;
    case Holding::Number: reader.number(value, 0, -kSafeInteger, kSafeInteger); break;
    case Holding::Ids:
      for (const Json& item : reader.list(value)) reader.id(item, item.string());
      break;
    case Holding::Rank: reader.integer(value, 0, 0, limits::kRanks); break;
    case Holding::Prices:
      for (const Json& price : reader.list(value)) checkAs<Price>(reader, price);
      break;
    case Holding::Fraction: reader.number(value, 0, 0, 1); break;
    case Holding::Flag: checkAs<bool>(reader, value); break;
    case Holding::Anything:
      if (value.depth() > limits::kDepth) reader.fail(value, "limit", "the nesting is over the limit of 64 levels.");
  }
}

void checkSnapshot(Reader& reader, const Json& snapshot) {
  if (!snapshot.isObject()) return reader.expected(snapshot, "the progress, as an object");
  for (const Json& values : snapshot) {
    const SavedSection* section = savedSection(values.key());
    // Dropping a section in silence would lose whatever it holds.
    if (!section || &snapshot[values.key()] != &values) {
      std::string names;
      for (const SavedSection& saved : kSavedSections) names += concat({" ", saved.name});
      reader.fail(values, "unknown-key", concat({"progress has each of these sections once:", names, "."}));
    } else if (!values.isObject()) {
      reader.expected(values, "an object");
    } else {
      for (const Json& value : values) {
        reader.id(value, value.key());
        checkValue(reader, *section, value);
      }
    }
  }
}

void loadSnapshot(Progress& progress, const Json& snapshot) {
  Progress loaded;
  for (const Json& values : snapshot) {
    const Section section = savedSection(values.key())->section;
    for (const Json& value : values) {
      if (section == Section::Sets) {
        for (const Json& item : value) loaded.putItem(value.key(), item.string(), true);
      } else {
        loaded.put(section, value.key(), value);
      }
      loaded.forget();
    }
  }
  for (const SavedSection& saved : kSavedSections) progress.assign(loaded, saved.section);
  progress.assign(loaded, Section::Sizes);
}

}  // namespace logros
