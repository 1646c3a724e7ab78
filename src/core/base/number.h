// Exact decimal amounts. They travel as doubles, and are added as integers scaled by their decimals.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace logros {

/// The largest integer that JavaScript holds exactly.
constexpr double kSafeInteger = 9007199254740991.0;

/// An integer of a safe size.
bool isWhole(double value);
/// Rounded half away from zero, or nothing for NaN, an infinity or a size that could not stay exact.
std::optional<double> roundTo(double value, int decimals);
/// Without binary drift: 0.1 + 0.2 is 0.3.
double exactSum(double a, double b);
/// The shortest text that reads back as this finite value.
std::string numberText(double value);
/// Reads a number that is spelt as JSON spells it. Too large a one gives an infinity.
double readNumber(std::string_view text);

}  // namespace logros
