// Describes Dear ImGui's output to `web/imgui/renderer.ts`, which has the types. Buffers stay where they are, and cross
// as addresses: draw them before the next call into the wasm.
#pragma once

#include <imgui.h>

#include "core/base/json.h"

namespace logros {

/// One list, in pixels, with no textures.
Json describeDrawing(const ImDrawList& list);

/// A whole frame, from `ImGui::GetDrawData`. This answers ImGui's texture requests, so the context must have
/// `ImGuiBackendFlags_RendererHasTextures`. Textures must be RGBA32, the default.
Json describeDrawing(const ImDrawData& frame);

}  // namespace logros
