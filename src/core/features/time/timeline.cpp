#include "core/features/time/timeline.h"

#include <algorithm>
#include <utility>

#include "core/features/journal/pages.h"
#include "core/features/time/income/economy.h"
#include "core/features/time/income/income.h"
#include "core/model/game/recording.h"
#include "core/rules/hooks.h"
#include "core/rules/settle.h"
#include "core/rules/sources.h"
#include "core/rules/transaction.h"

namespace logros {
namespace {

// Lengths are in milliseconds.

/// The shortest piece of time to simulate. Without it, a midnight that rounding puts just ahead would stall the loop.
constexpr double kShortestPiece = 0.01;
/// After this many stops in a row, each within a second of the last and with nothing earned, a stat is oscillating
/// across a threshold. The next piece then ignores thresholds, and is longer each time that this happens.
constexpr double kMostIdleStops = 16;
constexpr double kShortestUnwatched = 1e3;
constexpr double kLongestUnwatched = 600e3;

void beginPassing(Game& game) {
  begin(game);
  game.transaction.mode.passing = true;
}

class Timeline {
 public:
  Timeline(Game& game, double shift) : game_(game), shift_(shift) {}

  /// Lets the span pass with no income. Timers still run out in order, each on its own day.
  void skip(Span span) {
    while (span.length() > 0) {
      const double end = std::min(span.until, std::max(nextTimer(game_), span.since + 1));
      if (end < span.until) standAt(end - 1);
      const Reporting reporting(game_);
      beginPassing(game_);
      recordPass({span.since, end}, false);
      commit(game_);
      span.since = end;
    }
  }

  // Pays income for the span. Time is counted from its start, since timestamps are too large to hold an event's exact
  // moment.
  void pay(Span span) {
    game_.timing.seconds += span.length() / 1000;
    for (double done = 0; done < span.length();) {
      const double since = span.since + done;
      const double cut = std::max(standAt(since) - span.since, done + kShortestPiece);
      const bool watching = idleStops_ < kMostIdleStops;
      const double reach = watching ? horizon_ : unwatched_;
      const double end = std::min({span.length(), cut, done + reach});

      const double seconds = (end - done) / 1000;
      const double went = runIncomes(game_, seconds, watching);
      done = went < seconds ? done + went * 1000 : end;
      const bool earned = take({since, done < span.length() ? span.since + done : span.until});

      // Limit how far the next piece looks ahead: whatever one group simulates beyond another group's event is thrown
      // away.
      horizon_ = went < seconds ? std::max(4000 * went, 1000.0) : finite(4 * horizon_);
      idleStops_ = watching && !earned && went < 1 ? idleStops_ + 1 : 0;
      if (!watching) unwatched_ = earned ? kShortestUnwatched : std::min(2 * unwatched_, kLongestUnwatched);
    }
  }

  /// Turns the mods and modifiers back to their present state.
  ~Timeline() {
    if (changedActive_) setActive(kLargest);
  }

 private:
  double setActive(double time) {
    changedActive_ = true;
    beginPassing(game_);
    const double next = setActiveAt(game_, time);
    commit(game_);
    return next;
  }

  /// Sets the clock, the active mods and modifiers, and the timed scopes to this game time. Gives the time at which one
  /// of them next changes, or a timer runs out.
  double standAt(double time) {
    const Timing& timing = game_.timing;
    game_.now = time - shift_;
    if (time >= nextActiveChange_)
      nextActiveChange_ = time < timing.lastChange || changedActive_ ? setActive(time) : kLargest;
    if (*game_.now >= timing.nextMidnight) rollOverPeriods(game_, Moment::Past);
    return std::min({nextActiveChange_, timing.nextMidnight + shift_, nextTimer(game_)});
  }

  void recordPass(Span span, bool paid) {
    change::Pass pass{span.since, span.until, shift_, paid};
    if (const std::optional<Span>& absence = game_.timing.absence) pass.absence = {absence->since, absence->until};
    record(game_, std::move(pass));
    game_.now = span.until - shift_;
  }

  /// Records the income that was worked out for the span, and settles. Gives whether that earned anything else.
  bool take(Span span) {
    const Reporting reporting(game_);
    beginPassing(game_);
    recordIncomes(game_, span);
    recordPass(span, true);
    const std::size_t paid = game_.transaction.changes.size();
    settle(game_);
    // A commit does this only if it is the outermost.
    if (game_.transaction.marks.size() > 1) announcePages(game_);
    const bool earned = game_.transaction.changes.size() > paid;
    commit(game_);
    return earned;
  }

  Game& game_;
  double shift_;
  double horizon_ = kLargest;
  double idleStops_ = 0;
  double unwatched_ = kShortestUnwatched;
  double nextActiveChange_ = -kLargest;
  bool changedActive_ = false;
};

}  // namespace

void passStretch(Game& game, Span span, double shift, std::optional<Span> absence) {
  const double now = *game.now;
  game.timing.absence = absence;
  {
    Timeline timeline(game, shift);
    if (!absence) {
      timeline.pay(span);
    } else {
      const double paidUntil = std::min(span.until, absence->since + shift + game.offline * 1000);
      for (const Span part : unpaidParts(game.progress, {span.since - shift, paidUntil - shift})) {
        const Span paid{std::max(part.since + shift, span.since), std::min(part.until + shift, span.until)};
        timeline.skip({span.since, paid.since});
        timeline.pay(paid);
        span.since = paid.until;
      }
      timeline.skip(span);
    }
    game.now = now;
    // Roll over before the mods that have only just loaded become active, so that they do not see yesterday's progress.
    if (now >= game.timing.nextMidnight) rollOverPeriods(game, Moment::Past);
  }
  game.timing.absence.reset();
}

void rollOverPeriods(Game& game, Moment moment) {
  beginPassing(game);
  const double next = followCalendar(game, moment);
  commit(game);
  game.timing.nextMidnight = next;
  game.timing.calendarLooked = moment == Moment::Present ? *game.now : -kLargest;
}

double nextTimer(const Game& game) {
  double time = kLargest;
  callHooks(game.features, &Hooks::nextEvent, game, time);
  return time;
}

Reporting::Reporting(Game& game) : game_(game), counters_(economyOf(game).reported.list()) {
  before_.reserve(counters_.size());
  for (const Index stat : counters_) before_.push_back(game.stats[stat].value);
}

Reporting::~Reporting() {
  std::vector<double>& gained = game_.timing.gained;
  gained.resize(game_.stats.size());
  for (std::size_t at = 0; at < before_.size(); ++at) {
    const Stat& stat = game_.stats[counters_[at]];
    double& sum = gained[counters_[at]];
    const bool exact = stat.definition.isExact();
    sum = exact ? exactSum(sum, exactSum(stat.value, -before_[at])) : finite(sum + finite(stat.value - before_[at]));
  }
}

}  // namespace logros
