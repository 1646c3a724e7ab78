#include "ui/inspector/panels/documents.h"

#include <algorithm>

#include "core/base/text.h"
#include "ui/inspector/desk/controls.h"
#include "ui/inspector/forms/spot.h"
#include "ui/views/text.h"

namespace logros::ui {
namespace {

std::optional<Errand> drawListed(const Desk& desk, const ListedDocument& document) {
  const IdScope scope(document.key);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float room = ImGui::GetContentRegionAvail().x - roomOfSquares(1);
  const float line = ImGui::GetTextLineHeight();
  const bool picked = ImGui::Selectable("##document", document.current, 0, {room, 2 * line + px(4)});
  drawText({at.x, at.y + px(2)}, room, document.name, desk.palette.text);
  drawText({at.x, at.y + px(2) + line}, room, document.detail, desk.palette.muted);
  if (document.current) return std::nullopt;
  if (picked) return Errand{Errand::Kind::Switch, document.key};
  if (!document.kept) return std::nullopt;
  ImGui::SameLine();
  const std::string question =
      concat({"Forget ", quote(document.name), " and its history? Only what you have downloaded will be left."});
  const bool forgets = confirm(desk, removeButton("Forget"), question, "Forget");
  return forgets ? std::optional(Errand{Errand::Kind::Forget, document.key}) : std::nullopt;
}

}  // namespace

std::optional<Errand> drawDocuments(const Desk& desk, std::span<const ListedDocument> documents, float width) {
  const auto current = std::ranges::find(documents, true, &ListedDocument::current);
  ImGui::SetNextItemWidth(width);
  if (!beginChooser("##documents", current == documents.end() ? "Documents" : current->name, px(340)))
    return std::nullopt;
  std::optional<Errand> errand;
  if (pickable("new", "+ New document", false)) errand = Errand{Errand::Kind::New};
  for (const ListedDocument& document : documents) {
    ImGui::Separator();
    if (std::optional<Errand> asked = drawListed(desk, document)) errand = std::move(asked);
  }
  ImGui::EndCombo();
  return errand;
}

}  // namespace logros::ui
