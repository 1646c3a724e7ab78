// What a game is told of itself and of its stats.
#pragma once

#include "core/game/game.h"

namespace logros {

struct GameInfo {
  std::string id;
  std::string title;
  double version = 1;
  std::vector<std::string> stats;
  std::vector<std::string> trees;

  static constexpr const char* kName = "GameInfo";
  static constexpr void fields(auto& field) {
    field("id", &GameInfo::id);
    field("title", &GameInfo::title);
    field("version", &GameInfo::version);
    field("stats", &GameInfo::stats);
    field("trees", &GameInfo::trees);
  }
};

struct StatInfo {
  std::string id;
  std::string title;
  StatKind kind = StatKind::Counter;
  double value = 0;
  int decimals = 0;
  std::string icon;

  static constexpr const char* kName = "StatInfo";
  static constexpr void fields(auto& field) {
    field("id", &StatInfo::id);
    field("title", &StatInfo::title);
    field("kind", &StatInfo::kind);
    field("value", &StatInfo::value);
    field("decimals", &StatInfo::decimals);
    field("icon", &StatInfo::icon);
  }
};

GameInfo gameView(const Game& game);
StatInfo statView(const Game& game, Index stat);

}  // namespace logros
