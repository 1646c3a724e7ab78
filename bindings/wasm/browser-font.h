// A Dear ImGui font whose glyphs the browser draws when they are first needed, in any script that it has fonts for.
#pragma once

#include <emscripten/val.h>
#include <imgui.h>

namespace logros {

/// Adds a font to the current context. `draw` is the `drawGlyph` of `web/imgui/glyphs.ts`.
ImFont* addBrowserFont(const emscripten::val& draw, bool bold);

}  // namespace logros
