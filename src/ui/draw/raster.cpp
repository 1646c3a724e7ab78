#include "ui/draw/raster.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace logros::ui {
namespace {

constexpr ImU32 kOpaque = 255;

ImU32 alphaOf(ImU32 color) { return color >> IM_COL32_A_SHIFT; }

/// `top`, with this alpha in the place of its own, over `under`.
ImU32 over(ImU32 top, ImU32 alpha, ImU32 under) {
  constexpr ImU32 kRedBlue = 0x00FF00FF;
  constexpr ImU32 kGreen = 0x0000FF00;
  const ImU32 both = alpha + alphaOf(under) * (kOpaque - alpha) / kOpaque;
  if (both == 0) return 0;
  const ImU32 share = alpha * 256 / both;
  const ImU32 redBlue = ((top & kRedBlue) * share + (under & kRedBlue) * (256 - share)) >> 8 & kRedBlue;
  const ImU32 green = ((top & kGreen) * share + (under & kGreen) * (256 - share)) >> 8 & kGreen;
  return redBlue | green | both << IM_COL32_A_SHIFT;
}

void fillEvenly(ImU32* pixel, const ImU32* end, ImU32 color) {
  // What is under a stretch is mostly one colour, so each result is used again.
  ImU32 under = 0;
  ImU32 result = color;
  for (; pixel < end; ++pixel) {
    if (*pixel != under) {
      under = *pixel;
      result = over(color, alphaOf(color), under);
    }
    *pixel = result;
  }
}

/// The first pixel whose centre is at or past a place. Two triangles that share an edge so share no pixel.
int firstFrom(float place, int count) {
  const float first = std::ceil(place - 0.5F);
  return first <= 0 ? 0 : first < static_cast<float>(count) ? static_cast<int>(first) : count;
}

struct Edge {
  ImVec2 top;
  float slope;

  Edge(ImVec2 top, ImVec2 bottom) : top(top), slope((bottom.x - top.x) / (bottom.y - top.y)) {}
  float at(float y) const { return top.x + (y - top.y) * slope; }
};

/// The corners come from the top down.
void fillTriangle(const ImDrawVert& a, const ImDrawVert& b, const ImDrawVert& c, ImU32* pixels, int width, int height) {
  const int firstRow = firstFrom(a.pos.y, height);
  const int endRow = firstFrom(c.pos.y, height);
  const ImVec2 toB{b.pos.x - a.pos.x, b.pos.y - a.pos.y};
  const ImVec2 toC{c.pos.x - a.pos.x, c.pos.y - a.pos.y};
  const float area = toB.x * toC.y - toB.y * toC.x;
  if (firstRow == endRow || area == 0) return;

  const auto alpha = static_cast<float>(alphaOf(a.col));
  const float riseB = static_cast<float>(alphaOf(b.col)) - alpha;
  const float riseC = static_cast<float>(alphaOf(c.col)) - alpha;
  const ImVec2 rise{(riseB * toC.y - riseC * toB.y) / area, (riseC * toB.x - riseB * toC.x) / area};
  const Edge whole(a.pos, c.pos);
  const Edge upper(a.pos, b.pos);
  const Edge lower(b.pos, c.pos);
  for (int row = firstRow; row < endRow; ++row) {
    const float y = static_cast<float>(row) + 0.5F;
    const float one = whole.at(y);
    const float other = (y < b.pos.y ? upper : lower).at(y);
    const int first = firstFrom(one < other ? one : other, width);
    const int end = firstFrom(one < other ? other : one, width);
    ImU32* line = pixels + static_cast<std::ptrdiff_t>(row) * width;
    if (riseB == 0 && riseC == 0) {
      fillEvenly(line + first, line + end, a.col);
      continue;
    }
    float here = alpha + rise.x * (static_cast<float>(first) + 0.5F - a.pos.x) + rise.y * (y - a.pos.y) + 0.5F;
    for (int column = first; column < end; ++column, here += rise.x) {
      if (here >= 1) line[column] = over(a.col, here < kOpaque ? static_cast<ImU32>(here) : kOpaque, line[column]);
    }
  }
}

}  // namespace

void rasterise(const ImDrawList& list, std::span<ImU32> pixels, int width) {
  if (pixels.empty()) return;
  std::memset(pixels.data(), 0, pixels.size_bytes());
  const int height = static_cast<int>(pixels.size()) / width;
  const ImDrawIdx* end = list.IdxBuffer.Data + list.IdxBuffer.Size;
  for (const ImDrawIdx* corners = list.IdxBuffer.Data; corners < end; corners += 3) {
    const ImDrawVert* a = list.VtxBuffer.Data + corners[0];
    const ImDrawVert* b = list.VtxBuffer.Data + corners[1];
    const ImDrawVert* c = list.VtxBuffer.Data + corners[2];
    if (b->pos.y < a->pos.y) std::swap(a, b);
    if (c->pos.y < b->pos.y) std::swap(b, c);
    if (b->pos.y < a->pos.y) std::swap(a, b);
    fillTriangle(*a, *b, *c, pixels.data(), width, height);
  }
}

}  // namespace logros::ui
