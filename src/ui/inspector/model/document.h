// A definition as its author wrote it, keys that Logros does not know included, and the history of its edits.
#pragma once

#include <string>
#include <vector>

#include "core/base/json.h"

namespace logros::ui {

class Document {
 public:
  const Json& json() const { return json_; }
  /// Compact JSON. Equal documents have equal text.
  const std::string& text() const { return text_; }

  /// Starts afresh, with no history.
  void reset(Json json);
  /// One step of history, unless nothing differs.
  void replace(Json json);
  bool canUndo() const { return done_ > 0; }
  bool canRedo() const { return done_ < steps_.size(); }
  void undo();
  void redo();

 private:
  /// Only the stretch of the text that changed, so that a long history of a large tree stays small.
  struct Step {
    std::size_t at;
    std::string before;
    std::string after;
  };

  Json json_;
  std::string text_;
  std::vector<Step> steps_;
  std::size_t done_ = 0;
};

/// Indented JSON in the same order, with each value that fits on one line.
std::string tidyJson(const Json& json);

}  // namespace logros::ui
