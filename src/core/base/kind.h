#pragma once

#include <cstdint>

#include "core/base/words.h"

namespace logros {

/// What an id can name.
enum class Kind : std::uint8_t { Stat, Card, Tree, Node, Scope, Achievement };
inline constexpr Word<Kind> kKinds[] = {{Kind::Stat, "stat"},   {Kind::Card, "card"},
                                        {Kind::Tree, "tree"},   {Kind::Node, "node"},
                                        {Kind::Scope, "scope"}, {Kind::Achievement, "achievement"}};
constexpr Words<Kind> wordsOf(Kind) { return kKinds; }

}  // namespace logros
