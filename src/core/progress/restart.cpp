// The changes that start a scope again.
#include "core/progress/change.h"
#include "core/progress/period.h"

namespace logros {
namespace {

bool checkMembers(Reader& reader, const Json& members) {
  for (const Json& ids : members) {
    for (const Json& member : reader.list(ids)) reader.id(member, member.string());
  }
  return members.isObject();
}

void clearCard(Progress& progress, const std::string& card) {
  Json past = progress.get(Section::PastTiers, card);
  for (const Json& tier : progress.get(Section::Tiers, card)) {
    if (!past.contains(tier.string())) past.push(tier);
  }
  progress.put(Section::PastTiers, card, std::move(past));
  for (const Section section : {Section::Scores, Section::Tiers}) progress.put(section, card, Json());
}

/// Rewards that are owed stay so, since the writer may not have known of them.
void restart(Progress& progress, std::string_view scope, const Json& members) {
  progress.put(Section::Resets, scope, progress.get(Section::Resets, scope).number() + 1);
  progress.put(Section::Cleared, scope, members);
  for (const Json& member : members["stats"]) {
    const std::string& stat = member.string();
    for (const std::string& item : progress.items(stat)) progress.putItem(stat, item, false);
    for (const Section section : {Section::Counters, Section::Carry, Section::Income})
      progress.put(section, stat, Json());
  }
  for (const Json& card : members["cards"]) clearCard(progress, card.string());
  for (const Json& node : members["trees"]) {
    for (const Section section : {Section::Ranks, Section::Paid, Section::Given, Section::Research}) {
      progress.put(section, node.string(), Json());
    }
  }
  for (const Json& achievement : members["achievements"]) progress.put(Section::Earned, achievement.string(), Json());
}

void forgetBefore(Progress& progress, const std::string& achievement, double first) {
  Json runs;
  for (const Json& run : progress.get(Section::Recent, achievement)) {
    if (run.number() >= first) runs.push(run);
  }
  progress.put(Section::Recent, achievement, std::move(runs));
}

}  // namespace

namespace change {

bool Restart::check(Reader& reader) const { return checkMembers(reader, members); }

Clash Restart::apply(Progress& progress) const {
  if (progress.get(Section::Resets, id).number() + 1 != resets) return Clash::Repeat;
  for (const Json& member : members["achievements"]) {
    const Json at = progress.get(Section::Earned, member.string());
    if (progress.get(Section::Past, member.string()).isNull()) progress.put(Section::Past, member.string(), at);
  }
  restart(progress, id, members);
  return Clash::None;
}

bool Turn::check(Reader& reader) const { return checkMembers(reader, members) && (streak.empty() || isId(streak)); }

Clash Turn::apply(Progress& progress) const {
  Period period = Period::of(progress, id);
  if (!period.begun) {
    Period{true, run, shift, at, run}.save(progress, id);
    progress.put(Section::Resets, id, progress.get(Section::Resets, id).number());
    return Clash::None;
  }
  if (run <= period.run) return Clash::None;

  // A run that was cut short by the clock going back was not missed.
  if (shift != period.shift && period.streak() > 0 && period.attended.back().run < period.run) {
    period.attended.push_back({period.run, period.streak()});
  }
  period.run = run;
  period.shift = shift;
  period.at = at;
  const double first = period.forgetOld();
  period.save(progress, id);
  for (const Json& achievement : members["achievements"]) forgetBefore(progress, achievement.string(), first);
  restart(progress, id, members);
  if (!streak.empty() && period.streak() == 0) progress.put(Section::Counters, streak, 0);
  return Clash::None;
}

Clash PayTurn::apply(Progress& progress) const {
  Period period = Period::of(progress, id);
  if (!period.begun || period.paid >= run) return Clash::None;
  period.paid = run;
  period.save(progress, id);
  gains.pay(progress);
  return Clash::None;
}

}  // namespace change
}  // namespace logros
