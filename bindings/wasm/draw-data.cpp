#include "draw-data.h"

#include "core/base/names.h"

#include <cstdint>

namespace logros {
namespace {

static_assert(sizeof(ImDrawVert) == 20 && sizeof(ImDrawIdx) == 4, "The renderer reads this layout.");

Bytes bytesAt(const void* start, int count) {
  const auto address = reinterpret_cast<std::uintptr_t>(start);
  return {address, address + count};
}

DrawnList describeList(const ImDrawList& list) {
  DrawnList drawn{bytesAt(list.VtxBuffer.Data, list.VtxBuffer.size_in_bytes()),
                  bytesAt(list.IdxBuffer.Data, list.IdxBuffer.size_in_bytes()),
                  {}};
  for (const ImDrawCmd& command : list.CmdBuffer) {
    if (command.UserCallback != nullptr || command.ElemCount == 0) continue;
    const auto [left, top, right, bottom] = command.ClipRect;
    drawn.commands.push_back({left, top, right, bottom, static_cast<double>(command.GetTexID()),
                              static_cast<double>(command.IdxOffset), static_cast<double>(command.ElemCount)});
  }
  return drawn;
}

/// Every live texture is listed in every frame, and gets a new id when its pixels change. So the renderer uploads the
/// ids that it lacks, which also covers a lost context, and drops those that are no longer listed.
std::vector<Texture> describeTextures(const ImVector<ImTextureData*>& textures) {
  static ImTextureID lastId = 0;
  std::vector<Texture> list;
  for (ImTextureData* texture : textures) {
    if (texture->Status == ImTextureStatus_WantCreate || texture->Status == ImTextureStatus_WantUpdates) {
      texture->SetTexID(++lastId);
      texture->SetStatus(ImTextureStatus_OK);
    } else if (texture->Status == ImTextureStatus_WantDestroy && texture->UnusedFrames > 0) {
      texture->SetTexID(ImTextureID_Invalid);
      texture->SetStatus(ImTextureStatus_Destroyed);
    }
    if (texture->Status == ImTextureStatus_Destroyed) continue;
    list.push_back(
        {texture->TexID, texture->Width, texture->Height, bytesAt(texture->Pixels, texture->GetSizeInBytes())});
  }
  return list;
}

}  // namespace

Drawing describeDrawing(const ImDrawData& frame) {
  Drawing drawing;
  // First, since the commands name the ids that this gives out.
  if (frame.Textures != nullptr) drawing.textures = describeTextures(*frame.Textures);
  for (const ImDrawList* list : frame.CmdLists) {
    drawing.lists.push_back(describeList(*list));
    const auto size = static_cast<std::size_t>(list->VtxBuffer.size_in_bytes());
    drawing.fingerprint =
        drawing.fingerprint * 31 + hashOf({reinterpret_cast<const char*>(list->VtxBuffer.Data), size});
  }
  drawing.display = {frame.DisplayPos.x, frame.DisplayPos.y, frame.DisplaySize.x, frame.DisplaySize.y};
  return drawing;
}

}  // namespace logros
