#include "core/base/number.h"

#include <cmath>

#include "core/base/json_text.h"
#include "core/base/limits.h"

namespace logros {
namespace {

constexpr double kScales[limits::kDecimals + 1] = {1, 10, 100, 1e3, 1e4, 1e5, 1e6};
/// A double keeps any 15 digits through a division by the scale and back.
constexpr double kSafeScaled = 1e15;

}  // namespace

bool isWhole(double value) { return std::abs(value) <= kSafeInteger && std::trunc(value) == value; }

std::optional<double> roundTo(double value, int decimals) {
  const double scaled = std::round(value * kScales[decimals]);
  if (!(std::abs(scaled) <= (decimals == 0 ? kSafeInteger : kSafeScaled))) return std::nullopt;
  return scaled / kScales[decimals] + 0.0;  // Adding zero turns -0 into 0.
}

double exactSum(double a, double b) {
  if (isWhole(a) && isWhole(b)) return a + b;
  for (const double scale : kScales) {
    const double x = std::round(a * scale);
    const double y = std::round(b * scale);
    if (x / scale == a && y / scale == b) return (x + y) / scale;
  }
  return a + b;
}

std::string numberText(double value) { return writeJson(value); }

}  // namespace logros
