#include "core/model/changes/save_changes.h"

#include "core/model/changes/edits.h"
#include "core/model/progress/kept.h"
#include "core/model/progress/paid.h"
#include "core/model/progress/prepaid.h"
#include "core/model/progress/receipts.h"

namespace logros::change {
namespace {

void clear(Progress& progress, Section section, const Json& keep) {
  if (keep.isTrue()) return;
  Names kept;
  for (const Json& id : keep) kept.intern(id.string());
  const Names& keys = progress.keys(section);
  for (Index key = 0; key < keys.size(); ++key) {
    if (section != Section::Sets) {
      if (kept.find(keys[key]) == kNone) progress.put(section, keys[key], Json());
    } else if (const auto [stat, item] = splitItemKey(keys[key]); kept.find(stat) == kNone) {
      progress.putItem(stat, item, false);
    }
  }
}

Clash swap(Progress& progress, const Snapshot& snapshot, double at) {
  const Weight before = progress.weight();
  const Progress incoming = progressOf(snapshot);
  const double print = printOf(incoming);
  forgetKept(progress, print);
  if (Json entry = keptEntry(progress, at); entry["print"].number() != print) keep(progress, std::move(entry));
  loadSaved(progress, incoming);
  progress.put(Section::About, kImported, print);
  return unlessOutgrown(progress, before);
}

}  // namespace

Merge Put::merge() const {
  const char* group = savedSection(section)->keptBy;
  // The later sections hold notes that the rules keep, and not values that the player or the game chose.
  const bool chosen = section <= Section::Data && section != Section::Research;
  const bool folds = section == Section::Data || section == Section::Research || section == Section::Carry ||
                     section == Section::Sources || (section == Section::Counters && !value.isNull());
  return {group ? group : kNoGroup, chosen ? Cause::Play : Cause::Rules, Risk::None,
          folds ? Pace::Overwritten : Pace::Rare};
}

Clash Put::apply(Progress& progress) const {
  const Weight before = progress.weight();
  progress.put(section, id, value);
  if (section == Section::Counters) strikeFromReceipts(progress, id);
  // The other sections grow only as far as the definition does.
  return section == Section::Data || section == Section::Player ? unlessOutgrown(progress, before) : Clash::None;
}

bool Replace::check(Reader& reader) const {
  checkSnapshot(reader, snapshot);
  return true;
}

Clash Replace::apply(Progress& progress) const {
  loadSnapshot(progress, snapshot);
  return Clash::None;
}

bool Import::check(Reader& reader) const {
  checkSnapshot(reader, snapshot);
  return true;
}

Clash Import::apply(Progress& progress) const { return swap(progress, snapshot, 0); }

bool Upgrade::check(Reader& reader) const {
  if (snapshot) checkSnapshot(reader, *snapshot);
  return true;
}

Clash Upgrade::apply(Progress& progress) const {
  if (progress.get(Section::About, kVersion).number(-1) >= version) return Clash::None;
  progress.put(Section::About, kVersion, version);
  if (snapshot) loadSnapshot(progress, *snapshot);
  return Clash::None;
}

bool isKept(const Json& keep, std::string_view group, std::string_view id) {
  return keep[group].isTrue() || keep[group].contains(id);
}

bool Reset::isPartial() const {
  return keep.has(kStats) || keep.has(kCards) || keep.has(kTrees) || keep.has(kAchievements);
}

Clash Reset::apply(Progress& progress) const {
  const std::size_t firstEdit = progress.undoLog().size();
  Names kept;
  for (const Json& id : keep[kStats]) kept.intern(id.string());
  Json counters;
  for (const std::string& id : progress.keys(Section::Counters).all()) {
    if (!keep[kStats].isTrue() && kept.find(id) == kNone) counters.push(id);
  }
  for (const SavedSection& saved : kSavedSections) {
    if (saved.section == Section::Renamed || (saved.section == Section::Prepaid && isPartial())) continue;
    clear(progress, saved.section, saved.keptBy ? keep[saved.keptBy] : Json::null());
  }
  if (isPartial()) notePrepaid(progress, firstEdit);
  forfeitPaid(progress, counters);
  return Clash::None;
}

bool Swap::check(Reader& reader) const {
  checkSnapshot(reader, snapshot);
  return true;
}

Clash Swap::apply(Progress& progress) const { return swap(progress, snapshot, at); }

Clash Begin::apply(Progress& progress) const {
  progress.put(Section::About, kStarted, note);
  return Clash::None;
}

bool Keep::check(Reader& reader) const {
  if (!entry.isNull()) checkSnapshot(reader, entry["progress"]);
  return true;
}

Clash Keep::apply(Progress& progress) const {
  const Weight before = progress.weight();
  keep(progress, entry.isNull() ? keptEntry(progress, at) : entry);
  return unlessOutgrown(progress, before);
}

Clash Forget::apply(Progress& progress) const {
  forgetKept(progress, print);
  return Clash::None;
}

}  // namespace logros::change
