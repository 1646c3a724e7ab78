#include "core/base/number.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "core/base/limits.h"

// JavaScript already converts doubles exactly, and has powers and logarithms. C++'s own would add a tenth to the
// download.
#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
#include <emscripten/em_math.h>
// clang-format off
EM_JS_DEPS(logros_number, "$UTF8ToString,$stringToUTF8");
EM_JS(double, logros_read_number, (const char* text, int size), { return +UTF8ToString(text, size); });
EM_JS(int, logros_write_number, (double value, char* text, int size), { return stringToUTF8("" + value, text, size); });
// clang-format on
#else
// Not <charconv>: most Macs' libc++ lacks it for doubles. Not strtod or printf: they follow the game's C locale.
#include <rapidjson/document.h>
#include <rapidjson/internal/dtoa.h>
#include <rapidjson/internal/itoa.h>
#endif

namespace logros {
namespace {

constexpr double kScales[limits::kDecimals + 1] = {1, 10, 100, 1e3, 1e4, 1e5, 1e6};
/// A double keeps any 15 digits through a division by the scale and back.
constexpr double kSafeScaled = 1e15;
/// Room for the text of any double.
constexpr int kTextSize = 32;

#ifdef __EMSCRIPTEN__

double readDouble(std::string_view text) { return logros_read_number(text.data(), static_cast<int>(text.size())); }

char* writeDouble(double value, char* text) { return text + logros_write_number(value, text, kTextSize); }

#else

double readDouble(std::string_view text) {
  // RapidJSON would lose the sign of -0, and of a number that is too large.
  if (text.starts_with('-')) return -readDouble(text.substr(1));
  rapidjson::Document number;
  number.Parse<rapidjson::kParseFullPrecisionFlag>(text.data(), text.size());
  return number.IsNumber() ? number.GetDouble() : HUGE_VAL;
}

/// `digits` times ten to the power of `exponent`.
struct Decimal {
  std::uint64_t digits = 0;
  int exponent = 0;

  double value() const { return readDouble(std::to_string(digits) + "e" + std::to_string(exponent)); }
};

/// For a value above zero.
Decimal shortestDecimal(double value) {
  std::array<char, kTextSize> text;
  int size = 0;
  Decimal best;
  rapidjson::internal::Grisu2(value, text.data(), &size, &best.exponent);
  for (int i = 0; i < size; ++i) best.digits = best.digits * 10 + (text[i] - '0');
  // Grisu2 always reads back, but about once in a thousand it spells a short amount with 16 or 17 digits.
  for (;;) {
    const Decimal down{best.digits / 10, best.exponent + 1};
    const Decimal up{down.digits + 1, down.exponent};
    if (down.value() == value) {
      best = down;
    } else if (up.value() == value) {
      best = up;
    } else {
      return best;
    }
  }
}

char* writeDouble(double value, char* text) {
  if (value < 0) *text++ = '-';
  if (!std::isfinite(value)) return std::copy_n(std::isnan(value) ? "nan" : "inf", 3, text);
  const Decimal decimal = shortestDecimal(std::abs(value));
  const auto size = static_cast<int>(rapidjson::internal::u64toa(decimal.digits, text) - text);
  char* const end = rapidjson::internal::Prettify(text, size, decimal.exponent, /*maxDecimalPlaces=*/324);
  return std::string_view(text, end).ends_with(".0") ? end - 2 : end;
}

#endif

/// Most numbers are a few digits, and a call out to JavaScript for each would be a tenth of loading a large tree.
/// Up to 15 digits and their power of ten are both exact as doubles, so the quotient is the nearest double.
std::optional<double> readShortDecimal(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  if (text.empty() || text.size() > 15) return std::nullopt;
  double digits = 0;
  double scale = 1;
  bool inFraction = false;
  for (const char c : text) {
    if (c >= '0' && c <= '9') {
      digits = digits * 10 + (c - '0');
      if (inFraction) scale *= 10;
    } else if (c == '.' && !inFraction) {
      inFraction = true;
    } else {
      return std::nullopt;
    }
  }
  return (negative ? -digits : digits) / scale;
}

}  // namespace

#ifdef __EMSCRIPTEN__
double power(double base, double exponent) { return emscripten_math_pow(base, exponent); }
double exponential(double value) { return emscripten_math_exp(value); }
double naturalLog(double value) { return emscripten_math_log(value); }
double decimalLog(double value) { return emscripten_math_log10(value); }
#else
double power(double base, double exponent) { return std::pow(base, exponent); }
double exponential(double value) { return std::exp(value); }
double naturalLog(double value) { return std::log(value); }
double decimalLog(double value) { return std::log10(value); }
#endif

bool isNear(double a, double b) {
  constexpr double kLastPlaces = 4 * std::numeric_limits<double>::epsilon();
  constexpr double kMostForgiven = 0.01;
  const double apart = std::abs(a - b);
  return apart <= std::abs(b) * kLastPlaces && apart <= kMostForgiven;
}

double floorNear(double value) { return isNear(value, std::ceil(value)) ? std::ceil(value) : std::floor(value); }

double roundNear(double value) {
  const double size = std::abs(value);
  const double whole = std::floor(size);
  return std::copysign(size != whole && isAtLeast(size, whole + 0.5) ? whole + 1 : whole, value);
}

bool isWhole(double value) { return std::abs(value) <= kSafeInteger && std::trunc(value) == value; }

std::optional<double> roundTo(double value, int decimals) {
  const double scaled = roundNear(value * kScales[decimals]);
  if (!(std::abs(scaled) <= (decimals == 0 ? kSafeInteger : kSafeScaled))) return std::nullopt;
  return scaled / kScales[decimals] + 0.0;  // Adding zero turns -0 into 0.
}

double unitOf(int decimals) { return 1 / kScales[decimals]; }

double exactLimit(int decimals) { return decimals == 0 ? kSafeInteger : kSafeScaled / kScales[decimals]; }

double slackOf(double value) { return std::min(std::abs(value) * 1e-9, 1e-7); }

double floorTo(double value, int decimals) {
  const double nearest = roundTo(value, decimals).value_or(value);
  return isAtLeast(value + slackOf(value), nearest) ? nearest : exactSum(nearest, -unitOf(decimals));
}

double exactSum(double a, double b) {
  if (isWhole(a) && isWhole(b)) return a + b;
  for (const double scale : kScales) {
    const double x = std::round(a * scale);
    const double y = std::round(b * scale);
    if (x / scale == a && y / scale == b) return finite((x + y) / scale);
  }
  return finite(a + b);
}

double commonPart(double a, double b) { return std::clamp(a, std::min(b, 0.0), std::max(b, 0.0)); }

std::string numberText(double value) {
  std::array<char, kTextSize> text;
  if (isWhole(value)) {
    char* const end = text.data() + text.size();
    char* first = end;
    for (auto rest = static_cast<std::uint64_t>(std::abs(value)); first == end || rest > 0; rest /= 10) {
      *--first = static_cast<char>('0' + rest % 10);
    }
    if (value < 0) *--first = '-';
    return {first, static_cast<std::size_t>(end - first)};
  }
  return {text.data(), static_cast<std::size_t>(writeDouble(value, text.data()) - text.data())};
}

std::string roughText(double value) {
  return numberText(roundTo(value, limits::kDecimals) == value ? value : roundTo(value, 2).value_or(value));
}

double readNumber(std::string_view text) {
  const std::optional<double> value = readShortDecimal(text);
  return value ? *value : readDouble(text);
}

}  // namespace logros
