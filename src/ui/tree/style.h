// How the tree canvas looks. Lengths are in pixels at zoom 1. The web fills this from CSS; the defaults suit a dark
// window.
#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>

#include "core/game/game.h"

namespace logros::ui {

/// A node's state as it is drawn. CutOff is locked for good, by a choice made further up.
enum class Look : std::uint8_t { CutOff, Blocked, Locked, Available, Unlocked };
constexpr int kLooks = 5;

inline Look lookOf(const Node& node) {
  if (node.state == State::Unlocked) return Look::Unlocked;
  if (node.state == State::Available) return Look::Available;
  if (node.state == State::Blocked) return Look::Blocked;
  return node.reachable ? Look::Locked : Look::CutOff;
}

/// Why a node stands out: it matches a search, is on the way to a locked node, or would be lost in a refund.
enum class Emphasis : std::uint8_t { Match, Path, Loss };
constexpr int kEmphases = 3;

/// Half as opaque.
inline ImU32 halved(ImU32 color) {
  return (color & ~IM_COL32_A_MASK) | ((color & IM_COL32_A_MASK) >> 1 & IM_COL32_A_MASK);
}

struct Ink {
  ImU32 line = 0;
  ImU32 fill = 0;
  float width = 0;
  /// The length of a dash. 0 is solid.
  float dash = 0;
};

struct TreeStyle {
  /// By Look.
  std::array<Ink, kLooks> cards{{{0xFF4F4048, 0xFF221A17, 1},
                                 {0xFF6A6CB8, 0xFF221A1F, 1},
                                 {0xFF5E4A41, 0xFF271E1A, 1},
                                 {0xFFFFA78A, 0xFF4A2F27, 2},
                                 {0xFF9AD35F, 0xFF35382A, 2}}};
  std::array<Ink, kLooks> links{
      {{0xFF403848, 0, 1, 3}, {0xFF4A4878, 0, 1, 3}, {0xFF6E5A50, 0, 2, 6}, {0xFFFFA78A, 0, 2}, {0xFF9AD35F, 0, 3}}};
  /// For an any-of link, a `line` or `dash` that is not 0 replaces that of its state.
  Ink anyOf;
  /// By Emphasis.
  std::array<Ink, kEmphases> emphases{{{0xFF4DC8FF, 0, 3}, {0xFF4DC8FF, 0, 3}, {0xFF8A8DFF, 0, 3}}};
  /// `fill` tints every other band, and `line` is each band's edge.
  Ink band{0x18FFFFFF, 0x08FFFFFF, 1};
  /// The badge on a card's corner that tells its state by shape: `width` is its size, and `fill` the colour of its
  /// sign.
  Ink mark{0, 0xFF1F1714, 18};
  /// `fill` is the shadow under a card, and `width` how far it drops.
  Ink shadow{0, 0x50000000, 2};
  /// Of the corners, for each shape of node.
  float cardRadius = 10;
  float roundRadius = 999;
};

}  // namespace logros::ui
