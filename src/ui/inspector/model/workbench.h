// What the inspector works on: a document, and a game made from it that plays on a copy of the player's save.
// The document always loads. An edit or a file that would not is refused whole.
#pragma once

#include <functional>
#include <memory>

#include "core/engine/engine.h"
#include "ui/inspector/model/document.h"
#include "ui/inspector/model/event_log.h"

namespace logros::ui {

class Workbench {
 public:
  /// What the host last told of the running game that the inspector is attached to.
  struct RunningGame {
    bool attached = false;
    /// What the mods gave for the journal: see `journal::summary`.
    Json answers;
    std::string saveStatus;
    std::size_t saveBytes = 0;
  };

  Workbench();

  // Each of these gives an error, or nothing.

  /// Makes this the definition that edits are counted from, and forgets the history.
  std::string start(const std::string& text);
  /// As one step, which can be undone.
  std::string open(const std::string& text);
  std::string edit(const std::function<void(Json& root)>& change);
  /// A `commandFor` that changes progress. While `live`, it is left in `forGame` for the host to run.
  std::string play(const Json& command);
  /// The next rank for free; for a node that is not available, with the way to it or in spite of its requirements.
  std::string grant(std::string_view node);
  /// Forgets a card's score and tiers.
  std::string clearScore(std::string_view card);

  void undo();
  void redo();
  /// Back to what `start` was given, as one step.
  void revert() { open(original_); }
  bool isEdited() const { return document_.text() != original_; }

  /// The running game's mods, which are played but not edited.
  void setFragments(std::vector<std::string> fragments);
  void setLocale(std::string locale);
  void setRevealing(bool revealing);
  bool isRevealing() const { return revealing_; }

  /// Takes the running game's exported save. The copy follows it until the first experiment.
  void follow(const std::string& save);
  /// Drops the experiments, going back to the running game's save or to none.
  void rejoin();
  bool hasDiverged() const { return diverged_; }
  void setLive(bool live);
  bool isLive() const { return live_; }

  const Document& document() const { return document_; }
  /// Replaced whenever `revision` grows.
  Game& game() { return engine_->game; }
  std::uint32_t revision() const { return revision_; }
  /// Grows with each change to the document, other than by `start`.
  std::uint32_t edits() const { return edits_; }
  const std::vector<Problem>& problems() const { return problems_; }

  RunningGame running;
  EventLog log;
  std::vector<Json> forGame;

 private:
  std::string adopt(Json json);
  std::string rebuild(const Json& json);
  void restore();

  Document document_;
  std::string original_;
  std::vector<std::string> fragments_;
  std::string locale_ = "en";
  std::unique_ptr<Engine> engine_;
  std::vector<Problem> problems_;
  /// Each rebuild starts from `progress_`, so a threshold tried and put back leaves no tier behind.
  Snapshot playerProgress_{Json::object()};
  Snapshot progress_{Json::object()};
  std::uint32_t revision_ = 0;
  std::uint32_t edits_ = 0;
  bool revealing_ = false;
  bool diverged_ = false;
  bool live_ = false;
};

}  // namespace logros::ui
