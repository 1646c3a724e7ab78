// Fields that list ids: as a list, which for a requirement may hold {node, rank}, or as a comma-separated text.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/json.h"
#include "core/base/kind.h"

namespace logros::ui {

/// The keys of those that name other entries.
inline constexpr std::pair<Kind, std::string_view> kIdLists[] = {{Kind::Node, "requires"},
                                                                 {Kind::Node, "requiresAny"},
                                                                 {Kind::Node, "excludes"},
                                                                 {Kind::Node, "hideLinks"},
                                                                 {Kind::Node, "of"},
                                                                 {Kind::Card, "cards"},
                                                                 {Kind::Achievement, "achievements"},
                                                                 {Kind::Scope, "includes"}};

/// For one item of a list.
std::string_view idIn(const Json& item);
std::vector<std::string> idsIn(const Json& list);
/// As a text if it was one and can stay one. A requirement keeps its rank. With no ids, the field goes.
void writeIds(Json& owner, std::string_view key, const std::vector<std::string>& ids);
void dropId(Json& owner, std::string_view key, std::string_view id);
void listId(Json& owner, std::string_view key, std::string_view id);

}  // namespace logros::ui
