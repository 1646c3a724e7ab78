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

/// Whether the two differ only by floating-point error, as 100 * 1.15 and 115 do. The tolerance is a few units in the
/// last place, and always far less than 1.
bool isNear(double a, double b);
/// `a >= b`, allowing for floating-point error. Use it wherever a rule compares an amount with a price or a threshold.
inline bool isAtLeast(double a, double b) { return a >= b || isNear(a, b); }
/// Floor and round, allowing for floating-point error. A half is rounded away from zero.
double floorNear(double value);
double roundNear(double value);

/// Whether it is an integer no larger in size than kSafeInteger.
bool isWhole(double value);
/// Rounded half away from zero, or nothing for NaN, an infinity or a size that could not stay exact.
std::optional<double> roundTo(double value, int decimals);
/// The step between two numbers with so many decimals: 0.01 for 2.
double unitOf(int decimals);
/// The largest size that `roundTo` takes.
double exactLimit(int decimals);
/// The tolerance for a sum of many small additions: how far rounding may have left it below its true value.
double slackOf(double value);
/// Rounds down, but a value within `slackOf` of the next step reaches it. A value too large to be exact is unchanged.
double floorTo(double value, int decimals);
/// Without binary drift: 0.1 + 0.2 is 0.3. Never an infinity.
double exactSum(double a, double b);
/// The one nearer to 0, or 0 if their signs differ.
double commonPart(double a, double b);
/// The shortest text that reads back as this finite value.
std::string numberText(double value);
/// A number for people to read, where no locale data is available. One with more than six decimals is cut to two.
std::string roughText(double value);
/// Reads a number that is spelt as JSON spells it. Too large a one gives an infinity.
double readNumber(std::string_view text);

}  // namespace logros
