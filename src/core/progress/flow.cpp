// The changes that income, bounds and scopes make.
#include <algorithm>
#include <cmath>

#include "core/progress/change.h"

namespace logros {
namespace {

/// The one nearer to 0, or 0 if their signs differ.
double common(double a, double b) { return std::clamp(a, std::min(b, 0.0), std::max(b, 0.0)); }

}  // namespace

double roundOf(const Progress& progress, std::string_view counter) {
  return progress.get(Section::Rounds, counter).number();
}

namespace change {

Clash Flow::apply(Progress& progress) const {
  if (roundOf(progress, id) != round) return Clash::None;
  double repeated = 0;
  if (until > since) {
    const double rate = finite(earned / (until - since));
    const double paid = progress.get(Section::Until, id).number(since);
    if (paid > since) {
      repeated = finite((std::min(paid, until) - since) * common(rate, progress.get(Section::Rates, id).number()));
    }
    if (until > paid) {
      progress.put(Section::Until, id, until);
      progress.put(Section::Rates, id, rate);
    }
  }
  const double held = progress.get(Section::Counters, id).number();
  const double sum = held == from && repeated == 0 ? to : exactSum(held, finite(exactSum(to, -from) - repeated));
  progress.put(Section::Counters, id, sum);
  return spends && sum < std::min(held, to) && sum < 0 ? Clash::Overdraft : Clash::None;
}

bool Flow::absorb(const Flow& next) {
  if (next.from != to || next.round != round) return false;
  to = next.to;
  spends = spends || next.spends;
  if (next.until <= next.since) return true;
  if (until <= since) since = next.since;
  until = next.until;
  earned = finite(earned + next.earned);
  return true;
}

Clash Peak::apply(Progress& progress) const {
  progress.put(Section::Counters, id, std::max(value, progress.get(Section::Counters, id).number(value)));
  return Clash::None;
}

Clash Clamp::apply(Progress& progress) const {
  progress.put(Section::Counters, id, std::min(std::max(progress.get(Section::Counters, id).number(), least), most));
  return Clash::None;
}

Clash Tick::apply(Progress& progress) const {
  const double clock = progress.get(Section::Clock, kIncomeClock).number(since);
  if (clock >= since) progress.put(Section::Clock, kIncomeClock, std::max(clock, until));
  return Clash::None;
}

Clash Rewind::apply(Progress& progress) const {
  progress.put(Section::Clock, kIncomeClock, to);
  const Names& counters = progress.keys(Section::Until);
  for (Index key = 0; key < counters.size(); ++key) {
    if (progress.at(Section::Until, key).number(to) > to) progress.put(Section::Until, counters[key], to);
  }
  return Clash::None;
}

Clash Restart::apply(Progress& progress) const {
  if (progress.get(Section::Resets, id).number() + 1 != resets) return Clash::Repeat;
  progress.put(Section::Resets, id, resets);
  for (const Json& member : members["stats"]) {
    const std::string& stat = member.string();
    for (const std::string& item : progress.items(stat)) progress.putItem(stat, item, false);
    for (const Section section : {Section::Counters, Section::Carry}) progress.put(section, stat, Json());
    progress.put(Section::Rounds, stat, roundOf(progress, stat) + 1);
  }
  for (const Json& card : members["cards"]) {
    for (const Section section : {Section::Scores, Section::Tiers}) progress.put(section, card.string(), Json());
  }
  for (const Json& node : members["trees"]) {
    for (const Section section : {Section::Ranks, Section::Paid, Section::Research}) {
      progress.put(section, node.string(), Json());
    }
  }
  return Clash::None;
}

bool Restart::check(Reader& reader) const {
  for (const Json& ids : members) {
    for (const Json& member : reader.list(ids)) reader.id(member, member.string());
  }
  return members.isObject();
}

}  // namespace change
}  // namespace logros
