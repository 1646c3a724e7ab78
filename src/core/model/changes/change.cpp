#include "core/model/changes/change.h"

namespace logros {

Clash applyChange(Progress& progress, const Change& change) {
  return std::visit([&](const auto& held) { return held.apply(progress); }, change);
}

Merge mergeOf(const Change& change) {
  return std::visit([](const auto& held) -> Merge { return held.merge(); }, change);
}

std::string_view idOf(const Change& change) {
  const auto id = [](const auto& held) -> std::string_view {
    if constexpr (requires { held.id; }) return held.id;
    return {};
  };
  return std::visit(id, change);
}

Gains* gainsIn(Change& change) {
  const auto gains = [](auto& held) -> Gains* {
    if constexpr (requires { held.gains; }) return &held.gains;
    return nullptr;
  };
  return std::visit(gains, change);
}

}  // namespace logros
