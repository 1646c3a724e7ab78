#include "ui/inspector/inspector.h"

#include <algorithm>
#include <cmath>

#include "ui/inspector/panels/controls.h"
#include "ui/inspector/panels/entry_panels.h"
#include "ui/inspector/panels/sheet.h"
#include "ui/views/text.h"

namespace logros::ui {
namespace {

/// In CSS pixels. Below the first, the sheet goes under the view and not beside it.
constexpr float kNarrow = 700;
constexpr float kSheetWidth = 330;

bool shortcut(ImGuiKeyChord chord) { return ImGui::Shortcut(ImGuiMod_Ctrl | chord, ImGuiInputFlags_RouteGlobal); }

}  // namespace

void Inspector::lookAfresh() {
  desk.select({EntryKind::Tree, {}});
  treePanel_.lookAfresh();
}

Inspector::Request Inspector::drawToolbar() {
  Workbench& bench = desk.bench;
  beginBar(desk, "toolbar");
  int tab = static_cast<int>(desk.tab);
  if (segments(desk, {"Tree", "Cards", "Journal", "Stats", "Game"}, tab,
               std::min(px(72), ImGui::GetContentRegionAvail().x / 5))) {
    desk.tab = static_cast<Tab>(tab);
    desk.notice.clear();
  }
  const float width = px(62);
  const float actions = 5 * width + px(22) + 4 * ImGui::GetStyle().ItemSpacing.x;
  if (flow(actions)) ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - actions);
  const auto command = [&](const char* label, const char* tip, bool enabled, auto action) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label, {width, 0});
    ImGui::EndDisabled();
    ImGui::SetItemTooltip("%s", tip);
    flow(width);
    return pressed || action;
  };
  const auto run = [&](void (Workbench::*action)()) {
    desk.later([&bench, action] {
      (bench.*action)();
      return std::string();
    });
  };
  const bool redoKeys = shortcut(ImGuiMod_Shift | ImGuiKey_Z) || shortcut(ImGuiKey_Y);
  if (command("Undo", "Ctrl+Z", bench.document().canUndo(), shortcut(ImGuiKey_Z))) run(&Workbench::undo);
  if (command("Redo", "Ctrl+Shift+Z", bench.document().canRedo(), redoKeys)) run(&Workbench::redo);
  if (command("Revert", "Drop every edit. This can be undone.", bench.isEdited(), false)) run(&Workbench::revert);
  Request request = Request::None;
  if (command("Open", "Ctrl+O, or drop a file here", true, shortcut(ImGuiKey_O))) request = Request::Open;
  if (primaryButton(desk, "Download", width + px(22)) || shortcut(ImGuiKey_S)) request = Request::Download;
  ImGui::SetItemTooltip("Ctrl+S");
  endPane();
  return request;
}

void Inspector::drawTab() {
  if (desk.tab == Tab::Tree) treePanel_.drawToolbar(desk);
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const bool narrow = room.x < px(kNarrow);
  const float height = std::max(room.y - dock_.height() - ImGui::GetFrameHeight(), px(60));
  const ImVec2 view(narrow ? room.x : room.x - px(kSheetWidth), narrow ? std::floor(height * 0.55F) : height);
  const ImVec2 corner = ImGui::GetCursorPos();

  if (desk.tab == Tab::Tree) {
    treePanel_.drawView(desk, view);
  } else {
    ImGui::BeginChild("view", view, ImGuiChildFlags_AlwaysUseWindowPadding | ImGuiChildFlags_NavFlattened);
    drawEntryPanel(desk);
    ImGui::EndChild();
  }
  ImGui::SetCursorPos(narrow ? ImVec2(corner.x, corner.y + view.y) : ImVec2(corner.x + view.x, corner.y));
  beginPane(desk, "sheet", {0, narrow ? height - view.y : height}, narrow ? ImGuiDir_Up : ImGuiDir_Left);
  drawSheet(desk);
  endPane();
}

void Inspector::drawStatus() {
  const Workbench& bench = desk.bench;
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight());
  const Palette& palette = desk.palette;
  const bool isError = !desk.notice.empty() && desk.noticeIsError;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(at, {at.x + size.x, at.y + size.y},
                     isError ? mix(palette.surface, palette.danger, 0.15F) : palette.background);
  list.AddRectFilled(at, {at.x + size.x, at.y + px(1)}, palette.border);

  std::string state = bench.isEdited() ? "Edited" : "";
  if (bench.running.attached) {
    state += state.empty() ? "" : " · ";
    state += bench.isLive()        ? "Changing the player's save"
             : bench.hasDiverged() ? "Playing on a copy"
                                   : "Following the game";
  }
  const float top = at.y + ImGui::GetStyle().FramePadding.y;
  const float used = isError ? 0 : widthOf(state) + px(12);
  if (!isError) drawText({at.x + size.x - used, top}, used, state, bench.isLive() ? palette.danger : palette.muted);
  const std::string message = desk.notice.empty() && desk.tab == Tab::Tree ? treePanel_.hint(desk) : desk.notice;
  const float room = size.x - used - px(24);
  drawText({at.x + px(12), top}, room, message,
           isError               ? palette.danger
           : desk.notice.empty() ? palette.muted
                                 : palette.text);
  ImGui::Dummy(size);
  if ((widthOf(message) > room || message.find('\n') != std::string::npos) && ImGui::BeginItemTooltip()) {
    ImGui::PushTextWrapPos(std::min(size.x - px(40), px(560)));
    text(message);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
  }
}

Inspector::Request Inspector::draw() {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin("Logros", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(2);
  const Request request = drawToolbar();
  drawTab();
  dock_.draw(desk);
  drawStatus();
  ImGui::End();
  if (request != Request::None) desk.finishTyping();
  desk.endFrame();
  return request;
}

}  // namespace logros::ui
