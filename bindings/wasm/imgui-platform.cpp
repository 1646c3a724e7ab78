#include "imgui-platform.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"

namespace logros {
namespace {

ImGuiPlatform& current() { return *static_cast<ImGuiPlatform*>(ImGui::GetIO().BackendPlatformUserData); }

/// From a KeyboardEvent's `key`.
ImGuiKey keyOf(const std::string& name) {
  // In the order of ImGuiKey, from Tab.
  constexpr std::string_view kNamed =
      "Tab ArrowLeft ArrowRight ArrowUp ArrowDown PageUp PageDown Home End Insert Delete Backspace Space Enter Escape";
  if (const int index = wordIndex(kNamed, name); index >= 0) return static_cast<ImGuiKey>(ImGuiKey_Tab + index);
  if (name == "F2") return ImGuiKey_F2;
  const char letter = name.size() == 1 ? lowerCase(name)[0] : '\0';
  if (letter >= 'a' && letter <= 'z') return static_cast<ImGuiKey>(ImGuiKey_A + letter - 'a');
  return letter >= '0' && letter <= '9' ? static_cast<ImGuiKey>(ImGuiKey_0 + letter - '0') : ImGuiKey_None;
}

const char* cursorName(ImGuiMouseCursor cursor) {
  switch (cursor) {
    case ImGuiMouseCursor_TextInput: return "text";
    case ImGuiMouseCursor_ResizeAll: return "grabbing";
    case ImGuiMouseCursor_ResizeNS: return "ns-resize";
    case ImGuiMouseCursor_ResizeEW: return "ew-resize";
    case ImGuiMouseCursor_Hand: return "pointer";
    case ImGuiMouseCursor_NotAllowed: return "not-allowed";
    default: return "default";
  }
}

}  // namespace

ImGuiPlatform::ImGuiPlatform(bool isMac) : context_(ImGui::CreateContext()) {
  enter();
  ImGuiIO& io = ImGui::GetIO();
  io.BackendPlatformUserData = this;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_HasMouseCursors;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigMacOSXBehaviors = isMac;
  io.IniFilename = nullptr;
  // The host gives each input a frame of its own, and draws nothing while there is none.
  io.ConfigInputTrickleEventQueue = false;
  io.ConfigInputTextCursorBlink = false;
  io.MouseDoubleClickTime = 0.4F;

  ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
  platform.Platform_GetClipboardTextFn = [](ImGuiContext*) { return current().clipboard_.c_str(); };
  platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
    current().clipboard_ = text;
    current().copied_ = true;
  };
  platform.Platform_SetImeDataFn = [](ImGuiContext*, ImGuiViewport*, ImGuiPlatformImeData* caret) {
    current().caret_ = *caret;
  };
}

ImGuiPlatform::~ImGuiPlatform() {
  enter();
  ImGui::GetIO().BackendPlatformUserData = nullptr;
  ImGui::DestroyContext(context_);
}

void ImGuiPlatform::take(const Json& input) {
  ImGuiIO& io = ImGui::GetIO();
  const std::string& kind = input.at(0).string();
  const Json& first = input.at(1);
  const Json& second = input.at(2);
  const ImVec2 pair(static_cast<float>(first.number(-FLT_MAX)), static_cast<float>(second.number(-FLT_MAX)));
  if (kind == "pointer") io.AddMousePosEvent(pair.x, pair.y);
  if (kind == "button") io.AddMouseButtonEvent(static_cast<int>(first.number()), second.isTrue());
  if (kind == "wheel") io.AddMouseWheelEvent(pair.x, pair.y);
  if (kind == "text") io.AddInputCharactersUTF8(first.string().c_str());
  if (kind == "clipboard") clipboard_ = first.string();
  if (kind == "key" && keyOf(first.string()) != ImGuiKey_None) io.AddKeyEvent(keyOf(first.string()), second.isTrue());
  if (kind != "modifiers") return;
  std::size_t at = 0;
  for (const ImGuiKey key : {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt, ImGuiMod_Super}) {
    io.AddKeyEvent(key, input.at(++at).isTrue());
  }
}

void ImGuiPlatform::beginFrame(ImVec2 size, double seconds, const Json& inputs) {
  enter();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = size;
  io.DeltaTime = static_cast<float>(std::clamp(seconds - std::exchange(seconds_, seconds), 1e-4, 1.0));
  for (const Json& input : inputs) take(input);
  ImGui::NewFrame();
}

Json ImGuiPlatform::endFrame() {
  ImGui::Render();
  Json feedback;
  feedback.add("cursor", cursorName(ImGui::GetMouseCursor()));
  if (caret_.WantTextInput) {
    feedback.add("caret", Json().push(caret_.InputPos.x).push(caret_.InputPos.y).push(caret_.InputLineHeight));
  }
  if (std::exchange(copied_, false)) feedback.add("copied", clipboard_);
  return feedback;
}

}  // namespace logros
