#include "ui/inspector/panels/entry_panels.h"

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/engine/commands.h"
#include "ui/inspector/panels/controls.h"
#include "ui/inspector/panels/sheet.h"
#include "ui/views/cards.h"
#include "ui/views/journal.h"
#include "ui/views/text.h"

namespace logros::ui {
namespace {

constexpr ImGuiSelectableFlags kWholeRow = ImGuiSelectableFlags_SpanAllColumns | ImGuiSelectableFlags_AllowOverlap;

bool isSelected(const Desk& desk, EntryKind kind, const std::string& id) {
  return desk.selection.kind == kind && desk.selection.id == id;
}

void cell(std::string_view content, ImGuiCol color = ImGuiCol_Text) {
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  text(content, color);
}

void drawCards(Desk& desk) {
  if (ImGui::Button("Add card")) createEntry(desk, EntryKind::Card);
  revealSecretsBox(desk);
  ImGui::Spacing();
  const Game& game = desk.bench.game();
  if (game.cardOrder.empty())
    wrappedText("A card keeps a best score, and gives a trophy for each tier.", desk.palette.muted);
  const std::string clicked = cardsWidget(game, desk.selection.kind == EntryKind::Card ? desk.selection.id : "");
  if (!clicked.empty()) desk.select({EntryKind::Card, clicked});
}

void drawShares(Desk& desk) {
  const Game& game = desk.bench.game();
  const ModAnswers mods = readAnswers(desk.bench.running.answers, game.locale);
  const ByWord<Weighting, JournalView> summaries{
      {{journalView(game, mods, Weighting::Items), journalView(game, mods, Weighting::Pages)}}};
  const std::vector<PageView>& pages = summaries[game.weighting].pages;
  const auto inUse = [&](const JournalView& summary) {
    return &summary == &summaries[game.weighting] ? ImGuiCol_Text : ImGuiCol_TextDisabled;
  };
  if (!beginTable("shares", {"Share of the percentage", "Weight", "By items", "By pages"}, px(80))) return;
  for (std::size_t at = 0; at < pages.size(); ++at) {
    const PageView& page = pages[at];
    const std::string& id = page.id;
    ImGui::TableNextColumn();
    if (pickable(id, id == kPlacesPage ? "Places" : page.title, isSelected(desk, EntryKind::Page, id), kWholeRow)) {
      desk.select({EntryKind::Page, id});
    }
    cell(numberText(page.weight));
    for (const JournalView& summary : summaries) {
      cell(numberText(roundTo(summary.pages[at].share * 100, 1).value_or(0)) + " %", inUse(summary));
    }
  }
  cell("The player is at", ImGuiCol_TextDisabled);
  cell("");
  for (const JournalView& summary : summaries) cell(numberText(summary.percent) + " %", inUse(summary));
  ImGui::EndTable();
}

void drawJournal(Desk& desk) {
  if (ImGui::Button("Add page")) createEntry(desk, EntryKind::Page);
  flow(px(160));
  int weighting = static_cast<int>(desk.bench.game().weighting);
  if (segments(desk, {"By items", "By pages"}, weighting, px(80))) {
    desk.edit([weighting](Json& root) { put(root, {"journal", "weighting"}, kWeightings[weighting].text); });
  }
  revealSecretsBox(desk);
  ImGui::Spacing();
  const float room = ImGui::GetContentRegionAvail().x;
  const bool sideBySide = room > px(760);
  const ImVec2 size(sideBySide ? room / 2 - px(16) : 0, 0);
  constexpr ImGuiChildFlags kFlags = ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_NavFlattened;
  ImGui::BeginChild("shares", size, kFlags);
  drawShares(desk);
  ImGui::EndChild();
  if (sideBySide) ImGui::SameLine(0, px(28));
  ImGui::BeginChild("journal", size, kFlags);
  journalWidget(desk.bench.game(), desk.bench.running.answers);
  ImGui::EndChild();
}

void drawStats(Desk& desk) {
  if (ImGui::Button("Add stat")) createEntry(desk, EntryKind::Stat);
  ImGui::Spacing();
  const Game& game = desk.bench.game();
  if (!beginTable("stats", {"Stat", "Kind", "Value"}, px(140))) return;
  for (Index index = 0; index < game.stats.size(); ++index) {
    const Stat& stat = game.stats[index];
    const std::string& id = stat.definition.id;
    if (!stat.defined) continue;
    ImGui::TableNextColumn();
    if (pickable(id, titleOf(game, stat.definition), isSelected(desk, EntryKind::Stat, id), kWholeRow)) {
      desk.select({EntryKind::Stat, id});
    }
    cell(stat.definition.isSet() ? "set" : stat.declared ? "counter" : "undeclared", ImGuiCol_TextDisabled);
    if (stat.definition.isSet()) {
      cell(numberText(stat.value) + (stat.value == 1 ? " item" : " items"));
      continue;
    }
    ImGui::TableNextColumn();
    ImGui::PushID(id.c_str());
    ImGui::SetNextItemWidth(-FLT_MIN);
    amountBox(desk, commandFor<stats::set>, id, numberText(stat.value), "");
    ImGui::PopID();
  }
  ImGui::EndTable();
}

void drawTreeList(Desk& desk) {
  const Game& game = desk.bench.game();
  pushTextSize(1.5F, desk.bold);
  text(localize(game.title, game.locale, game.id));
  ImGui::PopFont();
  if (ImGui::Button("Add tree")) createEntry(desk, EntryKind::Tree);
  ImGui::Spacing();
  if (!beginTable("trees", {"Tree", "Nodes", "Completion"}, px(100))) return;
  for (Index index = 0; index < game.trees.size(); ++index) {
    const Tree& tree = game.trees[index];
    if (!tree.defined) continue;
    ImGui::TableNextColumn();
    if (pickable(tree.definition.id, titleOf(game, tree.definition), false, kWholeRow)) {
      desk.select({EntryKind::Tree, tree.definition.id});
    }
    cell(numberText(static_cast<double>(tree.nodes.size())));
    cell(concat({numberText(tree.done), " / ", numberText(tree.total)}));
  }
  ImGui::EndTable();
}

}  // namespace

void createEntry(Desk& desk, EntryKind kind) {
  const EntryName entry{kind, freshId(desk.root(), kind, "")};
  desk.edit([entry](Json& root) { addEntry(root, entry.kind, entry.id); },
            [&desk, entry] {
              desk.select(entry);
              desk.unnamed = entry;
              desk.focusField = "id";
            });
}

void revealSecretsBox(Desk& desk) {
  flow(px(130));
  bool revealing = desk.bench.isRevealing();
  if (!ImGui::Checkbox("Reveal secrets", &revealing)) return;
  desk.later([&desk, revealing] {
    desk.bench.setRevealing(revealing);
    return std::string();
  });
}

void drawEntryPanel(Desk& desk) {
  switch (desk.tab) {
    case Tab::Cards: return drawCards(desk);
    case Tab::Journal: return drawJournal(desk);
    case Tab::Stats: return drawStats(desk);
    default: return drawTreeList(desk);
  }
}

}  // namespace logros::ui
