#include "core/base/number.h"

#include <gtest/gtest.h>

#include <cfloat>
#include <clocale>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <random>

namespace logros {
namespace {

constexpr int kSamples = 20000;

/// The C library's reading, in the "C" locale that a program starts with.
double reference(const std::string& text) { return std::strtod(text.c_str(), nullptr); }

TEST(Number, AnyDoubleReadsBackExactly) {
  std::mt19937_64 random(1);
  for (int i = 0; i < kSamples; ++i) {
    const std::uint64_t bits = random();
    double value = 0;
    std::memcpy(&value, &bits, sizeof value);
    if (!std::isfinite(value)) continue;
    const std::string text = numberText(value);
    ASSERT_EQ(readNumber(text), value) << text;
    ASSERT_EQ(reference(text), value) << text;
  }
}

TEST(Number, AnAmountIsWrittenAsItWasTyped) {
  std::mt19937_64 random(2);
  for (int i = 0; i < kSamples; ++i) {
    std::string text = std::to_string(random() % 1000000) + ".";
    for (auto decimals = random() % 6; decimals > 0; --decimals) text += std::to_string(random() % 10);
    text += std::to_string(1 + random() % 9);
    ASSERT_EQ(numberText(readNumber(text)), text);
  }
}

TEST(Number, TextOfAnyLengthIsReadAsTheNearestDouble) {
  std::mt19937_64 random(3);
  for (int i = 0; i < kSamples; ++i) {
    std::string text = std::to_string(random() % 1000) + ".";
    for (auto digits = 1 + random() % 40; digits > 0; --digits) text += std::to_string(random() % 10);
    text += "e" + std::to_string(static_cast<int>(random() % 660) - 340);
    ASSERT_EQ(readNumber(text), reference(text)) << text;
  }
}

TEST(Number, TheEndsOfTheRangeAreKept) {
  for (const double value : {DBL_MAX, -DBL_MAX, DBL_MIN, DBL_TRUE_MIN, kSafeInteger, kSafeInteger + 1, 1e21}) {
    EXPECT_EQ(readNumber(numberText(value)), value);
  }
  EXPECT_EQ(readNumber("1.8e308"), HUGE_VAL);
  EXPECT_EQ(readNumber("-1e999"), -HUGE_VAL);
  EXPECT_EQ(readNumber("1e-999"), 0);
  EXPECT_TRUE(std::signbit(readNumber("-0")));
}

TEST(Number, OnlyVeryLargeAndSmallValuesHaveAnExponent) {
  EXPECT_EQ(numberText(-0.000001), "-0.000001");
  EXPECT_EQ(numberText(1e-7), "1e-7");
  EXPECT_EQ(numberText(1e20), "100000000000000000000");
  EXPECT_EQ(numberText(1e23), "1e23");
}

TEST(Number, ReadingStopsAtTheEndOfTheView) { EXPECT_EQ(readNumber(std::string_view("1.2534", 4)), 1.25); }

TEST(Number, ALocaleWithADecimalCommaChangesNothing) {
  if (!std::setlocale(LC_NUMERIC, "de_DE.UTF-8")) GTEST_SKIP() << "This machine has no German locale.";
  EXPECT_EQ(numberText(1234.5), "1234.5");
  EXPECT_EQ(readNumber("1234.5"), 1234.5);
  std::setlocale(LC_NUMERIC, "C");
}

}  // namespace
}  // namespace logros
