#include "ui/draw/sketch.h"

#include <imgui_internal.h>

#include <bit>

namespace logros::ui {

Sketch::Sketch() : shared_(std::make_unique<ImDrawListSharedData>()), list_(shared_.get()) {
  shared_->InitialFlags = ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedFill;
  shared_->SetCircleTessellationMaxError(0.2F);
}

Sketch::~Sketch() = default;

ImDrawList& Sketch::begin(ImVec2 size) {
  list_._ResetForNewFrame();
  list_.PushClipRect({0, 0}, size);
  return list_;
}

std::uint32_t Sketch::fingerprint() const {
  std::uint32_t hash = 0;
  for (const ImDrawVert& vertex : list_.VtxBuffer) {
    for (const ImU32 word : {std::bit_cast<ImU32>(vertex.pos.x), std::bit_cast<ImU32>(vertex.pos.y), vertex.col}) {
      hash = std::rotl((hash ^ word) * 0x9E3779B1U, 15) + 1;
    }
  }
  return hash;
}

}  // namespace logros::ui
