// Numbers. Exact decimal amounts travel as doubles, and are added as integers scaled by their decimals.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace logros {

/// The largest integer that JavaScript holds exactly.
constexpr double kSafeInteger = 9007199254740991.0;
constexpr double kLargest = std::numeric_limits<double>::max();
constexpr double kNoNumber = std::numeric_limits<double>::quiet_NaN();

/// An infinity becomes the largest number of its sign. NaN stays.
constexpr double finite(double value) { return value > kLargest ? kLargest : value < -kLargest ? -kLargest : value; }
double power(double base, double exponent);
double exponential(double value);
double naturalLog(double value);
double decimalLog(double value);

/// An integer of a safe size.
bool isWhole(double value);
/// Rounded half away from zero, or nothing for NaN, an infinity or a size that could not stay exact.
std::optional<double> roundTo(double value, int decimals);
/// The largest size that `roundTo` takes.
double exactLimit(int decimals);
/// How far many small additions may have left a sum below its true value.
double slackOf(double value);
/// Rounded down, unless only its slack is missing. A size that could not stay exact is left as it is.
double floorTo(double value, int decimals);
/// Without binary drift: 0.1 + 0.2 is 0.3. Never an infinity.
double exactSum(double a, double b);
/// The shortest text that reads back as this finite value.
std::string numberText(double value);
/// For people, where there are no tables of locales: what has more than six decimals is cut to two.
std::string roughText(double value);
/// Reads a number that is spelt as JSON spells it. Too large a one gives an infinity.
double readNumber(std::string_view text);

}  // namespace logros
