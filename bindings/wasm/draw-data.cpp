#include "draw-data.h"

#include <cstdint>

namespace logros {
namespace {

static_assert(sizeof(ImDrawVert) == 20 && sizeof(ImDrawIdx) == 4, "The renderer reads this layout.");

Json bytesAt(const void* start, int count) {
  const auto address = reinterpret_cast<std::uintptr_t>(start);
  return Json().push(address).push(address + count);
}

Json describeList(const ImDrawList& list) {
  Json commands = Json::array();
  for (const ImDrawCmd& command : list.CmdBuffer) {
    if (command.UserCallback != nullptr || command.ElemCount == 0) continue;
    const auto [left, top, right, bottom] = command.ClipRect;
    Json numbers;
    for (const double number : std::initializer_list<double>{left, top, right, bottom}) numbers.push(number);
    commands.push(numbers.push(command.GetTexID()).push(command.IdxOffset).push(command.ElemCount));
  }
  Json view;
  view.add("vertices", bytesAt(list.VtxBuffer.Data, list.VtxBuffer.size_in_bytes()));
  view.add("indices", bytesAt(list.IdxBuffer.Data, list.IdxBuffer.size_in_bytes()));
  view.add("commands", std::move(commands));
  return view;
}

/// Every live texture is listed in every frame, and gets a new id when its pixels change. So the renderer uploads the
/// ids that it lacks, which also covers a lost context, and drops those that are no longer listed.
Json describeTextures(const ImVector<ImTextureData*>& textures) {
  static ImTextureID lastId = 0;
  Json list = Json::array();
  for (ImTextureData* texture : textures) {
    if (texture->Status == ImTextureStatus_WantCreate || texture->Status == ImTextureStatus_WantUpdates) {
      texture->SetTexID(++lastId);
      texture->SetStatus(ImTextureStatus_OK);
    } else if (texture->Status == ImTextureStatus_WantDestroy && texture->UnusedFrames > 0) {
      texture->SetTexID(ImTextureID_Invalid);
      texture->SetStatus(ImTextureStatus_Destroyed);
    }
    if (texture->Status == ImTextureStatus_Destroyed) continue;
    Json view;
    view.add("id", texture->TexID).add("width", texture->Width).add("height", texture->Height);
    list.push(view.add("pixels", bytesAt(texture->Pixels, texture->GetSizeInBytes())));
  }
  return list;
}

}  // namespace

Json describeDrawing(const ImDrawList& list) { return Json().add("lists", Json().push(describeList(list))); }

Json describeDrawing(const ImDrawData& frame) {
  Json view;
  // First, since the commands name the ids that this gives out.
  if (frame.Textures != nullptr) view.add("textures", describeTextures(*frame.Textures));
  Json lists = Json::array();
  for (const ImDrawList* list : frame.CmdLists) lists.push(describeList(*list));
  view.add("lists", std::move(lists));
  view.add(
      "display",
      Json().push(frame.DisplayPos.x).push(frame.DisplayPos.y).push(frame.DisplaySize.x).push(frame.DisplaySize.y));
  return view;
}

}  // namespace logros
