// What the inspector's panels share: the workbench, the selection, and the changes asked for during a frame.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <functional>
#include <optional>

#include "ui/inspector/desk/theme.h"
#include "ui/inspector/model/edits.h"
#include "ui/inspector/model/workbench.h"

namespace logros::ui {

enum class Tab : std::uint8_t { Tree, Cards, Journal, Stats, Game };

class Desk {
 public:
  /// Each gives an error, or nothing.
  using Action = std::function<std::string()>;
  using Commit = std::function<std::string(const std::string& text)>;

  /// Panels hold references into the document and the game, so whatever changes either waits for the frame's end.
  void later(Action action) { actions_.push_back(std::move(action)); }
  /// `then` runs if the edit stands.
  void edit(std::function<void(Json& root)> change, std::function<void()> then = {});
  void play(Json command);
  void endFrame();

  /// A box whose text is committed when it loses the focus. Text that is refused stays in it, over the reason.
  void input(const char* id, const std::string& value, const char* hint, Commit commit, int lines = 1);
  /// Commits what is being typed, without waiting.
  void finishTyping();

  /// Also turns to the entry's tab and tree.
  void select(EntryName entry);
  void tell(std::string message, bool isError = false);
  const Json& root() const { return bench.document().json(); }

  Workbench bench;
  Palette palette;
  /// Null for the usual font.
  ImFont* bold = nullptr;
  Tab tab = Tab::Tree;
  std::string tree;
  EntryName selection;
  std::optional<Link> selectedLink;
  /// Asks the tree editor to bring the selected node into view.
  bool revealSelection = false;
  /// Asks the sheet to put the caret in the field with this key.
  std::string focusField;
  /// An entry that was just added under a made-up id. No save holds that id, so its first rename leaves no trace.
  EntryName unnamed;
  std::string notice;
  bool noticeIsError = false;

 private:
  struct Typing {
    ImGuiID box = 0;
    std::string text;
    Commit commit;
    std::string error;
  };

  std::vector<Action> actions_;
  Typing typing_;
  Typing refused_;
  bool stillTyping_ = false;
};

/// ImGui's text input over a string. Gives whether the text changed or, with that flag, whether Enter was pressed.
bool inputString(const char* id, std::string& text, const char* hint, ImGuiInputTextFlags flags = 0, int lines = 1);

}  // namespace logros::ui
