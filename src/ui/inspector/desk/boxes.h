// The text boxes. What is typed is committed when its box loses the focus; what is refused stays there, over the
// reason.
#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <vector>

#include "ui/inspector/desk/theme.h"

namespace logros::ui {

/// Text that no document holds.
struct Refused {
  /// Whose box it is. ImGui's id alone would pass to the entry that takes its place in a list.
  std::string owner;
  std::uint32_t box = 0;
  std::string text;
  std::string error;

  static constexpr void fields(auto& field) {
    field("owner", &Refused::owner);
    field("box", &Refused::box);
    field("text", &Refused::text);
    field("error", &Refused::error);
  }
};

class Boxes {
 public:
  /// Gives an error, or nothing.
  using Commit = std::function<std::string(const std::string& text)>;

  struct Box {
    std::string value;
    const char* hint = "";
    Commit commit;
    int lines = 1;
  };
  struct Shown {
    std::string text;
    bool isRefused = false;
  };

  /// As one item, with its reason.
  Shown draw(const Palette& palette, const char* id, Box box);
  bool isTyping() const { return typing_.box != 0; }
  /// Has what is being typed committed at the frame's end.
  void finish();
  /// Gives why something was refused, or nothing.
  std::string endFrame();
  bool hasCommits() const { return !finished_.empty() || (isTyping() && !stillTyping_); }

  /// What was refused, and what is being typed.
  std::vector<Refused> unfinished() const;

  /// That of the boxes drawn from now on.
  std::string owner;
  std::vector<Refused> refused;

 private:
  struct Typing : Refused {
    Commit commit;
  };

  void forget(const Refused& place);

  Typing typing_;
  std::vector<Typing> finished_;
  bool stillTyping_ = false;
};

/// ImGui's text input over a string. Gives whether the text was edited or, with that flag, whether Enter was pressed.
bool inputString(const char* id, std::string& text, const char* hint, ImGuiInputTextFlags flags = 0, int lines = 1);

}  // namespace logros::ui
