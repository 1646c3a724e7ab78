#include "core/check/tier_advice.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/order.h"
#include "core/base/text.h"
#include "core/definition/reader.h"

namespace logros {
namespace {

struct Goal {
  const char* tier;
  std::size_t percentile;
};
constexpr Goal kGoals[] = {{"bronze", 25}, {"silver", 50}, {"gold", 75}, {"diamond", 95}};
/// With fewer, the 95th percentile is just the best score.
constexpr std::size_t kEnoughScores = 20;
/// For scores that are raw floating point, such as times from a clock.
constexpr int kDecimalsOfRawScores = 2;

int decimalsIn(const Json& scores) {
  int decimals = 0;
  for (const Json& score : scores) {
    while (roundTo(score.number(), decimals) != score.number()) {
      if (++decimals > limits::kDecimals) return kDecimalsOfRawScores;
    }
  }
  return decimals;
}

/// `merits` are the scores from worst to best, negated where lower is better.
Json advise(const std::vector<double>& merits, bool lowerIsBetter, int decimals) {
  double step = 1;
  for (int place = 0; place < decimals; ++place) step /= 10;
  Json tiers;
  Json shares;
  Json notes = Json::array();
  if (merits.size() < kEnoughScores) notes.push("With fewer than 20 scores, these thresholds are rough.");

  std::optional<double> last;
  for (const Goal& goal : kGoals) {
    double merit = merits[(merits.size() * goal.percentile + 99) / 100 - 1];
    if (last && merit <= *last) {
      const auto next = std::upper_bound(merits.begin(), merits.end(), *last);
      merit = next != merits.end() ? *next : roundTo(*last + step, decimals).value_or(*last);
    }
    last = merit;
    const auto reaching = merits.end() - std::lower_bound(merits.begin(), merits.end(), merit);
    if (reaching == 0) notes.push(concat({"No score reaches ", goal.tier, ": too few of them differ."}));
    tiers.add(goal.tier, lowerIsBetter ? -merit : merit);
    shares.add(goal.tier, static_cast<double>(reaching) / static_cast<double>(merits.size()));
  }
  Json advice;
  advice.add("better", lowerIsBetter ? "lower" : "higher").add("decimals", decimals).add("tiers", std::move(tiers));
  advice.add("shares", std::move(shares)).add("count", merits.size()).add("notes", std::move(notes));
  return advice;
}

}  // namespace

Outcome suggestTiers(const Json& scores, const Json& options) {
  if (!scores.isArray()) return refusal(concat({"expected a list of scores, but found ", describe(scores), "."}));
  if (scores.empty()) return refusal("there are no scores to suggest tiers from.");
  Reader reader;
  const bool lowerIsBetter = reader.choice(options["better"], "higher lower") == 1;
  if (reader.failed()) return refusal("better: " + reader.problems[0].cause);
  const auto decimals = static_cast<int>(reader.integer(options["decimals"], decimalsIn(scores), 0, limits::kDecimals));
  if (reader.failed()) return refusal("decimals: " + reader.problems[0].cause);

  std::vector<double> merits;
  for (const Json& score : scores) {
    const std::optional<double> rounded = score.isNumber() ? roundTo(score.number(), decimals) : std::nullopt;
    if (!rounded) {
      return refusal(concat({"scores[", numberText(static_cast<double>(merits.size())),
                             "]: expected a finite number of at most 15 digits, but found ", describe(score), "."}));
    }
    merits.push_back(lowerIsBetter ? -*rounded : *rounded);
  }
  std::vector<double> sorted;
  for (const Index index : sortedOrder(merits)) sorted.push_back(merits[index]);
  return {advise(sorted, lowerIsBetter, decimals)};
}

}  // namespace logros
