#include "core/base/number.h"

#include <array>
#include <cmath>
#include <cstdint>

#include "core/base/limits.h"

// JavaScript already converts doubles exactly. C++'s own conversions would add a tenth to the download.
#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
// clang-format off
EM_JS_DEPS(logros_number, "$UTF8ToString,$stringToUTF8");
EM_JS(double, logros_read_number, (const char* text, int size), { return +UTF8ToString(text, size); });
EM_JS(int, logros_write_number, (double value, char* text, int size), { return stringToUTF8("" + value, text, size); });
// clang-format on
#else
#include <charconv>
#endif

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

std::string numberText(double value) {
  std::array<char, 32> text;
  if (isWhole(value)) {
    char* const end = text.data() + text.size();
    char* first = end;
    for (auto rest = static_cast<std::uint64_t>(std::abs(value)); first == end || rest > 0; rest /= 10) {
      *--first = static_cast<char>('0' + rest % 10);
    }
    if (value < 0) *--first = '-';
    return {first, static_cast<std::size_t>(end - first)};
  }
#ifdef __EMSCRIPTEN__
  const int size = logros_write_number(value, text.data(), text.size());
#else
  const auto size = std::to_chars(text.data(), text.data() + text.size(), value).ptr - text.data();
#endif
  return {text.data(), static_cast<std::size_t>(size)};
}

double readNumber(std::string_view text) {
#ifdef __EMSCRIPTEN__
  // Most numbers are a few digits, and a call out to JavaScript for each was a tenth of loading a large tree.
  if (!text.empty() && text.size() < 10 && text.find_first_not_of("0123456789") == std::string_view::npos) {
    int whole = 0;
    for (const char digit : text) whole = whole * 10 + (digit - '0');
    return whole;
  }
  return logros_read_number(text.data(), static_cast<int>(text.size()));
#else
  double value = HUGE_VAL;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
#endif
}

}  // namespace logros
