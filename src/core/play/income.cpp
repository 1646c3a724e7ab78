#include "core/play/income.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/game/recording.h"
#include "core/play/transaction.h"
#include "core/stats/counters.h"
#include "core/stats/stats.h"

namespace logros {
namespace {

/// A clock that is further behind than this was wrong before, and is not waited for.
constexpr double kLongestWait = 48 * 3600e3;

/// The share of a counter's gains that one step may be off by.
constexpr double kTolerance = 2e-4;
/// After each so many payments, steps may be off by four times as much. That bounds the time which any gap takes.
constexpr std::size_t kPaymentsPerLoosening = 12000;

/// One counter's income through a long gap.
struct Trend {
  double rate = 0;
  /// How the rate grew in the last step, as a logarithm per second.
  double growth = 0;
  double paid = 0;

  double rateAfter(double seconds) const { return growth == 0 ? rate : finite(rate * exponential(growth * seconds)); }

  /// What playing second by second would pay, if the rate goes on growing as it has.
  double over(double seconds) const {
    if (std::abs(growth * seconds) < 1e-6 || seconds <= 1) return finite(rate * seconds);
    return finite(rate * finite((exponential(growth * seconds) - 1) / (exponential(growth) - 1)));
  }
};

/// Within a transaction. `clock` is what the save said when the gap began, or the end of the step before.
void pay(Game& game, const std::vector<Trend>& trends, double clock, Span span) {
  const double seconds = (span.until - span.since) / 1000;
  for (std::size_t at = 0; at < trends.size(); ++at) recordGain(game, game.incomes[at], trends[at].over(seconds), span);
  record(game, change::Tick{clock, span.until});
}

std::vector<Trend> trendsOf(const Game& game) {
  std::vector<Trend> trends;
  trends.reserve(game.incomes.size());
  for (const Index stat : game.incomes) trends.push_back({rateOf(game, stat)});
  return trends;
}

/// A step that went as foreseen is kept, and the next is longer. One in which a rate jumped, as when something unlocks,
/// is undone and tried shorter, down to a second.
class Stepper {
 public:
  Stepper(Game& game, double clock, Span gap) : game_(game), clock_(clock), left_(gap), trends_(trendsOf(game)) {}

  void run() {
    // The game hears of each stat once.
    const bool wanted = std::exchange(game_.wantsStats, false);
    std::vector<double> before;
    for (Index stat = 0; stat < game_.stats.size(); ++stat) before.push_back(game_.stats[stat].value);
    for (double seconds = 1; left_.since < left_.until;) {
      const Span span{left_.since, std::min(left_.until, left_.since + seconds * 1000)};
      const double miss = attempt(span);
      // The miss grows with the cube of the length.
      seconds = std::max(1.0, std::floor(seconds * std::clamp(0.9 * power(miss, -1.0 / 3), 0.25, 4.0)));
    }
    game_.wantsStats = wanted;
    for (Index index = 0; wanted && index < before.size(); ++index) {
      const Stat& stat = game_.stats[index];
      if (stat.value != before[index]) raise(game_, event::Stat{stat.definition.id, stat.value, before[index]});
    }
  }

 private:
  /// Gives how far off it was, where 1 is as far as it may be.
  double attempt(Span span) {
    const double seconds = (span.until - span.since) / 1000;
    const double ahead = (left_.until - span.until) / 1000;
    begin(game_);
    begin(game_);
    pay(game_, trends_, clock_, span);
    commit(game_);

    std::vector<Trend> next = trendsOf(game_);
    double miss = 0;
    for (std::size_t at = 0; at < next.size(); ++at) {
      const Trend& trend = trends_[at];
      Trend& now = next[at];
      now.paid = finite(trend.paid + std::abs(trend.over(seconds)));
      const double off = std::abs(finite(now.rate - trend.rateAfter(seconds)));
      // What is still to come counts a little, so that a slow start is not followed more closely than it deserves.
      const double stake = finite(now.paid / seconds + std::abs(now.rate) / seconds * (ahead / 100));
      const double share = off == 0 ? 0 : off / 2 / stake / tolerance_;
      miss = std::max(miss, share);
      // A jump is no trend.
      const double ratio = now.rate / trend.rate;
      if (ratio > 0 && std::isfinite(ratio) && ratio != 1 && share <= 1) now.growth = naturalLog(ratio) / seconds;
    }
    for (payments_ += next.size() + kFixedCost; payments_ >= kPaymentsPerLoosening;
         payments_ -= kPaymentsPerLoosening) {
      tolerance_ *= 4;
    }

    if (miss > 1 && seconds > 1) {
      rollback(game_);
    } else {
      commit(game_);
      trends_ = std::move(next);
      left_.since = clock_ = span.until;
    }
    return miss;
  }

  /// What a step costs besides its payments, counted in payments.
  static constexpr std::size_t kFixedCost = 4;

  Game& game_;
  double clock_;
  Span left_;
  std::vector<Trend> trends_;
  double tolerance_ = kTolerance;
  std::size_t payments_ = 0;
};

}  // namespace

Advance payIncome(Game& game, double now) {
  const Json& saved = game.progress.get(Section::Clock, kIncomeClock);
  const double clock = saved.number(now);
  if (game.incomes.empty() || (saved.isNumber() && now <= clock && now > clock - kLongestWait)) return {};

  const Span gap{std::clamp(clock, now - game.offline * 1000, now), now};
  std::vector<double> before;
  before.reserve(game.incomes.size());
  for (const Index stat : game.incomes) before.push_back(game.stats[stat].value);
  if (gap.until - gap.since > 1000) {
    Stepper(game, clock, gap).run();
  } else {
    begin(game);
    if (now < clock) record(game, change::Rewind{now});
    pay(game, trendsOf(game), std::min(clock, now), gap);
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
