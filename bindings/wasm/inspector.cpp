#include "inspector.h"

#include <emscripten/bind.h>

#include <utility>

#include "browser-font.h"
#include "core/base/json_text.h"

namespace logros::inspector {

Door::Door(const emscripten::val& drawGlyph, bool isMac) : platform_(isMac) {
  addBrowserFont(drawGlyph, false);
  inspector_.desk.bold = addBrowserFont(drawGlyph, true);
}

std::string Door::call(const std::string& command, const std::string& text) {
  platform_.enter();
  return writeJson(answer(*this, command, text));
}

Error Door::part(Door*& door) {
  door = this;
  return {};
}

Error Door::part(ImGuiPlatform*& platform) {
  platform = &platform_;
  return {};
}

FrameReply Door::frame(double width, double height, double seconds) {
  platform_.beginFrame({static_cast<float>(width), static_cast<float>(height)}, seconds);
  const ui::Inspector::Request request = inspector_.draw();
  return {platform_.endFrame(),   request,
          inspector_.isMoving(),  bench().edits(),
          inspector_.desk.notice, std::exchange(bench().forGame, {})};
}

void Door::setTheme(const ui::Palette& colors, double scale) {
  inspector_.desk.palette = colors;
  ui::applyTheme(colors, static_cast<float>(scale));
}

std::optional<std::string> Door::draft() {
  return bench().isEdited() ? std::optional(bench().document().text()) : std::nullopt;
}

void Door::log(const Json& events) {
  for (const Json& event : events) bench().log.add(event, true);
}

void Door::follow(RunningGame game, Document save) {
  bench().running.attached = true;
  bench().running.answers = std::move(game.answers);
  bench().running.saveStatus = std::move(game.status);
  bench().setLocale(std::move(game.locale));
  if (game.fragments) bench().setFragments(std::move(*game.fragments));
  bench().follow(save.text);
}

std::string Door::afterLoading(std::string error) {
  if (error.empty()) inspector_.lookAfresh();
  return error;
}

}  // namespace logros::inspector

EMSCRIPTEN_BINDINGS(inspector) {
  using logros::inspector::Door;
  emscripten::class_<Door>("Inspector").constructor<const emscripten::val&, bool>().function("call", &Door::call);
}
