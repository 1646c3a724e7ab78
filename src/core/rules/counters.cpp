#include "core/rules/counters.h"

#include <algorithm>
#include <cmath>

#include "core/model/game/recording.h"
#include "core/model/progress/paid.h"
#include "core/rules/starts.h"
#include "core/rules/stats.h"

namespace logros {
namespace {

constexpr std::string_view kUseReal = R"(. For larger numbers, give it kind: "real".)";
constexpr double kDust = change::Carry::kDust;

struct Shift {
  double from = 0;
  double to = 0;
  double moved = 0;
  bool exact = false;
};

/// Whether a counter's `max` stops a gain. It stops `add` and `set`, but not what the player is owed.
enum class Cap : std::uint8_t { Stops, Yields };

/// How far a counter at this amount can go.
Bounds roomOf(const Stat& stat, double amount, Cap cap) {
  return {stat.bounds.least, cap == Cap::Stops ? std::max(stat.bounds.most, amount) : kLargest};
}

void noteOverflow(const Game& game, std::string_view id) {
  game.faults.note("overflow", id, {"the counter has stopped at the most that it can hold exactly", kUseReal});
}

Shift shiftOf(Game& game, Index index, double amount, Cap cap) {
  const Stat& stat = game.stats[index];
  if (stat.definition.start.isFormula()) recordStart(game, index);
  const StatDefinition& form = formOf(game, stat);
  const bool exact = form.isExact() && form.perSecond.isDefault();
  const double from = std::max(savedAmount(game, stat), stat.bounds.least);
  const double sum = exact ? exactSum(from, amount) : finite(from + amount);
  double to = roomOf(stat, from, cap).clamp(sum);
  if (const double limit = std::max(exactLimit(form.decimals.value_or(0)), std::abs(from));
      form.isExact() && std::abs(to) > limit) {
    noteOverflow(game, stat.definition.id);
    to = std::copysign(limit, to);
  }
  return {from, to, to == from ? 0 : to == sum ? amount : exactSum(to, -from), exact};
}

/// Gives how far it really went.
double recordShift(Game& game, Index index, double amount, Cap cap, bool spends = false) {
  const std::string& id = game.stats.id(index);
  const auto [from, to, moved, exact] = shiftOf(game, index, amount, cap);
  if (moved == 0) return 0;
  recordBaseline(game, index);
  if (!exact) {
    record(game, change::Flow{id, from, to, spends});
  } else if (spends) {
    record(game, change::Spend{id, -moved});
  } else {
    record(game, change::Add{id, moved});
  }
  return moved;
}

/// The same for a rise, which is put in `gains` and not recorded.
double addShift(Game& game, Index index, double amount, Cap cap, Gains& gains) {
  const double moved = shiftOf(game, index, amount, cap).moved;
  if (moved <= 0) return 0;
  recordBaseline(game, index);
  gains.add(game.stats.id(index), moved);
  return moved;
}

/// A mod's total counts nothing from before the mod came. What the player did before the game had Logros is no part of
/// a run, or of a quest.
bool counts(const Game& game, Index total) {
  const StatDefinition& definition = game.stats[total].definition;
  if (game.stats[total].dormant) return false;
  return !game.transaction.mode.bringing || (definition.scope.isDefault() && !definition.isQuestCount);
}

void addToTotals(Game& game, const Stat& stat, double gained) {
  for (const Index total : stat.totals) {
    if (gained > 0 && counts(game, total)) recordShift(game, total, gained, Cap::Stops);
  }
}

void recordCarry(Game& game, const Stat& stat, double amount, bool gains) {
  change::Carry carry{stat.definition.id, amount, unitOf(stat.definition.decimals.value_or(0))};
  for (const Index total : stat.totals) {
    if (gains && counts(game, total)) carry.totals.push_back(game.stats.id(total));
  }
  record(game, std::move(carry));
}

/// Before an `add` or a `set` lowers a counter by this much.
void recordCover(Game& game, Index index, double loss) {
  const bool inBatch = game.transaction.marks.size() > 1;
  if (!inBatch || loss <= 0) return;
  recordBaseline(game, index);
  record(game, change::Cover{game.stats.id(index), std::min(loss, savedAmount(game, game.stats[index]))});
}

Error unsafeAmount(std::string_view id, double amount) {
  if (!std::isfinite(amount)) return refusal(concat({quote(id), " takes finite numbers."}));
  return refusal(concat({quote(id), " takes finite numbers, of a size that it can hold exactly", kUseReal}));
}

}  // namespace

Result<bool> recordCount(Game& game, std::string_view id, Counting how, double amount) {
  const Index index = game.stats.find(id);
  if (index == kNone || !game.stats[index].definition.isCounter()) return wrongStat(game, id);
  const Stat& stat = game.stats[index];
  const auto rounded = [&](double number) {
    if (stat.definition.isExact()) return roundTo(number, stat.definition.decimals.value_or(0));
    return std::isfinite(number) ? std::optional(number + 0.0) : std::nullopt;
  };
  const std::optional<double> whole = rounded(amount);
  if (!whole) return unsafeAmount(id, amount);
  if (how == Counting::Set) {
    const double value = roomOf(stat, stat.value, Cap::Stops).clamp(*whole);
    recordCover(game, index, exactSum(stat.value, -value));
    recordPut(game, Section::Counters, id, value);
    recordPut(game, Section::Carry, id, Json());
    addToTotals(game, stat, exactSum(value, -stat.value));
    return true;
  }

  const bool spends = how == Counting::Spend;
  if (spends && amount < -kDust) return refusal(concat({"cannot spend a negative amount of ", quote(id), "."}));
  // What rounding drops waits for the next amount that needs rounding.
  const bool carries = std::abs(amount - *whole) >= std::max(kDust, std::abs(amount) * 1e-15);
  const double carried = carries ? game.progress.get(Section::Carry, id).number() : 0;
  const double wanted = (spends ? -1 : 1) * (carries ? amount : *whole) + carried;
  double step = rounded(wanted).value_or(wanted);
  if (spends) {
    // All that shows can be spent, and what is carried besides.
    const double means = spendable(stat.bounds, stat.value);
    if (carries ? amount > means + std::max(carried, 0.0) + kDust : !isAtLeast(means, *whole)) return false;
    step = std::max(step, -means);
  }
  // Two tabs together can take a counter past what it can hold. The way back stays open.
  const double sum = roomOf(stat, stat.value, Cap::Stops).clamp(exactSum(stat.value, step));
  if (!rounded(sum) && std::abs(sum) > std::abs(stat.value)) return unsafeAmount(id, amount);

  if (!spends) recordCover(game, index, exactSum(stat.value, -sum));
  addToTotals(game, stat, recordShift(game, index, step, Cap::Stops, spends && step < 0));
  if (carries) recordCarry(game, stat, wanted - step - carried, !spends && amount > 0);
  return true;
}

void recordIncome(Game& game, Index index, double from, double to, Span span) {
  const Stat& stat = game.stats[index];
  const std::string& id = stat.definition.id;
  const StatDefinition& form = formOf(game, stat);
  if (form.isExact() && std::abs(to) >= exactLimit(form.decimals.value_or(0))) noteOverflow(game, id);
  recordBaseline(game, index);
  const double before = game.progress.get(Section::Income, id).number();
  record(game, change::Flow{id, from, to, false, finite(to - from), before, span.since, span.until});
}

void recordGain(Game& game, Index stat, double amount) {
  addToTotals(game, game.stats[stat], recordShift(game, stat, amount, Cap::Yields));
}

void addGain(Game& game, Index stat, double amount, Gains& gains) {
  const double gained = addShift(game, stat, amount, Cap::Yields, gains);
  for (const Index total : game.stats[stat].totals) addTotalGain(game, total, gained, gains);
}

void addTotalGain(Game& game, Index total, double gained, Gains& gains) {
  if (gained > 0 && counts(game, total)) addShift(game, total, gained, Cap::Stops, gains);
}

void recordLoss(Game& game, Index index, double amount) {
  const Stat& stat = game.stats[index];
  const double held = savedAmount(game, stat);
  const bool spends = stat.definition.isCounter();
  recordShift(game, index, -(spends && !isNear(held, amount) ? amount : std::min(amount, held)), Cap::Stops, spends);
}

double spendable(const Bounds& bounds, double value) {
  return bounds.least > 0 ? exactSum(value, -bounds.least) : value;
}

void recordBaseline(Game& game, Index index) {
  const Stat& stat = game.stats[index];
  recordStart(game, index);
  if (!stat.definition.min.isDefault() && savedAmount(game, stat) < stat.bounds.least)
    record(game, change::Clamp{stat.definition.id, stat.bounds.least, kLargest});
}

std::string recordBaselineOf(Game& game, const std::string& id) {
  const Index stat = game.stats.find(id);
  if (stat == kNone || !game.stats[stat].definition.isCounter()) return {};
  recordBaseline(game, stat);
  return id;
}

void recordBaselinesOfPaid(Game& game, std::string_view node, std::uint32_t rank) {
  for (const Price::Part& part : paidAbove(game.progress, node, rank)) {
    if (const Index stat = game.stats.find(part.stat); stat != kNone) recordBaseline(game, stat);
  }
}

bool overflows(const Game& game, const Price& repaid) {
  return std::ranges::any_of(repaid, [&](const Price::Part& part) {
    const Index stat = game.stats.find(part.stat);
    return stat != kNone && game.stats[stat].definition.isExact() && savedAmount(game, game.stats[stat]) > kSafeInteger;
  });
}

}  // namespace logros
