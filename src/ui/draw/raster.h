// Turns a draw list into pixels, with no GPU. For a picture of a few thousand flat triangles that is quicker than
// starting one, and a page's WebGL contexts are left to the game.
#pragma once

#include <imgui.h>

#include <span>

namespace logros::ui {

/// Replaces `pixels`, which are rows of `width`, not premultiplied. The list must have no textures, and the corners of
/// a triangle may differ only in alpha, as those of Dear ImGui's smoothed edges do.
void rasterise(const ImDrawList& list, std::span<ImU32> pixels, int width);

}  // namespace logros::ui
