#include "core/model/progress/kept.h"

#include <algorithm>

#include "core/base/json_text.h"
#include "core/base/text.h"
#include "core/model/progress/snapshot.h"

namespace logros {
namespace {

/// Two saves that differ only in these hold the same progress.
constexpr Section kNoProgress[] = {Section::Sources, Section::Renamed, Section::Seed, Section::Receipts,
                                   Section::Totals};

}  // namespace

double printOf(const Progress& progress) {
  double sum = 0;
  for (const SavedSection& saved : kSavedSections) {
    if (std::ranges::count(kNoProgress, saved.section) > 0) continue;
    const Names& keys = progress.keys(saved.section);
    for (Index key = 0; key < keys.size(); ++key) {
      const Json& value = progress.at(saved.section, key);
      if (!value.isNull()) sum += hashOf(concat({saved.name, keys[key], "\n", writeJson(value), keys[key]})) + 1.0;
    }
  }
  return sum;
}

double markAfter(const Progress& progress, double more) {
  return hashOf(writeJson(Json().push(printOf(progress)).push(more).push(progress.get(Section::About, kStarted)))) +
         1.0;
}

Json keptEntry(const Progress& progress, double at) {
  Json entry;
  entry.add("at", at).add("version", progress.get(Section::About, kVersion)).add("print", printOf(progress));
  entry.add("progress", Json(writeSnapshot(progress)));
  return entry;
}

Json keptEntry(const Json& save, double at) {
  Progress progress = progressOf(save["progress"]);
  progress.put(Section::About, kVersion, save["version"]);
  return keptEntry(progress, at);
}

void addKeptEntries(Json& entries, const Progress& progress, double at) {
  for (const Json& entry : progress.get(Section::About, kKept)) entries.push(entry);
  entries.push(keptEntry(progress, at));
}

void keep(Progress& progress, Json entry) {
  forgetKept(progress, 0);
  forgetKept(progress, entry["print"].number());
  Json list = progress.get(Section::About, kKept);
  if (list.size() >= kMostKept) {
    // By date, since a device whose write was overwritten adds its older entries again, after newer ones.
    const auto dateOf = [](const Json& each) { return each["at"].number(); };
    list.items().erase(std::ranges::min_element(list.items().begin() + 1, list.items().end(), {}, dateOf));
  }
  list.push(std::move(entry));
  progress.put(Section::About, kKept, std::move(list));
}

void forgetKept(Progress& progress, double print) {
  Json list;
  for (const Json& entry : progress.get(Section::About, kKept)) {
    if (entry["print"].number() != print) list.push(entry);
  }
  progress.put(Section::About, kKept, std::move(list));
}

}  // namespace logros
