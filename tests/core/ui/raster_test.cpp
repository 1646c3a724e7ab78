#include "ui/draw/raster.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "ui/draw/sketch.h"

namespace logros::testing {
namespace {

constexpr int kSide = 64;

std::vector<ImU32> pixelsOf(auto draw) {
  ui::Sketch sketch;
  draw(sketch.begin({kSide, kSide}));
  std::vector<ImU32> pixels(static_cast<std::size_t>(kSide) * kSide, 0x12345678);
  ui::rasterise(sketch.list(), pixels, kSide);
  return pixels;
}

TEST(Raster, ABoxCoversExactlyItsPixelsAndIsClipped) {
  const auto pixels = pixelsOf([](ImDrawList& list) { list.AddRectFilled({60, -1e9}, {1e9, 3}, 0xFF336699); });
  EXPECT_EQ(std::ranges::count(pixels, 0xFF336699), 4 * 3);
  EXPECT_EQ(std::ranges::count(pixels, 0), kSide * kSide - 4 * 3);
  EXPECT_EQ(pixels[60], 0xFF336699);
}

TEST(Raster, AShapeOfManyTrianglesHasNoSeamsAndCoversItsArea) {
  std::mt19937 random(5);
  const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
  for (int trial = 0; trial < 100; ++trial) {
    const ImVec2 centre{between(28, 36), between(28, 36)};
    const float radius = between(10, 25);
    const auto pixels = pixelsOf([&](ImDrawList& list) { list.AddCircleFilled(centre, radius, 0x80FFFFFF, 64); });
    double area = 0;
    for (int at = 0; at < kSide * kSide; ++at) {
      const ImU32 alpha = pixels[at] >> IM_COL32_A_SHIFT;
      const int row = at / kSide;
      const bool inside = std::hypot(at % kSide + 0.5 - centre.x, row + 0.5 - centre.y) < radius - 1;
      ASSERT_TRUE(inside ? alpha == 0x80 : alpha <= 0x80) << trial << " " << at;
      area += alpha / 128.0;
    }
    EXPECT_NEAR(area / (std::numbers::pi * radius * radius), 1, 0.01);
  }
}

TEST(Raster, WhatIsTranslucentBlendsWithWhatIsUnderIt) {
  const auto pixels = pixelsOf([](ImDrawList& list) {
    list.AddRectFilled({0, 0}, {1, 1}, IM_COL32(200, 0, 0, 255));
    list.AddRectFilled({0, 0}, {2, 1}, IM_COL32(0, 0, 100, 128));
  });
  EXPECT_EQ(pixels[0], IM_COL32(100, 0, 50, 255));
  EXPECT_EQ(pixels[1], IM_COL32(0, 0, 100, 128));
}

}  // namespace
}  // namespace logros::testing
