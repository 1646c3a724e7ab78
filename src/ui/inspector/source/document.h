// A definition's text as its author wrote it, the source that it came from, and the steps between the two.
#pragma once

#include <deque>
#include <string>

#include "core/base/error.h"
#include "ui/inspector/source/splices.h"

namespace logros::ui {

class Document {
 public:
  explicit Document(std::string source = {}) : source_(source), text_(std::move(source)) {}
  /// `history` is what `Document::history` gave for that source, or null.
  static Result<Document> restore(std::string source, const Json& history);

  const std::string& text() const { return text_; }
  /// No undo goes further back than this.
  const std::string& source() const { return source_; }
  bool isEdited() const { return text_ != source_; }

  /// One step of history, unless nothing differs.
  void replace(std::string text);
  bool canUndo() const { return done_ > 0; }
  bool canRedo() const { return done_ < steps_.size(); }
  void undo();
  void redo();

  /// {done, steps: [[at, length, text, …], …]}
  Json history() const;

 private:
  struct Step {
    Splices forward;
    Splices back;
  };

  void record(Splices forward);
  /// Makes one step of the oldest, once there are too many. So the history always leads from the source.
  void fold();

  std::string source_;
  std::string text_;
  std::deque<Step> steps_;
  std::size_t done_ = 0;
};

}  // namespace logros::ui
