// The inspector as one Dear ImGui window that fills the display. The host gives it input, files and the running game.
#pragma once

#include <cstdint>

#include "ui/inspector/desk/desk.h"
#include "ui/inspector/panels/dock.h"
#include "ui/inspector/panels/tree_panel.h"

namespace logros::ui {

class Inspector {
 public:
  /// What only the host can do.
  enum class Request : std::uint8_t { None, Open, Download };

  /// Call between `ImGui::NewFrame` and `ImGui::Render`.
  Request draw();
  /// Forgets the selection and the view, for another definition.
  void lookAfresh();
  /// Whether something is moving, and wants another frame without input.
  bool isMoving() const { return desk.tab == Tab::Tree && treePanel_.isMoving(); }

  Desk desk;

 private:
  Request drawToolbar();
  void drawTab();
  void drawStatus();

  TreePanel treePanel_;
  Dock dock_;
};

inline constexpr Word<Inspector::Request> kRequests[] = {
    {Inspector::Request::None, "none"}, {Inspector::Request::Open, "open"}, {Inspector::Request::Download, "download"}};
constexpr Words<Inspector::Request> wordsOf(Inspector::Request) { return kRequests; }

}  // namespace logros::ui
