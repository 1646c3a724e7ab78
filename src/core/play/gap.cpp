#include "core/play/gap.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/game/recording.h"
#include "core/play/transaction.h"
#include "core/stats/stats.h"

namespace logros {
namespace {

// Work is counted in payments, one for each income in each step.

/// What a step costs besides its payments.
constexpr double kFixedCost = 4;
/// The share of a counter's gains that one step may be off by.
constexpr double kTolerance = 2e-4;
/// After so much work, steps may be off by four times as much. That bounds the time which any gap takes.
constexpr double kWorkPerLoosening = 14'000;
/// So much is spent on any long gap, since a rate that goes up and comes back within one step would go unseen.
constexpr double kLeastWork = 5000;

/// After so many jumps that undo the one before, the incomes are taken to be swinging for good.
constexpr int kMostSwings = 6;
constexpr int kSamples = 6;
constexpr double kWorkPerSample = 7000;

/// One counter's income through a gap.
struct Trend {
  double rate = 0;
  /// How the rate grew in the last step, as a logarithm per second.
  double growth = 0;
  double paid = 0;
  /// The last time that the rate jumped, by how much.
  double jump = 0;

  double rateAfter(double seconds) const { return growth == 0 ? rate : finite(rate * exponential(growth * seconds)); }

  /// What playing second by second would pay, if the rate goes on growing as it has.
  double over(double seconds) const {
    if (std::abs(growth * seconds) < 1e-6 || seconds <= 1) return finite(rate * seconds);
    return finite(rate * finite((exponential(growth * seconds) - 1) / (exponential(growth) - 1)));
  }
};

double secondsIn(Span span) { return (span.until - span.since) / 1000; }

void pay(Game& game, const std::vector<Trend>& trends, double clock, Span span) {
  for (std::size_t at = 0; at < trends.size(); ++at) {
    recordGain(game, game.incomes[at], trends[at].over(secondsIn(span)), span);
  }
  record(game, change::Tick{clock, span.until});
}

std::vector<Trend> trendsOf(const Game& game) {
  std::vector<Trend> trends;
  trends.reserve(game.incomes.size());
  for (const Index stat : game.incomes) trends.push_back({rateOf(game, stat)});
  return trends;
}

class Stepper {
 public:
  Stepper(Game& game, double clock, Span gap)
      : game_(game),
        clock_(clock),
        left_(gap),
        trends_(trendsOf(game)),
        workPerStep_(static_cast<double>(trends_.size()) + kFixedCost) {}

  /// A step that went as foreseen is kept, and the next is longer. One in which a rate jumped, as when something
  /// unlocks, is undone and tried shorter, down to a second.
  void followTrends() {
    const double longest = std::max(60.0, secondsIn(left_) * workPerStep_ / kLeastWork);
    for (double seconds = 1; left_.since < left_.until && swings_ < kMostSwings;) {
      const double miss = attempt(next(seconds));
      // The miss grows with the cube of the length.
      seconds = std::floor(std::clamp(seconds * std::clamp(0.9 * power(miss, -1.0 / 3), 0.25, 4.0), 1.0, longest));
    }
  }

  /// For incomes that switch on and off, as a converter's does, and so have no trend. In turns, it plays a while second
  /// by second and goes on at the average of that.
  void sample() {
    const double length = std::ceil(kWorkPerSample / workPerStep_);
    for (int samples = kSamples; samples > 0 && left_.since < left_.until; --samples) {
      // The leap before has left the counters a little off, which the first seconds put right.
      play(length / 4);
      std::vector<Trend> averages;
      for (const Index stat : game_.incomes) averages.push_back({incomeOf(stat)});
      play(length);
      for (std::size_t at = 0; at < averages.size(); ++at) {
        averages[at].rate = finite(incomeOf(game_.incomes[at]) - averages[at].rate) / length;
      }
      step(averages, samples == 1 ? left_ : next(std::floor(secondsIn(left_) / samples)));
    }
  }

 private:
  Span next(double seconds) const { return {left_.since, std::min(left_.until, left_.since + seconds * 1000)}; }

  double incomeOf(Index stat) const { return game_.progress.get(Section::Income, game_.stats.id(stat)).number(); }

  void step(const std::vector<Trend>& trends, Span span) {
    begin(game_);
    pay(game_, trends, clock_, span);
    commit(game_);
    left_.since = clock_ = span.until;
  }

  void play(double seconds) {
    for (const double end = next(std::ceil(seconds)).until; left_.since < end;) step(trendsOf(game_), next(1));
  }

  /// Gives how far off it was, where 1 is as far as it may be.
  double attempt(Span span) {
    const double seconds = secondsIn(span);
    const double ahead = secondsIn({span.until, left_.until});
    const double clock = clock_;
    begin(game_);
    step(trends_, span);

    std::vector<Trend> after = trendsOf(game_);
    double miss = 0;
    bool swung = false;
    for (std::size_t at = 0; at < after.size(); ++at) {
      const Trend& trend = trends_[at];
      Trend& now = after[at];
      now.paid = finite(trend.paid + std::abs(trend.over(seconds)));
      const double off = finite(now.rate - trend.rateAfter(seconds));
      // What is still to come counts a little, so that a slow start is not followed more closely than it deserves.
      const double stake = finite(now.paid / seconds + std::abs(now.rate) / seconds * (ahead / 100));
      const double share = off == 0 ? 0 : std::abs(off) / 2 / stake / tolerance_;
      miss = std::max(miss, share);
      const double change = now.rate - trend.rate;
      const bool jumped = std::min(std::abs(off), std::abs(change)) > std::abs(trend.rate) / 4;
      now.jump = jumped ? change : trend.jump;
      swung = swung || (jumped && change * trend.jump < 0);
      // A jump is no trend.
      const double ratio = now.rate / trend.rate;
      if (ratio > 0 && std::isfinite(ratio) && ratio != 1 && share <= 1) now.growth = naturalLog(ratio) / seconds;
    }
    for (work_ += workPerStep_; work_ >= kWorkPerLoosening; work_ -= kWorkPerLoosening) tolerance_ *= 4;

    if (miss > 1 && seconds > 1) {
      rollback(game_);
      left_.since = span.since;
      clock_ = clock;
    } else {
      commit(game_);
      trends_ = std::move(after);
      swings_ += swung ? 1 : 0;
    }
    return miss;
  }

  Game& game_;
  double clock_;
  Span left_;
  std::vector<Trend> trends_;
  double workPerStep_;
  double work_ = 0;
  double tolerance_ = kTolerance;
  int swings_ = 0;
};

}  // namespace

void recordIncome(Game& game, double clock, Span span) { pay(game, trendsOf(game), clock, span); }

void payGap(Game& game, double clock, Span gap) {
  // The game hears of each stat once.
  const bool wanted = std::exchange(game.wantsStats, false);
  std::vector<double> before;
  for (Index stat = 0; wanted && stat < game.stats.size(); ++stat) before.push_back(game.stats[stat].value);
  Stepper stepper(game, clock, gap);
  stepper.followTrends();
  stepper.sample();
  game.wantsStats = wanted;
  for (Index index = 0; index < before.size(); ++index) {
    const Stat& stat = game.stats[index];
    if (stat.value != before[index]) raise(game, event::Stat{stat.definition.id, stat.value, before[index]});
  }
}

}  // namespace logros
