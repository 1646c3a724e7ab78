// The changes that earn something, and may pay a reward for it. None fails: two tabs may well earn the same thing, and
// the play that it followed from must stand in both. The later of the two does nothing.
#include <algorithm>

#include "core/progress/change.h"
#include "core/progress/paid.h"
#include "core/progress/period.h"

namespace logros {
namespace {

/// These two are for a section of lists, and give whether the list changed.
bool include(Progress& progress, Section section, std::string_view key, const Json& value) {
  Json list = progress.get(section, key);
  if (std::ranges::find(list, value) != list.end()) return false;
  progress.put(section, key, list.push(value));
  return true;
}

bool exclude(Progress& progress, Section section, std::string_view key, const Json& value) {
  Json list = progress.get(section, key);
  if (std::erase(list.items(), value) == 0) return false;
  progress.put(section, key, list.empty() ? Json() : std::move(list));
  return true;
}

/// The earliest date stays.
bool markEarned(Progress& progress, std::string_view id, double at) {
  const Json held = progress.get(Section::Earned, id);
  progress.put(Section::Earned, id, std::min(at, held.number(at)));
  return held.isNull();
}

}  // namespace

namespace change {

Clash Tier::apply(Progress& progress) const {
  if (include(progress, Section::Tiers, id, tier)) gains.pay(progress);
  return Clash::None;
}

Clash Finish::apply(Progress& progress) const {
  if (progress.get(Section::Finished, id).isTrue()) return Clash::None;
  progress.put(Section::Finished, id, true);
  gains.pay(progress);
  return Clash::None;
}

Clash Give::apply(Progress& progress) const {
  if (progress.rankOf(id) >= rank && noteGiven(progress, id, rank, gains)) gains.pay(progress);
  return Clash::None;
}

Clash Achieve::apply(Progress& progress) const {
  if (scope.empty()) {
    if (!markEarned(progress, id, at)) return Clash::None;
  } else {
    Period period = Period::of(progress, scope);
    if (run >= period.run) markEarned(progress, id, at);
    if (!include(progress, Section::Recent, id, run)) return Clash::None;
    const double before = period.streak();
    period.attend(run);
    if (period.begun) period.save(progress, scope);
    if (!streak.empty()) addToCounter(progress, streak, finite(period.streak() - before));
  }
  if (waits) include(progress, Section::Owed, id, run);
  gains.pay(progress);
  return Clash::None;
}

Clash Claim::apply(Progress& progress) const {
  if (exclude(progress, Section::Owed, id, run)) gains.pay(progress);
  return Clash::None;
}

Clash RenameAchievement::apply(Progress& progress) const {
  if (const Json& at = progress.get(Section::Earned, id); !at.isNull()) markEarned(progress, to, at.number());
  for (const Section section : {Section::Owed, Section::Recent}) {
    for (const Json& run : Json(progress.get(section, id))) include(progress, section, to, run);
  }
  if (const Json past = progress.get(Section::Past, id); !past.isNull()) progress.put(Section::Past, to, past);
  for (const Section section : {Section::Earned, Section::Owed, Section::Recent, Section::Past}) {
    progress.put(section, id, Json());
  }
  return Clash::None;
}

}  // namespace change
}  // namespace logros
