// The commands of the inspector. Only the dev module links them.
#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <vector>

#include "draw-data.h"
#include "imgui-platform.h"
#include "ui/inspector/inspector.h"

namespace logros::inspector {

struct FrameReply : Feedback {
  ui::Inspector::Request request = ui::Inspector::Request::None;
  bool moving = false;
  std::uint32_t edits = 0;
  std::string notice;
  std::vector<Json> forGame;

  static constexpr const char* kName = "FrameReply";
  static constexpr void fields(auto& field) {
    Feedback::fields(field);
    field("request", &FrameReply::request);
    field("moving", &FrameReply::moving, "It wants another frame, even without input.");
    field("edits", &FrameReply::edits, "Grows with each edit.");
    field("notice", &FrameReply::notice);
    field("forGame", &FrameReply::forGame, "Engine commands that the developer chose to run on the player's own save.");
  }
};

struct RunningGame {
  std::optional<std::vector<std::string>> fragments;
  std::string locale;
  Json answers;
  std::string status;

  static constexpr const char* kName = "RunningGame";
  static constexpr void fields(auto& field) {
    field("fragments", &RunningGame::fragments, "The text of each mod. Null if they are as they were.");
    field("locale", &RunningGame::locale);
    field("answers", &RunningGame::answers, "What the mods gave for the journal.");
    field("status", &RunningGame::status, "Of the save.");
  }
};

class Door {
 public:
  Door(const emscripten::val& drawGlyph, bool isMac);

  static constexpr void commands(auto& command) {
    ImGuiPlatform::commands(command);
    command("frame", method<&Door::frame>, "width", "height", "seconds");
    command("drawing", drawing);
    command("theme", method<&Door::setTheme>, "colors", "scale");
    command("finishTyping", method<&Door::finishTyping>);
    command("tell", method<&Door::tell>, "message", "isError");
    command("start", method<&Door::start>, "definition");
    command("open", method<&Door::open>, "definition");
    command("tidy", method<&Door::tidy>);
    command("draft", method<&Door::draft>);
    command("id", method<&Door::id>);
    command("log", method<&Door::log>, "events");
    command("game", method<&Door::follow>, "game", "save");
  }

  std::string call(const std::string& command, const std::string& text);
  Error part(Door*& door);
  Error part(ImGuiPlatform*& platform);

  FrameReply frame(double width, double height, double seconds);
  static Drawing drawing(Door& /*door*/) { return describeDrawing(*ImGui::GetDrawData()); }
  void setTheme(const ui::Palette& colors, double scale);
  void finishTyping() { inspector_.desk.finishTyping(); }
  void tell(std::string message, bool isError) { inspector_.desk.tell(std::move(message), isError); }
  /// These two give why the definition does not load, or nothing.
  std::string start(Document definition) { return afterLoading(bench().start(definition.text)); }
  std::string open(Document definition) { return afterLoading(bench().open(definition.text)); }
  std::string tidy() { return ui::tidyJson(bench().document().json()); }
  /// The definition, if it has been edited.
  std::optional<std::string> draft();
  std::string id() { return bench().game().id; }
  void log(const Json& events);
  void follow(RunningGame game, Document save);

 private:
  ui::Workbench& bench() { return inspector_.desk.bench; }
  std::string afterLoading(std::string error);

  ImGuiPlatform platform_;
  ui::Inspector inspector_;
};

}  // namespace logros::inspector
