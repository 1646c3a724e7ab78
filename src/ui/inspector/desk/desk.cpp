#include "ui/inspector/desk/desk.h"

#include <utility>

#include "ui/views/text.h"

namespace logros::ui {
namespace {

Tab tabOf(EntryKind kind) {
  switch (kind) {
    case EntryKind::Game: return Tab::Game;
    case EntryKind::Stat: return Tab::Stats;
    case EntryKind::Card: return Tab::Cards;
    case EntryKind::Page: return Tab::Journal;
    default: return Tab::Tree;
  }
}

}  // namespace

bool inputString(const char* id, std::string& text, const char* hint, ImGuiInputTextFlags flags, int lines) {
  const auto resize = [](ImGuiInputTextCallbackData* data) {
    std::string& target = *static_cast<std::string*>(data->UserData);
    target.resize(data->BufTextLen);
    data->Buf = target.data();
    return 0;
  };
  flags |= ImGuiInputTextFlags_CallbackResize;
  if (lines == 1) {
    // A hint must not pass for a value.
    ImGui::PushStyleColor(ImGuiCol_TextDisabled, ImGui::GetColorU32(ImGuiCol_TextDisabled, 0.65F));
    const bool changed = ImGui::InputTextWithHint(id, hint, text.data(), text.capacity() + 1, flags, resize, &text);
    ImGui::PopStyleColor();
    return changed;
  }
  const float height = ImGui::GetFrameHeight() + static_cast<float>(lines - 1) * ImGui::GetTextLineHeight();
  return ImGui::InputTextMultiline(id, text.data(), text.capacity() + 1, {0, height}, flags, resize, &text);
}

void Desk::edit(std::function<void(Json& root)> change, std::function<void()> then) {
  later([this, change = std::move(change), then = std::move(then)] {
    std::string error = bench.edit(change);
    if (error.empty() && then) then();
    return error;
  });
}

void Desk::play(Json command) {
  later([this, command = std::move(command)] { return bench.play(command); });
}

void Desk::finishTyping() {
  if (typing_.box == 0) return;
  actions_.insert(actions_.begin(), [this, typed = std::exchange(typing_, {})] {
    refused_ = typed;
    refused_.error = typed.commit(typed.text);
    if (refused_.error.empty()) refused_ = {};
    return refused_.error;
  });
}

void Desk::endFrame() {
  if (!std::exchange(stillTyping_, false)) finishTyping();
  if (!actions_.empty()) notice.clear();
  for (const Action& action : std::exchange(actions_, {})) {
    if (std::string error = action(); !error.empty()) tell("Not done: " + error, true);
  }
}

void Desk::input(const char* id, const std::string& value, const char* hint, Commit commit, int lines) {
  const ImGuiID box = ImGui::GetID(id);
  const bool isRefused = refused_.box == box;
  std::string shown = typing_.box == box ? typing_.text : isRefused ? refused_.text : value;
  const bool needsShaping = lines == 1 && shaped(shown) != shown;
  if (isRefused) ImGui::PushStyleColor(ImGuiCol_Border, palette.danger);
  if (inputString(id, shown, hint, lines == 1 ? ImGuiInputTextFlags_AutoSelectAll : 0, lines)) {
    if (typing_.box != box) finishTyping();
    typing_ = {box, shown, std::move(commit)};
  }
  if (isRefused) ImGui::PopStyleColor();
  if (ImGui::IsItemActive()) {
    stillTyping_ = stillTyping_ || typing_.box == box;
  } else if (needsShaping) {
    // ImGui's caret works letter by letter, so joined scripts can only be shown whole while the box is at rest.
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const ImVec2 pad = ImGui::GetStyle().FramePadding;
    ImGui::GetWindowDrawList()->AddRectFilled({min.x + px(3), min.y + px(2)}, {max.x - px(3), max.y - px(2)},
                                              ImGui::GetColorU32(ImGuiCol_FrameBg));
    drawText({min.x + pad.x, min.y + pad.y}, max.x - min.x - 2 * pad.x, shown, palette.text);
  }
  if (!isRefused) return;
  ImGui::PushTextWrapPos(ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x);
  ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(palette.danger), "%s", shaped(refused_.error).c_str());
  ImGui::PopTextWrapPos();
}

void Desk::select(EntryName entry) {
  tab = tabOf(entry.kind);
  const Game& game = bench.game();
  if (entry.kind == EntryKind::Tree) tree = entry.id;
  if (const Index node = entry.kind == EntryKind::Node ? game.nodes.find(entry.id) : kNone; node != kNone) {
    tree = game.trees.id(game.nodes[node].tree);
  }
  selection = std::move(entry);
  selectedLink.reset();
  notice.clear();
  refused_ = {};
}

void Desk::tell(std::string message, bool isError) {
  notice = std::move(message);
  noticeIsError = isError;
}

}  // namespace logros::ui
