#include "ui/inspector/model/edits.h"

#include <algorithm>
#include <cmath>

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/views/places.h"
#include "ui/inspector/model/mentions.h"

namespace logros::ui {
namespace {

std::span<Json> membersOf(Json& owner, std::string_view key) {
  Json* list = owner.find(key);
  return list ? std::span(list->items()) : std::span<Json>();
}

std::vector<Json*> entriesOf(Json& root, EntryKind kind) {
  std::vector<Json*> entries;
  if (valueAt(root, listOf(kind)).isNull()) return entries;
  for (Json& entry : reach(root, listOf(kind)).items()) {
    for (Json& one : kind == EntryKind::Node ? membersOf(entry, "nodes") : std::span(&entry, 1))
      entries.push_back(&one);
  }
  return entries;
}

/// Null for a node that only a mod defines.
Json* nodeNamed(Json& root, std::string_view id) {
  const JsonPath path = pathOf(root, {EntryKind::Node, std::string(id)});
  return path.empty() ? nullptr : &reach(root, path);
}

std::span<Json> nodesOf(Json& root, std::string_view tree) {
  const JsonPath path = pathOf(root, {EntryKind::Tree, std::string(tree)});
  return path.empty() ? std::span<Json>() : membersOf(reach(root, path), "nodes");
}

/// For one of a list's ids, which in a requirement may be {node, rank}.
std::string_view idIn(const Json& item) { return trim((item.isObject() ? item["node"] : item).string()); }

/// As a text if it was one and can stay one. A requirement keeps its rank.
void writeIds(Json& owner, std::string_view key, const std::vector<std::string>& ids) {
  const Json& before = owner[key];
  if (ids == idsIn(before)) return;
  if (ids.empty()) return owner.erase(key);
  bool asText = before.isString();
  std::string text;
  Json list;
  for (const std::string& id : ids) {
    asText = asText && id.find(',') == std::string::npos;
    text += concat({text.empty() ? "" : ", ", id});
    const Json* item = std::ranges::find(before, id, idIn);
    list.push(item == before.end() ? Json(id) : *item);
  }
  owner.set(key, asText ? Json(text) : std::move(list));
}

void dropId(Json& owner, std::string_view key, std::string_view id) {
  std::vector<std::string> ids = idsIn(owner[key]);
  std::erase(ids, id);
  writeIds(owner, key, ids);
}

void listId(Json& owner, std::string_view key, std::string_view id) {
  std::vector<std::string> ids = idsIn(owner[key]);
  if (std::find(ids.begin(), ids.end(), id) == ids.end()) ids.emplace_back(id);
  writeIds(owner, key, ids);
}

void renameInList(Json& owner, std::string_view key, const Mentions& renaming) {
  for (Json& item : membersOf(owner, key)) {
    if (item.isObject() && idIn(item) == renaming.from) item.set("node", renaming.to);
  }
  std::vector<std::string> ids = idsIn(owner[key]);
  std::replace(ids.begin(), ids.end(), renaming.from, renaming.to);
  writeIds(owner, key, ids);
}

void renameMentions(Json& root, const Mentions& renaming) {
  for (const char* list : {"scopes", "achievements"}) {
    for (Json& entry : membersOf(root, list)) renaming.renameIn(entry);
  }
  for (const EntryKind kind : {EntryKind::Stat, EntryKind::Card, EntryKind::Page, EntryKind::Tree, EntryKind::Node}) {
    for (Json* entry : entriesOf(root, kind)) {
      renaming.renameIn(*entry);
      if (kind == EntryKind::Page && renaming.kind == Kind::Card) renameInList(*entry, "cards", renaming);
      if (renaming.kind != Kind::Node) continue;
      for (Json& choice : membersOf(*entry, "choices")) renameInList(choice, "of", renaming);
      for (const Word<LinkKind>& list : kLinkKinds) renameInList(*entry, list.text, renaming);
    }
  }
}

void place(Json& node, Cell cell) { node.set("column", cell.column).set("row", cell.row); }

}  // namespace

std::vector<std::string> idsIn(const Json& list) {
  std::vector<std::string> ids = split(list.string(), ',');
  for (const Json& id : list) ids.emplace_back(idIn(id));
  return ids;
}

std::string freshId(const Json& root, EntryKind kind, std::string_view title) {
  std::string stem;
  for (const char c : lowerCase(trim(title))) {
    const bool isLetter = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0;
    if (isLetter || (!stem.empty() && stem.back() != '_')) stem += isLetter ? c : '_';
  }
  if (stem.ends_with('_')) stem.pop_back();
  if (stem.empty()) stem = wordOf(kind);

  Names taken;
  for (const std::string& id : idsIn(root["retired"])) taken.intern(id);
  for (const Json& listed : valueAt(root, listOf(kind))) {
    for (const Json& entry : kind == EntryKind::Node ? std::span(listed["nodes"].items()) : std::span(&listed, 1)) {
      taken.intern(trim(entry["id"].string()));
      for (const std::string& id : idsIn(entry["formerIds"])) taken.intern(id);
    }
  }
  std::string id = stem;
  for (int number = 2; taken.find(id) != kNone; ++number) id = concat({stem, "_", numberText(number)});
  return id;
}

void addEntry(Json& root, EntryKind kind, std::string_view id) {
  Json entry;
  entry.add("id", id);
  if (kind == EntryKind::Card) entry.add("tiers", Json().add("bronze", 25).add("silver", 50).add("gold", 75));
  if (kind == EntryKind::Page && root["trees"].empty()) entry.add("cards", true);
  if (kind == EntryKind::Page && !root["trees"].empty()) entry.add("tree", root["trees"].at(0)["id"].string());
  reach(root, listOf(kind)).push(std::move(entry));
}

void addNode(Json& root, std::string_view tree, std::string_view id, std::string_view title, Cell cell) {
  const EntryName owner{EntryKind::Tree, std::string(tree)};
  if (pathOf(root, owner).empty()) addEntry(root, EntryKind::Tree, tree);
  Json node;
  node.add("id", id);
  if (!trim(title).empty() && title != id) node.add("title", trim(title));
  place(node, cell);
  reach(root, pathOf(root, owner) / "nodes").push(std::move(node));
}

void renameEntry(Json& root, const EntryName& entry, std::string_view id) {
  const JsonPath path = pathOf(root, entry);
  const std::string to(trim(id));
  if (entry.kind == EntryKind::Game) root.set("id", to);
  if (path.empty() || to == entry.id) return;
  // Nothing mentions a page.
  if (const std::optional<Kind> kind = fromWord<Kind>(wordOf(entry.kind))) renameMentions(root, {*kind, entry.id, to});
  Json& json = reach(root, path).set("id", to);
  if (entry.kind == EntryKind::Page || entry.kind == EntryKind::Tree) return;
  listId(json, "formerIds", entry.id);
  dropId(json, "formerIds", to);
}

void removeEntry(Json& root, const EntryName& entry) {
  const JsonPath path = pathOf(root, entry);
  if (path.empty()) return;
  Names gone;
  if (entry.kind == EntryKind::Node) gone.intern(entry.id);
  if (entry.kind == EntryKind::Tree) {
    for (const Json& node : nodesOf(root, entry.id)) gone.intern(trim(node["id"].string()));
  }
  put(root, path, {});
  const auto dropGone = [&](Json& owner, std::string_view key) {
    std::vector<std::string> ids = idsIn(owner[key]);
    std::erase_if(ids, [&](const std::string& id) { return gone.find(id) != kNone; });
    writeIds(owner, key, ids);
  };
  for (Json* node : entriesOf(root, EntryKind::Node)) {
    for (const Word<LinkKind>& list : kLinkKinds) dropGone(*node, list.text);
  }
  for (Json* tree : entriesOf(root, EntryKind::Tree)) {
    Json* choices = tree->find("choices");
    if (!choices) continue;
    for (Json& choice : choices->items()) dropGone(choice, "of");
    std::erase_if(choices->items(), [](const Json& choice) { return !choice.has("of"); });
  }
}

void setField(Json& root, const JsonPath& path, const Json& value) {
  constexpr std::string_view kSubjects[] = {"stat", "tree", "cards", "achievements"};
  const std::string& key = path.back().string();
  put(root, path, value);
  if (path[0].string() != "journal" || value.isNull() || std::ranges::count(kSubjects, key) == 0) return;
  for (const std::string_view other : kSubjects) {
    if (other != key) reach(root, {path.begin(), path.end() - 1}).erase(other);
  }
}

void addLink(Json& root, const Link& link) {
  Json* owner = nodeNamed(root, link.to);
  if (!owner || link.from == link.to) return;
  for (const LinkKind other : {LinkKind::Requires, LinkKind::AnyOf, LinkKind::Excludes}) {
    if (other != link.kind) removeLink(root, {other, link.from, link.to});
  }
  if (Json* source = nodeNamed(root, link.from); source && link.kind == LinkKind::Excludes) {
    dropId(*source, "excludes", link.to);
  }
  listId(*owner, wordOf(link.kind), link.from);
}

void removeLink(Json& root, const Link& link) {
  if (Json* owner = nodeNamed(root, link.to)) dropId(*owner, wordOf(link.kind), link.from);
  if (link.kind != LinkKind::Excludes) return;
  if (Json* source = nodeNamed(root, link.from)) dropId(*source, "excludes", link.to);
}

Cell snapped(Cell cell) { return {std::round(cell.column * 2) / 2, std::round(cell.row * 2) / 2}; }

void moveNode(Json& root, std::string_view node, Cell cell) {
  if (Json* json = nodeNamed(root, node)) place(*json, snapped(cell));
}

void pinNodes(Json& root, const Game& game, std::string_view tree) {
  const Index slot = game.trees.find(tree);
  if (slot == kNone) return;
  const std::vector<Cell>& cells = placesOf(game, slot, game.trees[slot].definition.direction);
  const std::vector<Index> positions = positionsIn(game, slot);
  for (Json& node : nodesOf(root, tree)) {
    const Index index = game.nodes.find(trim(node["id"].string()));
    if (index != kNone && positions[index] != kNone) place(node, cells[positions[index]]);
  }
}

void unpinNodes(Json& root, std::string_view tree) {
  for (Json& node : nodesOf(root, tree)) {
    node.erase("column");
    node.erase("row");
  }
}

}  // namespace logros::ui
