// The inspector behind one door, for `web/inspector/module.ts`, which has the types. Only the dev module links this.
#include "ui/inspector/inspector.h"

#include <emscripten/bind.h>

#include <utility>

#include "browser-font.h"
#include "core/base/json_text.h"
#include "core/base/text.h"
#include "draw-data.h"
#include "imgui-platform.h"

namespace logros {
namespace {

/// The same for the same picture. Most moves of the pointer change nothing, and need no drawing.
std::uint32_t fingerprint() {
  std::uint32_t sum = 0;
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    const auto size = static_cast<std::size_t>(list->VtxBuffer.size_in_bytes());
    sum = sum * 31 + hashOf({reinterpret_cast<const char*>(list->VtxBuffer.Data), size});
  }
  return sum;
}

class InspectorHost {
 public:
  InspectorHost(const emscripten::val& drawGlyph, bool isMac) : platform_(isMac) {
    addBrowserFont(drawGlyph, false);
    desk().bold = addBrowserFont(drawGlyph, true);
  }

  /// `command` is [name, arguments…]. `text` is a document that travels beside it, unescaped.
  std::string call(const std::string& command, const std::string& text) {
    platform_.enter();
    return writeJson(run(parseJson(command, limits::kWrappedDepth).value, text));
  }

 private:
  ui::Desk& desk() { return inspector_.desk; }

  Json run(const Json& command, const std::string& text) {
    const std::string& name = command.at(0).string();
    const Json& first = command.at(1);
    ui::Workbench& bench = desk().bench;
    if (name == "frame") return frame(first);
    if (name == "drawing") return describeDrawing(*ImGui::GetDrawData()).add("fingerprint", fingerprint());
    if (name == "start" || name == "open") {
      const std::string error = name == "start" ? bench.start(text) : bench.open(text);
      if (error.empty()) inspector_.lookAfresh();
      return error;
    }
    if (name == "tidy") return ui::tidyJson(bench.document().json());
    if (name == "draft") return bench.isEdited() ? Json(bench.document().text()) : Json();
    if (name == "id") return bench.game().id;
    if (name == "theme") setTheme(first, static_cast<float>(command.at(2).number()));
    if (name == "finishTyping") desk().finishTyping();
    if (name == "tell") desk().tell(text, first.isTrue());
    if (name == "log") {
      for (const Json& event : first) bench.log.add(event, true);
    }
    if (name == "game") follow(first, text);
    return {};
  }

  void setTheme(const Json& colors, float scale) {
    ui::Palette& palette = desk().palette;
    std::size_t at = 0;
    for (ImU32* color : {&palette.background, &palette.surface, &palette.text, &palette.muted, &palette.border,
                         &palette.accent, &palette.onAccent, &palette.success, &palette.danger, &palette.warning}) {
      *color = static_cast<ImU32>(colors.at(at++).number());
    }
    ui::applyTheme(palette, scale);
  }

  /// `game` is null once the game is gone.
  void follow(const Json& game, const std::string& save) {
    ui::Workbench& bench = desk().bench;
    bench.running.attached = !game.isNull();
    bench.running.answers = game["answers"];
    bench.running.saveStatus = game["status"].string();
    if (game.isNull()) return bench.setLive(false);
    bench.setLocale(game["locale"].string());
    if (game["fragments"].isArray()) {
      std::vector<std::string> fragments;
      for (const Json& fragment : game["fragments"]) fragments.push_back(fragment.string());
      bench.setFragments(std::move(fragments));
    }
    bench.follow(save);
  }

  Json frame(const Json& request) {
    const ImVec2 size(static_cast<float>(request["width"].number()), static_cast<float>(request["height"].number()));
    platform_.beginFrame(size, request["seconds"].number(), request["inputs"]);
    const ui::Inspector::Request wanted = inspector_.draw();
    Json reply = platform_.endFrame();
    reply.add("request", wordAt("none open download", static_cast<int>(wanted))).add("moving", inspector_.isMoving());
    reply.add("edits", desk().bench.edits()).add("notice", desk().notice);
    reply.add("forGame", std::exchange(desk().bench.forGame, Json::array()));
    return reply;
  }

  ImGuiPlatform platform_;
  ui::Inspector inspector_;
};

}  // namespace
}  // namespace logros

EMSCRIPTEN_BINDINGS(inspector) {
  using logros::InspectorHost;
  emscripten::class_<InspectorHost>("Inspector")
      .constructor<const emscripten::val&, bool>()
      .function("call", &InspectorHost::call);
}
