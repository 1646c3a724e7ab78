// The changes that income and bounds make.
#include <algorithm>
#include <cmath>

#include "core/progress/change.h"

namespace logros {
namespace {

/// The one nearer to 0, or 0 if their signs differ.
double common(double a, double b) { return std::clamp(a, std::min(b, 0.0), std::max(b, 0.0)); }

}  // namespace

namespace change {

Clash Flow::apply(Progress& progress) const {
  double repeated = 0;
  if (until > since) {
    const double paid = progress.get(Section::Income, id).number();
    const double clock = progress.get(Section::Clock, kIncomeClock).number(since);
    const double overlap = std::clamp((clock - since) / (until - since), 0.0, 1.0);
    repeated = common(earned * overlap, finite(paid - before));
    progress.put(Section::Income, id, finite(paid + (earned - repeated)));
  }
  const double held = progress.get(Section::Counters, id).number();
  const double sum = held == from && repeated == 0 ? to : exactSum(held, finite(exactSum(to, -from) - repeated));
  progress.put(Section::Counters, id, sum);
  return spends && sum < std::min(held, to) && sum < 0 ? Clash::Overdraft : Clash::None;
}

bool Flow::absorb(const Flow& next) {
  if (next.from != to) return false;
  to = next.to;
  spends = spends || next.spends;
  if (next.until <= next.since) return true;
  if (until <= since) {
    since = next.since;
    before = next.before;
  }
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
  return Clash::None;
}

}  // namespace change
}  // namespace logros
