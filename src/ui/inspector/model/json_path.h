// Places in a definition's JSON.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/json.h"
#include "core/base/kind.h"
#include "core/base/names.h"
#include "core/base/words.h"

namespace logros::ui {

/// Keys and list positions, from the root.
using JsonPath = std::vector<Json>;

JsonPath operator/(JsonPath path, Json step);
/// Null if there is nothing there.
const Json& valueAt(const Json& root, const JsonPath& path);
/// Makes the members on the way that are missing. List positions must exist.
Json& reach(Json& root, const JsonPath& path);
/// A null removes the member or the element. A member keeps its place among the others.
void put(Json& root, const JsonPath& path, Json value);

enum class EntryKind : std::uint8_t { Game, Stat, Card, Achievement, Page, Scope, Tree, Node };
inline constexpr Word<EntryKind> kEntryKinds[] = {{EntryKind::Game, "game"}, {EntryKind::Stat, "stat"},
                                                  {EntryKind::Card, "card"}, {EntryKind::Achievement, "achievement"},
                                                  {EntryKind::Page, "page"}, {EntryKind::Scope, "scope"},
                                                  {EntryKind::Tree, "tree"}, {EntryKind::Node, "node"}};
constexpr Words<EntryKind> wordsOf(EntryKind) { return kEntryKinds; }

/// Nothing for the game and for a page, which no id names.
constexpr std::optional<Kind> kindOf(EntryKind kind) { return fromWord<Kind>(wordOf(kind)); }

/// An entry, by what stays true of it while others come and go.
struct EntryName {
  EntryKind kind = EntryKind::Game;
  std::string id;

  bool operator==(const EntryName& other) const = default;
};

/// Where the entries of a kind other than Game and Node are listed.
JsonPath listOf(EntryKind kind);
/// Empty for the game itself, and for an entry that the definition lacks.
JsonPath pathOf(const Json& root, const EntryName& entry);
Names namesOf(std::span<const std::string> ids);
/// Those of the nodes that the definition has, in its order.
std::vector<JsonPath> pathsOf(const Json& root, std::span<const std::string> nodes);
/// The innermost entry round the path of a Problem, such as "trees[0].nodes[3].cost".
EntryName entryAt(const Json& root, std::string_view problemPath);

}  // namespace logros::ui
