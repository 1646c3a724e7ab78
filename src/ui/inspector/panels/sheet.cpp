#include "ui/inspector/panels/sheet.h"

#include <cctype>
#include <cmath>

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/engine/commands.h"
#include "ui/inspector/panels/controls.h"
#include "ui/inspector/panels/form.h"
#include "ui/views/text.h"

namespace logros::ui {
namespace {

std::string obstacleText(const Game& game, const std::string& id) {
  const WhyNot why = nodes::whyNot(game, id).value_or(WhyNot());
  if (const auto* blocked = std::get_if<why::Blocked>(&why)) return concat({"Excluded by ", blocked->by, "."});
  if (const auto* locked = std::get_if<why::Locked>(&why)) {
    return concat({"Waits for ", textOf(Field::Type::Ids, locked->missing), "."});
  }
  if (const auto* price = std::get_if<why::Short>(&why)) {
    return concat({"Short of ", textOf(Field::Type::Cost, price->lacking.toJson()), "."});
  }
  if (std::holds_alternative<why::Unmet>(why)) return R"(Its "when" does not hold.)";
  return nodes::state(game, id) == State::Hidden ? "Players cannot see it yet." : "";
}

void nodeExperiments(Desk& desk, Index index) {
  Game& game = desk.bench.game();
  const Node& node = game.nodes[index];
  const std::string& id = node.definition->id;
  std::string state = wordOf(node.state);
  if (node.definition->ranks > 1)
    state += concat({" ", numberText(node.rank), "/", numberText(node.definition->ranks)});
  ImGui::AlignTextToFramePadding();
  text(state, node.rank > 0 ? ImGuiCol_PlotHistogram : node.open ? ImGuiCol_CheckMark : ImGuiCol_TextDisabled);
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + px(90));
  const float width = (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
  const auto button = [&](const char* name, bool enabled, const std::string& tip) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(name, {std::floor(width), 0});
    ImGui::EndDisabled();
    if (!tip.empty()) ImGui::SetItemTooltip("%s", tip.c_str());
    return pressed;
  };
  if (button("Grant", node.rank == 0 || (node.open && node.rank < node.definition->ranks),
             "For free, whatever it needs")) {
    desk.later([&desk, id] { return desk.bench.grant(id); });
  }
  ImGui::SameLine();
  if (button("Buy", !nodes::whyNot(game, id), obstacleText(game, id))) desk.play(commandFor<route::buy>(id, false));
  ImGui::SameLine();
  const RefundView refund = nodes::previewRefund(game, id);
  const std::string loss = refund.removed.size() > 1
                               ? "Takes back " + numberText(static_cast<double>(refund.removed.size())) + " nodes"
                               : "";
  if (button("Refund", !refund.refused, refund.refused ? concat({"Refused: ", wordOf(*refund.refused)}) : loss)) {
    desk.play(commandFor<route::refund>(id, false, false));
  }
}

void cardExperiments(Desk& desk, const Card& card) {
  const std::string& id = card.definition.id;
  const Game& game = desk.bench.game();
  const bool followsStat = card.stat != kNone;
  label(desk, followsStat ? card.definition.stat.id : "score");
  ImGui::SetNextItemWidth(-px(62));
  if (followsStat) {
    amountBox(desk, commandFor<stats::set>, card.definition.stat.id, numberText(game.stats[card.stat].value), "");
  } else {
    amountBox(desk, commandFor<cards::submit>, id, "", "type one to submit");
  }
  ImGui::SameLine();
  if (ImGui::Button("Clear", {-FLT_MIN, 0})) desk.later([&desk, id] { return desk.bench.clearScore(id); });
  ImGui::SetItemTooltip("Forget the best score and the tiers");
}

void statExperiments(Desk& desk, const Stat& stat) {
  const std::string& id = stat.definition.id;
  label(desk, stat.definition.isSet() ? "holds" : "value");
  if (!stat.definition.isSet()) return amountBox(desk, commandFor<stats::set>, id, numberText(stat.value), "");
  const Json held = desk.bench.game().progress.items(id);
  ImGui::BeginGroup();
  desk.input("##items", textOf(Field::Type::Ids, held), "cod, eel", [&desk, id, held](const std::string& text) {
    Result<Json> wanted = valueOf(Field::Type::Ids, text);
    const auto change = [&](auto command, const Json& items, const Json& except) {
      for (const Json& item : items) {
        if (wanted.error || except.contains(item.string())) continue;
        wanted.error = refusal(item.isString() ? desk.bench.play(command(id, item.string()))
                                               : concat({"expected an item's id, but found ", describe(item), "."}));
      }
    };
    change(commandFor<stats::collect>, wanted.value, held);
    change(commandFor<stats::remove>, held, wanted.value);
    return wanted.error;
  });
  ImGui::EndGroup();
}

/// Gives whether the game has the entry.
bool drawExperiments(Desk& desk, const EntryName& entry) {
  Game& game = desk.bench.game();
  Index slot = kNone;
  switch (entry.kind) {
    case EntryKind::Node:
      if (slot = game.nodes.find(entry.id); slot != kNone) nodeExperiments(desk, slot);
      break;
    case EntryKind::Card:
      if (slot = game.cards.find(entry.id); slot != kNone) cardExperiments(desk, game.cards[slot]);
      break;
    case EntryKind::Stat:
      if (slot = game.stats.find(entry.id); slot != kNone) statExperiments(desk, game.stats[slot]);
      break;
    default: break;
  }
  return slot != kNone;
}

/// The selection if it belongs to this tab and still exists; else the tab's own entry, if it has one.
std::optional<EntryName> subjectOf(Desk& desk) {
  const Game& game = desk.bench.game();
  const EntryName& chosen = desk.selection;
  const auto is = [&](EntryKind kind, const auto& registry) {
    return chosen.kind == kind && registry.find(chosen.id) != kNone;
  };
  switch (desk.tab) {
    case Tab::Tree:
      if (is(EntryKind::Node, game.nodes)) return chosen;
      return game.trees.find(desk.tree) == kNone ? std::nullopt : std::optional(EntryName{EntryKind::Tree, desk.tree});
    case Tab::Cards: return is(EntryKind::Card, game.cards) ? std::optional(chosen) : std::nullopt;
    case Tab::Journal: return is(EntryKind::Page, game.pages) ? std::optional(chosen) : std::nullopt;
    case Tab::Stats: return is(EntryKind::Stat, game.stats) ? std::optional(chosen) : std::nullopt;
    default: return EntryName();
  }
}

/// Gives whether Delete was pressed.
bool drawHeader(const Desk& desk, std::string_view title, bool deletable) {
  heading(desk, title);
  if (!deletable) return false;
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - px(62));
  ImGui::PushStyleColor(ImGuiCol_Text, desk.palette.danger);
  const bool pressed = ImGui::Button("Delete", {px(62), 0});
  ImGui::PopStyleColor();
  return pressed;
}

void drawLinkSheet(Desk& desk, const Link& link) {
  if (drawHeader(desk, "Link", true)) deleteSelection(desk);
  const std::string verb = link.kind == LinkKind::AnyOf ? "requires one of several, among them" : wordOf(link.kind);
  wrappedText(concat({quote(link.to), " ", verb, " ", quote(link.from), "."}), desk.palette.text);
  int kind = static_cast<int>(link.kind);
  if (!segments(desk, {"Requires", "Any of", "Excludes"}, kind, std::floor(ImGui::GetContentRegionAvail().x / 3)))
    return;
  const Link changed{static_cast<LinkKind>(kind), link.from, link.to};
  desk.edit([changed](Json& root) { addLink(root, changed); }, [&desk, changed] { desk.selectedLink = changed; });
}

}  // namespace

void amountBox(Desk& desk, AmountCommand command, const std::string& id, const std::string& shown, const char* hint) {
  ImGui::BeginGroup();
  desk.input("##amount", shown, hint, [&desk, command, id](const std::string& text) -> std::string {
    const Result<Json> typed = valueOf(Field::Type::Number, text);
    if (typed.value.isNull()) return typed.error;
    return desk.bench.play(command(id, typed.value.number()));
  });
  ImGui::EndGroup();
}

void deleteSelection(Desk& desk) {
  if (desk.tab == Tab::Tree && desk.selectedLink) {
    desk.edit([link = *desk.selectedLink](Json& root) { removeLink(root, link); },
              [&desk] { desk.selectedLink.reset(); });
  } else if (const std::optional<EntryName> entry = subjectOf(desk)) {
    desk.edit([entry](Json& root) { removeEntry(root, *entry); },
              [&desk, entry] { desk.tell(concat({"Deleted ", quote(entry->id), ". Undo brings it back."})); });
  }
}

void drawSheet(Desk& desk) {
  if (desk.tab == Tab::Tree && desk.selectedLink) return drawLinkSheet(desk, *desk.selectedLink);
  const std::optional<EntryName> entry = subjectOf(desk);
  if (!entry) return wrappedText("Select something, or add it, to edit its fields here.", desk.palette.muted);

  const JsonPath path = pathOf(desk.root(), *entry);
  const bool isAuthored = !path.empty() || entry->kind == EntryKind::Game;
  ImGui::PushID(static_cast<int>(entry->kind));
  ImGui::PushID(entry->id.data(), entry->id.data() + entry->id.size());
  std::string title = wordOf(entry->kind);
  title[0] = static_cast<char>(std::toupper(title[0]));
  if (drawHeader(desk, title, !path.empty())) deleteSelection(desk);
  if (drawExperiments(desk, *entry)) ImGui::Separator();
  if (isAuthored && entry->kind == EntryKind::Card) {
    drawTiers(desk, path);
    ImGui::Separator();
  }
  if (isAuthored) {
    drawFields(desk, *entry, path);
  } else {
    wrappedText(concat({quote(entry->id), " is not in this definition: a mod brings it, or only a price names it."}),
                desk.palette.muted);
    if (entry->kind == EntryKind::Stat && ImGui::Button("Declare it")) {
      desk.edit([id = entry->id](Json& root) { addEntry(root, EntryKind::Stat, id); });
    }
  }
  ImGui::PopID();
  ImGui::PopID();
}

}  // namespace logros::ui
