#pragma once

#include <deque>
#include <string>

#include "core/base/json.h"

namespace logros::ui {

/// The latest events, of the running game and of the inspector's copy.
class EventLog {
 public:
  struct Line {
    bool fromGame;
    std::string type;
    std::string id;
    std::string detail;
    /// A counter that ticks takes one line, with its latest value.
    int repeats = 1;
  };

  /// `event` is {type, id?, …}.
  void add(const Json& event, bool fromGame);

  std::deque<Line> lines;
};

}  // namespace logros::ui
