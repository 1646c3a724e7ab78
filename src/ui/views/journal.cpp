#include "ui/views/journal.h"

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/journal/summary.h"
#include "ui/views/text.h"

namespace logros::ui {
namespace {

void listLines(const char* heading, const Json& lines, double more, ImGuiCol color) {
  std::string list;
  for (const Json& line : lines) {
    const std::string& tier = line[line["title"].string().empty() ? "id" : "title"].string();
    if (!list.empty()) list += ", ";
    list += line.isString() ? line.string() : concat({line["card"].string(), " (", tier, ")"});
  }
  if (more > 0) list += concat({list.empty() ? "" : " and ", numberText(more), list.empty() ? "" : " more"});
  if (!list.empty()) wrappedText(heading + list, ImGui::GetColorU32(color));
}

void drawPage(const Json& page) {
  const double done = page["done"].number();
  const double total = page["total"].number();
  const std::string count = concat({numberText(done), " / ", numberText(total)});
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float room = ImGui::GetContentRegionAvail().x;
  const float indent = ImGui::GetTreeNodeToLabelSpacing();
  const bool open = ImGui::TreeNodeEx(
      page["id"].string().c_str(), ImGuiTreeNodeFlags_SpanAvailWidth | ImGuiTreeNodeFlags_NoTreePushOnOpen, "%s", "");
  const std::string title = page["id"].string() == kPlacesPage ? "Places" : page["title"].string();
  drawText({at.x + indent, at.y}, room - indent - widthOf(count) - px(8), title, ImGui::GetColorU32(ImGuiCol_Text));
  drawText({at.x + room - widthOf(count), at.y}, room, count, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  ImGui::Indent(indent);
  meter(total > 0 ? done / total : 0,
        ImGui::GetColorU32(page["complete"].isTrue() ? ImGuiCol_PlotHistogram : ImGuiCol_CheckMark));
  if (open) {
    listLines("Done: ", page["lines"], page["moreLines"].number(), ImGuiCol_Text);
    listLines("Left: ", page["left"], page["moreLeft"].number(), ImGuiCol_TextDisabled);
  }
  ImGui::Unindent(indent);
  ImGui::Spacing();
}

}  // namespace

void journalWidget(const Game& game, const Json& mods) {
  const Json summary = previewSummary(game, mods, game.weighting);
  pushTextSize(2);
  text(numberText(summary["percent"].number()) + " %");
  ImGui::PopFont();
  meter(summary["fraction"].number(), ImGui::GetColorU32(ImGuiCol_CheckMark));
  ImGui::Dummy({0, px(6)});
  for (const Json& page : summary["pages"]) drawPage(page);
}

}  // namespace logros::ui
