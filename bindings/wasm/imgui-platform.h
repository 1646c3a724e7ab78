// A Dear ImGui context fed by `web/imgui/input.ts`. Its units are device pixels, so text is sharp at any pixel ratio.
#pragma once

#include <imgui.h>

#include <string>

#include "core/base/json.h"

namespace logros {

class ImGuiPlatform {
 public:
  explicit ImGuiPlatform(bool isMac);
  ~ImGuiPlatform();
  ImGuiPlatform(const ImGuiPlatform&) = delete;
  ImGuiPlatform& operator=(const ImGuiPlatform&) = delete;

  /// Makes this the current context. Each inspector on a page has its own.
  void enter() { ImGui::SetCurrentContext(context_); }
  /// `inputs` is a list of what `input.ts` calls Input.
  void beginFrame(ImVec2 size, double seconds, const Json& inputs);
  /// Gives what `input.ts` calls Feedback.
  Json endFrame();

 private:
  void take(const Json& input);

  ImGuiContext* context_;
  double seconds_ = 0;
  std::string clipboard_;
  bool copied_ = false;
  ImGuiPlatformImeData caret_;
};

}  // namespace logros
