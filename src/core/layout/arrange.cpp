#include "core/layout/arrange.h"

#include <algorithm>

#include "core/layout/relax.h"
#include "core/layout/untangle.h"

namespace logros::layout {
namespace {

/// The steps of untangling allowed for each node and link. This, not a clock, keeps time linear and results the same.
constexpr double kWorkAllowed = 220;
/// A group of thousands gets less, so that it does not hold up the page.
constexpr double kLargeWork = 2e6;
constexpr double kLargeWorkAllowed = 50;
constexpr Index kMostAttempts = 8;
constexpr Index kMostPolishes = 4;

/// Leaves the best of several arrangements in the sheet.
void search(Sheet& sheet, Untangler& untangler, double sweepsAllowed) {
  Numbers best;
  double least = kFar;
  const auto keepIfBest = [&] {
    const double tangle = untangler.tangle();
    if (tangle >= least) return;
    least = tangle;
    best = sheet.breadths;
  };
  // Counting crossings takes about a quarter of the work of a sweep, so a large group still gets a choice of starts.
  const bool sweepEach = sweepsAllowed >= kMostAttempts;
  for (Index attempt = 0; attempt < kMostAttempts && attempt < sweepsAllowed * 2; ++attempt) {
    if (attempt > 0) relax(sheet, attempt, sweepEach ? kBrief : kThorough);
    if (sweepEach) untangler.sweep(attempt % 2 != 0, true);
    keepIfBest();
  }
  sheet.breadths = best;
  for (Index polish = 1; polish <= kMostPolishes && polish < sweepsAllowed; ++polish) {
    untangler.sweep(polish % 2 != 0, true);
    keepIfBest();
  }
  sheet.breadths = best;
}

}  // namespace

Numbers arrange(const Indices& layers, const Links& links) {
  Sheet sheet(layers, links);
  const double size = layers.size() + links.size();
  const double sweepsAllowed =
      std::min(kWorkAllowed * size, kLargeWork + kLargeWorkAllowed * size) / Untangler::sweepWork(sheet);
  relax(sheet, 0, sweepsAllowed >= kMostAttempts ? kBrief : kThorough);
  if (sheet.height > 1 && sweepsAllowed >= 0.5) {
    Untangler untangler(sheet);
    if (!sheet.branching) search(sheet, untangler, sweepsAllowed);
    untangler.sweep(true, false);
    if (sweepsAllowed >= 2) untangler.sweep(false, false);
  }
  double lowest = kFar;
  for (const double breadth : sheet.breadths) lowest = std::min(lowest, breadth);
  for (double& breadth : sheet.breadths) breadth -= lowest;
  return sheet.breadths;
}

}  // namespace logros::layout
