#include "core/features/time/timed_replay.h"

#include <algorithm>
#include <utility>

#include "core/features/replay/corrections.h"
#include "core/features/scopes/members.h"
#include "core/features/scopes/scopes.h"
#include "core/features/time/conversions.h"
#include "core/features/time/income/economy.h"
#include "core/features/time/timeline.h"
#include "core/model/game/play.h"
#include "core/model/game/recording.h"
#include "core/model/progress/period.h"
#include "core/rules/counters.h"
#include "core/rules/sources.h"
#include "core/rules/transaction.h"

namespace logros {
namespace {

class TimedReplay final : public Replay {
 public:
  TimedReplay(Game& game, const Played& played, Names unearned = {})
      : Replay(game, played, std::move(unearned)), acted_(played.knewMore), conversions_(game, played) {}

 protected:
  Span paidAgain() const override {
    const std::optional<double> until = paidUntil(game_.progress);
    return until ? Span{std::min(left_.value_or(*until), *until - 1), *until} : Span();
  }

  bool rewind() override {
    if (left_) game_.now = *left_ - savedShift(played_.start).value_or(0);
    Replay::rewind();
    game_.timing.nextMidnight = -kLargest;
    if (played_.arrivedAt) followCalendarTo(*played_.arrivedAt);
    return act(conversions_.withdrawals());
  }

  bool play(const Transaction& transaction) override {
    acted_ = acted_ || isPlay(game_, transaction);
    return Replay::play(transaction);
  }

  bool take(const Change& change, Transaction& actions) override {
    if (const auto* pass = std::get_if<change::Pass>(&change)) {
      if (!act(std::exchange(actions, {}))) return false;
      paidSince_ = std::min(paidSince_, pass->since);
      addPending(*pass);
      return true;
    }
    if (const auto* rollover = std::get_if<change::Rollover>(&change); rollover && actions.empty())
      followCalendarTo(rollover->at);
    // A reset's reward is worked out from the game as the actions before it leave it.
    const auto* restart = std::get_if<change::Restart>(&change);
    if (restart && restart->reward.isObject() && !act(std::exchange(actions, {}))) return false;
    const auto* flow = std::get_if<change::Flow>(&change);
    if (!flow || flow->until <= flow->since) return Replay::take(change, actions);
    // A correction from an earlier replay is part of this tab's payment. If the rest of that is not being replayed, the
    // two cannot be told apart: a replay with notes does it afresh, and any other gives up.
    if (flow->again && flow->since < left_ && (correctsPlay() || flow->since < paidSince_)) return correctsPlay();
    splitFlow(*flow, actions);
    return true;
  }

  bool act(const Transaction& actions) override {
    if (std::ranges::none_of(actions, is<change::Restart>)) return Replay::act(actions);
    catchUp();
    const Price owed = unpaidRewards(actions);
    return allOrNothing(game_, [&] {
      if (!Replay::act(rejoinLateMembers(actions))) return false;
      const std::size_t first = game_.transaction.changes.size();
      for (const auto& [stat, amount] : owed) recordGain(game_, game_.stats.find(stat), amount);
      noteOnReceipt(std::span(game_.transaction.changes).subspan(first), {});
      return true;
    });
  }

  void passTime() override {
    if (!pending_) return;
    const auto [since, until, shift, paid, away] = *std::exchange(pending_, std::nullopt);
    const auto passTo = [&, shift = shift](double end, std::optional<Span> absence) {
      game_.now = end - shift;
      const double from = paidUntil(game_.progress).value_or(end);
      if (from >= end) return;
      // The last action had the mods and modifiers of its own transaction.
      begin(game_);
      setActiveAt(game_, from);
      commit(game_);
      passStretch(game_, {from, end}, shift, absence);
    };
    if (!paidUntil(game_.progress)) record(game_, change::Pass{since, since, shift});
    // A page that played before it had read its save has not paid for the absence.
    const double from = *paidUntil(game_.progress);
    if (from < since) passTo(since, Span{from - shift, since - shift});
    if (away.empty()) return passTo(until, {});
    // Another device may have played after this one was left.
    passTo(until, Span{std::max(away[0], left_.value_or(since) - shift), away[1]});
  }

  /// A converter's input is only lent, or the same input would be used twice.
  bool isOnlyLent(std::string_view stat) const override { return isConverted(stat); }

 private:
  /// Starts a new day as the rules would have. In a game that keeps time, passing that time does it.
  void followCalendarTo(double time) {
    if (left_ || !played_.arrivedAt) return;
    const std::optional<double> now = std::exchange(game_.now, time);
    rollOverPeriods(game_, Moment::Past);
    game_.now = now;
  }

  /// Adds to `actions` the parts of a recorded income that the replay does not work out afresh.
  void splitFlow(const change::Flow& flow, Transaction& actions) {
    // Before a write, the player's own adding and spending may have been folded into it.
    const double own = finite(flow.to - flow.earned);
    if (!isNoise(own - flow.from, flow.from, flow.to)) actions.emplace_back(change::Flow{flow.id, flow.from, own});
    // Another device has paid for the time up to `left_`, but without knowing what the player had done on this one. So
    // the larger of the two payments counts.
    if (!acted_ || !left_ || flow.since >= *left_) return;
    const double until = std::min(flow.until, *left_);
    const double earned = earnedBefore(flow, until);
    if (!isConverted(flow.id)) {
      actions.emplace_back(change::Flow{
          flow.id, own, finite(own + earned), false, earned, flow.before, flow.since, until, {}, flow.rewards});
    } else if (conversions_.isOwnCounted(game_.stats.find(flow.id))) {
      actions.emplace_back(change::Flow{flow.id, own, finite(own + earned)});
    }
  }

  bool isConverted(std::string_view stat) const {
    return !game_.converters.empty() && economyOf(game_).groupConverting(game_.stats.find(stat)) != kNone;
  }

  /// A reset lists what it clears, and that lacks the entries of a mod which had yet to load. This gives the
  /// actions with those added, and records a Rejoin for them.
  Transaction rejoinLateMembers(Transaction actions) {
    Json cleared;
    for (Change& action : actions) {
      if (auto* put = std::get_if<change::Put>(&action); put && put->section == Section::Missed) {
        // The replay clears them with the rest, and must not do so again. The original play clears them by a Rejoin,
        // which counts once however many tabs make it.
        const Json late = membersAmong(put->value, cleared);
        record(game_, change::Rejoin{put->id, late, late});
        put->value = membersOutside(put->value, late);
      }
      auto* restart = std::get_if<change::Restart>(&action);
      const Index scope = restart ? game_.scopes.find(restart->id) : kNone;
      if (scope == kNone) continue;
      const Json members = membersOf(game_, IndexSet({&scope, 1}), Keeping::Always);
      restart->members = change::joined(restart->members, members);
      cleared = change::joined(std::move(cleared), members);
    }
    return actions;
  }

  /// How much more the resets among these actions would pay now than they did.
  Price unpaidRewards(const Transaction& actions) const {
    Price owed;
    for (const Change& action : actions) {
      const auto* restart = std::get_if<change::Restart>(&action);
      const Index scope = restart && restart->reward.isObject() ? game_.scopes.find(restart->id) : kNone;
      if (scope == kNone) continue;
      for (const Json& part : rewardFor(game_, scope)) {
        const double more = exactSum(part.number(), -restart->reward[part.key()].number());
        if (more > 0) owed.add(part.key(), more);
      }
    }
    return owed;
  }

  /// Queues a stretch of time. Consecutive ones, such as frames, are merged and worked out as one.
  void addPending(change::Pass pass) {
    pass.paid = true;
    if (pending_ && pending_->absorb(pass)) return;
    passTime();
    pending_ = std::move(pass);
  }

  /// As `Played::knewMore`, or the player has since done something here.
  bool acted_;
  /// The start of the earliest time that the transactions so far have paid for.
  double paidSince_ = kLargest;
  SharedConversions conversions_;
  std::optional<change::Pass> pending_;
};

}  // namespace

void payAgain(Game& game, const Played& played) {
  TimedReplay replay(game, played);
  Corrections corrections = tryReplay(game, replay);
  if (replay.unearned().size() > 0) {
    TimedReplay second(game, played, replay.unearned());
    corrections = tryReplay(game, second);
  }
  const Reporting reporting(game);
  recordCorrections(game, std::move(corrections));
}

}  // namespace logros
