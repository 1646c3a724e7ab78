#include "core/play/income.h"

#include <algorithm>

#include "core/game/recording.h"
#include "core/play/gap.h"
#include "core/play/transaction.h"

namespace logros {

Advance payIncome(Game& game, double now) {
  const Json& saved = game.progress.get(Section::Clock, kIncomeClock);
  const double clock = saved.number(now);
  if (game.incomes.empty() || (saved.isNumber() && now <= clock && now > clock - kLongestWait)) return {};

  const Span gap{std::clamp(clock, now - game.offline * 1000, now), now};
  std::vector<double> before;
  before.reserve(game.incomes.size());
  for (const Index stat : game.incomes) before.push_back(game.stats[stat].value);
  if (gap.until - gap.since > 1000) {
    payGap(game, clock, gap);
  } else {
    begin(game);
    if (now < clock) record(game, change::Rewind{now});
    recordIncome(game, std::min(clock, now), gap);
    commit(game);
  }

  Advance advance{(gap.until - gap.since) / 1000};
  for (std::size_t at = 0; at < before.size(); ++at) {
    const Stat& stat = game.stats[game.incomes[at]];
    if (stat.value == before[at]) continue;
    const bool exact = stat.definition.isExact();
    advance.gained.append(stat.definition.id,
                          exact ? exactSum(stat.value, -before[at]) : finite(stat.value - before[at]));
  }
  return advance;
}

}  // namespace logros
