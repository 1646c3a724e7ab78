#include "core/stats/counters.h"

#include <algorithm>
#include <cmath>

#include "core/game/recording.h"
#include "core/progress/paid.h"
#include "core/stats/stats.h"

namespace logros {
namespace {

constexpr std::string_view kUseReal = R"(. For larger numbers, give it kind: "real".)";
/// Less than this is the noise of binary fractions, and not worth carrying.
constexpr double kDust = 1e-10;

double savedValue(const Game& game, const Stat& stat) {
  return game.progress.get(Section::Counters, stat.definition.id).number(stat.definition.start);
}

struct Shift {
  double from = 0;
  double to = 0;
  double moved = 0;
  bool exact = false;
};

/// As far as the counter's bounds allow.
Shift shiftOf(const Game& game, Index index, double amount) {
  const Stat& stat = game.stats[index];
  const StatDefinition& form = formOf(game, stat);
  const std::string& id = stat.definition.id;
  const bool exact = form.isExact() && form.perSecond.isDefault();
  const double from = stat.bounds.clamp(savedValue(game, stat));
  const double sum = exact ? exactSum(from, amount) : finite(from + amount);
  double to = stat.bounds.clamp(sum);
  if (const double limit = std::max(exactLimit(form.decimals.value_or(0)), std::abs(from));
      form.isExact() && std::abs(to) > limit) {
    game.faults.note("overflow", id, {"the counter has stopped at the most that it can hold exactly", kUseReal});
    to = std::copysign(limit, to);
  }
  return {from, to, to == from ? 0 : to == sum ? amount : exactSum(to, -from), exact};
}

/// Gives how far it really went.
double recordShift(Game& game, Index index, double amount, Span income, bool spends) {
  const std::string& id = game.stats.id(index);
  const auto [from, to, moved, exact] = shiftOf(game, index, amount);
  if (moved == 0) return 0;
  recordFooting(game, index);
  if (!exact) {
    const double earned = income.until > income.since ? moved : 0;
    const double before = earned == 0 ? 0 : game.progress.get(Section::Income, id).number();
    record(game, change::Flow{id, from, to, spends, earned, before, income.since, income.until});
  } else if (spends) {
    record(game, change::Spend{id, -moved});
  } else {
    record(game, change::Add{id, moved});
  }
  return moved;
}

void addToTotals(Game& game, const Stat& stat, double gained, Span income) {
  for (const Index total : stat.totals) {
    if (game.manner.bringing && !game.stats[total].definition.scope.isDefault()) continue;
    recordShift(game, total, gained, income, false);
  }
}

void recordCarry(Game& game, std::string_view id, double carry) {
  recordPut(game, Section::Carry, id, std::abs(carry) < kDust ? Json() : Json(carry));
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
    const double value = stat.bounds.clamp(*whole);
    recordPut(game, Section::Counters, id, value);
    recordCarry(game, id, 0);
    if (value > stat.value) addToTotals(game, stat, exactSum(value, -stat.value), {});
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
    if (carries ? amount > means + std::max(carried, 0.0) + kDust : *whole > means) return false;
    step = std::max(step, -means);
  }
  // Two tabs together can take a counter past what it can hold. The way back stays open.
  const double sum = stat.bounds.clamp(exactSum(stat.value, step));
  if (!rounded(sum) && std::abs(sum) > std::abs(stat.value)) return unsafeAmount(id, amount);

  if (spends && step < 0) {
    recordShift(game, index, step, {}, true);
  } else {
    recordGain(game, index, step);
  }
  if (carries) recordCarry(game, id, wanted - step);
  return true;
}

void recordGain(Game& game, Index stat, double amount, Span income) {
  const double gained = recordShift(game, stat, amount, income, false);
  if (gained > 0) addToTotals(game, game.stats[stat], gained, income);
}

void addGain(Game& game, Index stat, double amount, Gains& gains) {
  const auto add = [&](Index index, double wanted) {
    const double moved = shiftOf(game, index, wanted).moved;
    if (moved <= 0) return 0.0;
    recordFooting(game, index);
    gains.add(game.stats.id(index), moved);
    return moved;
  };
  const double gained = add(stat, amount);
  for (const Index total : game.stats[stat].totals) add(total, gained);
}

void recordLoss(Game& game, Index index, double amount) {
  const Stat& stat = game.stats[index];
  const bool spends = stat.definition.isCounter();
  recordShift(game, index, -(spends ? amount : std::min(amount, savedValue(game, stat))), {}, spends);
}

double spendable(const Bounds& bounds, double value) {
  return bounds.least > 0 ? exactSum(value, -bounds.least) : value;
}

void recordFooting(Game& game, Index index) {
  const Stat& stat = game.stats[index];
  const StatDefinition& definition = stat.definition;
  if (definition.start != 0 && game.progress.get(Section::Counters, definition.id).isNull()) {
    record(game, change::Start{definition.id, definition.start});
  }
  if (definition.min.isDefault() && definition.max.isDefault()) return;
  if (const double saved = savedValue(game, stat); stat.bounds.clamp(saved) != saved) {
    record(game, change::Clamp{definition.id, stat.bounds.least, stat.bounds.most});
  }
}

std::string recordFootingOf(Game& game, const std::string& id) {
  const Index stat = game.stats.find(id);
  if (stat == kNone || !game.stats[stat].definition.isCounter()) return {};
  recordFooting(game, stat);
  return id;
}

void recordFootingsOfPaid(Game& game, std::string_view node, std::uint32_t rank) {
  for (const Price::Part& part : paidAbove(game.progress, node, rank)) {
    if (const Index stat = game.stats.find(part.stat); stat != kNone) recordFooting(game, stat);
  }
}

bool overflows(const Game& game, const Price& repaid) {
  return std::ranges::any_of(repaid, [&](const Price::Part& part) {
    const Index stat = game.stats.find(part.stat);
    return stat != kNone && game.stats[stat].definition.isExact() && savedValue(game, game.stats[stat]) > kSafeInteger;
  });
}

}  // namespace logros
