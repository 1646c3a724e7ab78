// Describes Dear ImGui's output to `web/imgui/renderer.ts`. Buffers stay where they are, and cross as addresses: draw
// them before the next call into the wasm.
#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace logros {

/// Where some bytes start and end in the wasm's memory.
using Bytes = std::array<std::uintptr_t, 2>;

struct DrawnList {
  Bytes vertices{};
  Bytes indices{};
  std::vector<std::array<double, 7>> commands;

  static constexpr void fields(auto& field) {
    field("vertices", &DrawnList::vertices);
    field("indices", &DrawnList::indices);
    field("commands", &DrawnList::commands, "Each is [left, top, right, bottom, texture, first index, count].");
  }
};

struct Texture {
  ImTextureID id = 0;
  int width = 0;
  int height = 0;
  Bytes pixels{};

  static constexpr void fields(auto& field) {
    field("id", &Texture::id);
    field("width", &Texture::width);
    field("height", &Texture::height);
    field("pixels", &Texture::pixels);
  }
};

struct Drawing {
  std::vector<DrawnList> lists;
  std::vector<Texture> textures;
  std::array<double, 4> display{};
  std::uint32_t fingerprint = 0;

  static constexpr const char* kName = "Drawing";
  static constexpr void fields(auto& field) {
    field("lists", &Drawing::lists);
    field("textures", &Drawing::textures);
    field("display", &Drawing::display, "The [x, y, width, height] of ImGui's plane that fills the target.");
    field("fingerprint", &Drawing::fingerprint, "The same for the same picture.");
  }
};

/// A whole frame, from `ImGui::GetDrawData`. This answers ImGui's texture requests, so the context must have
/// `ImGuiBackendFlags_RendererHasTextures`. Textures must be RGBA32, the default.
Drawing describeDrawing(const ImDrawData& frame);

}  // namespace logros
