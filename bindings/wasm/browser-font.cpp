#include "browser-font.h"

#include <imgui_internal.h>

#include <cmath>

#include "ui/views/text.h"
#include "ui/views/text_runs.h"

namespace logros {
namespace {

/// ImGui's size is that of a line; CSS's is that of the letters.
constexpr float kLettersToLine = 0.8F;

// Shared by all contexts, as the font loader has no place for data of its own.
ui::TextRuns& runs() {
  static ui::TextRuns table;
  return table;
}

emscripten::val& drawGlyph() {
  static emscripten::val function;
  return function;
}

bool measure(ImFontAtlas* /*atlas*/, ImFontConfig* /*source*/, ImFontBaked* baked, void* /*data*/) {
  baked->Ascent = std::round(baked->Size * 0.79F);
  baked->Descent = baked->Ascent - baked->Size;
  return true;
}

bool loadGlyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/, ImWchar character,
               ImFontGlyph* glyph, float* advanceOnly) {
  const emscripten::val drawn =
      drawGlyph()(runs().textOf(character), baked->Size * kLettersToLine, source->FontNo == 1);
  // On whole pixels, or the texture's filter would blur every letter after the first.
  const float advance = std::round(drawn["advance"].as<float>());
  if (advanceOnly) {
    *advanceOnly = advance;
    return true;
  }
  glyph->Codepoint = character;
  glyph->AdvanceX = advance;
  const int width = drawn["width"].as<int>();
  const int height = drawn["height"].as<int>();
  if (width == 0) return true;
  glyph->PackId = ImFontAtlasPackAddRect(atlas, width, height);
  if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;

  std::vector<unsigned char> pixels(static_cast<std::size_t>(width) * height * 4);
  emscripten::val(emscripten::typed_memory_view(pixels.size(), pixels.data())).call<void>("set", drawn["pixels"]);
  glyph->X0 = drawn["left"].as<float>();
  glyph->Y0 = baked->Ascent + drawn["top"].as<float>();
  glyph->X1 = glyph->X0 + static_cast<float>(width);
  glyph->Y1 = glyph->Y0 + static_cast<float>(height);
  glyph->Visible = true;
  glyph->Colored = drawn["colored"].as<bool>();
  ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                     pixels.data(), ImTextureFormat_RGBA32, width * 4);
  return true;
}

}  // namespace

ImFont* addBrowserFont(const emscripten::val& draw, bool bold) {
  static ImFontLoader loader;
  loader.Name = "browser";
  loader.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar) { return true; };
  loader.FontBakedInit = measure;
  loader.FontBakedLoadGlyph = loadGlyph;
  drawGlyph() = draw;
  ui::textShaper = [](std::string_view text) { return runs().replace(text); };

  ImFontConfig config;
  config.FontLoader = &loader;
  config.FontNo = bold ? 1 : 0;
  return ImGui::GetIO().Fonts->AddFont(&config);
}

}  // namespace logros
