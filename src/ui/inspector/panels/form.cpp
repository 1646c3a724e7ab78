#include "ui/inspector/panels/form.h"

#include "core/base/text.h"
#include "ui/inspector/panels/controls.h"
#include "ui/views/text.h"

namespace logros::ui {
namespace {

using Type = Field::Type;

void set(Desk& desk, const JsonPath& path, const Json& value) {
  desk.edit([path, value](Json& root) { put(root, path, value); });
}

void idBox(Desk& desk, const EntryName& entry, const Json& value) {
  desk.input("##id", value.string(), "", [&desk, entry](const std::string& text) {
    std::string error = desk.bench.edit([&](Json& root) {
      const JsonPath path = pathOf(root, entry);
      renameEntry(root, entry, text);
      if (entry == desk.unnamed && !path.empty()) put(root, path / "formerIds", {});
    });
    if (!error.empty()) return error;
    if (desk.selection == entry) desk.selection.id = trim(text);
    if (entry.kind == EntryKind::Tree && desk.tree == entry.id) desk.tree = trim(text);
    return error;
  });
}

void languageButton(Desk& desk, const JsonPath& path) {
  if (ImGui::Button("+", {ImGui::GetFrameHeight(), 0})) ImGui::OpenPopup("language");
  ImGui::SetItemTooltip("Add a language");
  if (!ImGui::BeginPopup("language")) return;
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(px(170));
  std::string typed;
  if (inputString("##code", typed, "es, pt-BR, ja…", ImGuiInputTextFlags_EnterReturnsTrue) && !trim(typed).empty()) {
    desk.edit([path, code = std::string(trim(typed)), own = desk.bench.game().locale](Json& root) {
      Json texts = valueAt(root, path);
      if (texts.isString()) texts = Json().add(own, texts);
      if (texts[code].isNull()) texts.set(code, "");
      put(root, path, texts);
    });
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

void textBoxes(Desk& desk, const JsonPath& path, const Field& field) {
  const Json& value = valueAt(desk.root(), path);
  // A description for each rank, or plural forms in several languages.
  if (value.isArray() || value.depth() > 1) return valueBox(desk, path, Type::Json, "");
  const float button = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
  const float left = ImGui::GetCursorPosX();
  ImGui::BeginGroup();
  if (value.empty()) {
    ImGui::SetNextItemWidth(-button);
    valueBox(desk, path, field.type, field.hint);
  }
  for (const Json& version : value) {
    ImGui::PushID(version.key().c_str());
    const ImVec2 at = ImGui::GetCursorScreenPos();
    drawText({at.x, at.y + ImGui::GetStyle().FramePadding.y}, px(38), version.key(), desk.palette.muted);
    ImGui::SetCursorPosX(left + px(version.key().size() > 2 ? 42 : 22));
    ImGui::SetNextItemWidth(-button);
    valueBox(desk, path / version.key(), field.type, "");
    ImGui::PopID();
  }
  ImGui::EndGroup();
  ImGui::SameLine();
  languageButton(desk, path);
}

void choiceBox(Desk& desk, const JsonPath& path, const Field& field) {
  const std::vector<std::string>& choices = field.choices;
  const Json& value = valueAt(desk.root(), path);
  const std::string current = value.isNull() ? choices[0] : textOf(field.type, value);
  if (!beginChooser("##choice", current)) return;
  for (const std::string& choice : choices) {
    if (!pickable(choice, choice, choice == current)) continue;
    set(desk, path, choice == choices[0] ? Json() : valueOf(field.type, choice).value);
  }
  ImGui::EndCombo();
}

void flagBox(Desk& desk, const JsonPath& path, bool usual) {
  const Json& value = valueAt(desk.root(), path);
  bool on = value.isBool() ? value.isTrue() : usual;
  if (ImGui::Checkbox("##flag", &on)) set(desk, path, on == usual ? Json() : Json(on));
}

}  // namespace

void valueBox(Desk& desk, const JsonPath& path, Type type, const char* hint) {
  const auto commit = [&desk, path, type](const std::string& text) {
    if (text == textOf(type, valueAt(desk.root(), path))) return std::string();
    const Result<Json> typed = valueOf(type, text);
    if (typed.error) return std::string(typed.error);
    return desk.bench.edit([&](Json& root) { setField(root, path, typed.value); });
  };
  ImGui::BeginGroup();
  desk.input("##value", textOf(type, valueAt(desk.root(), path)), hint, commit, type == Type::Paragraph ? 2 : 1);
  ImGui::EndGroup();
}

void drawFields(Desk& desk, const EntryName& entry, const JsonPath& path) {
  for (const Field& field : fieldsOf(entry.kind)) {
    const JsonPath place = path / field.key;
    ImGui::PushID(field.key);
    label(desk, field.key);
    if (desk.focusField == field.key) {
      ImGui::SetKeyboardFocusHere();
      desk.focusField.clear();
    }
    switch (field.type) {
      case Type::Id:
        ImGui::BeginGroup();
        idBox(desk, entry, valueAt(desk.root(), place));
        ImGui::EndGroup();
        break;
      case Type::Text:
      case Type::Paragraph: textBoxes(desk, place, field); break;
      case Type::Choice: choiceBox(desk, place, field); break;
      case Type::Flag:
      case Type::FlagOn: flagBox(desk, place, field.type == Type::FlagOn); break;
      default: valueBox(desk, place, field.type, field.hint);
    }
    ImGui::PopID();
  }
}

void drawTiers(Desk& desk, const JsonPath& path) {
  const JsonPath tiers = path / "tiers";
  const float button = ImGui::GetFrameHeight();
  for (const Json& tier : valueAt(desk.root(), tiers)) {
    const JsonPath place = tiers / tier.key();
    ImGui::PushID(tier.key().c_str());
    label(desk, tier.key());
    ImGui::SetNextItemWidth(-button - ImGui::GetStyle().ItemSpacing.x);
    valueBox(desk, tier.isObject() ? place / "at" : place, Type::Number, "");
    ImGui::SameLine();
    if (ImGui::Button("×", {button, 0})) set(desk, place, {});
    ImGui::SetItemTooltip("Remove the tier");
    ImGui::PopID();
  }
  label(desk, "new tier");
  ImGui::BeginGroup();
  desk.input("##new", "", "diamond 120", [&desk, tiers](const std::string& text) {
    const std::string_view typed = trim(text);
    if (typed.empty()) return std::string();
    const std::size_t gap = typed.rfind(' ');
    const Json threshold = gap == std::string_view::npos ? Json() : valueOf(Type::Number, typed.substr(gap)).value;
    if (threshold.isNull()) return std::string(R"(type a name and a threshold, such as "diamond 120".)");
    return desk.bench.edit([&](Json& root) { put(root, tiers / trim(typed.substr(0, gap)), threshold); });
  });
  ImGui::EndGroup();
  ImGui::PushID("all");
  label(desk, "as JSON");
  valueBox(desk, tiers, Type::Json, "");
  ImGui::PopID();
}

}  // namespace logros::ui
