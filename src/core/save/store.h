// Keeps a game in step with one slot of some storage. The host only moves text; all that is decided is decided here.
// The game's progress is always: the checkpoint, then the batches that it lacks in one agreed order, then the outbox.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/outcome.h"
#include "core/save/record.h"

namespace logros {

class Store {
 public:
  /// `writer` is unique to this page load. With `migrates`, an older save is first offered to the host.
  Store(Game& game, std::string writer, bool migrates) : game_(game), writer_(std::move(writer)), migrates_(migrates) {}
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  virtual ~Store() = default;

  /// Takes what the storage holds. Gives {damaged?: message, migrate?: {version, progress}}; the host answers
  /// `migrate` with `migrated`.
  virtual Json read(const Json& listing, const std::string& text) = 0;
  /// The host's result, or null if its function threw: the save is then loaded as it is, and never written.
  /// Gives an error if the result is not valid progress, to the same effect.
  Outcome migrated(const Json& progress);

  /// {name, text} to write, or null if there is nothing to. The host calls `written` once that has succeeded.
  Outcome prepare(double now);
  virtual void written() = 0;

  virtual bool hasUnsaved() const;
  /// Why nothing may be written: "newer" or "migration". Empty otherwise.
  std::string_view lock() const { return lock_; }

 protected:
  /// Sets `name` and gives the text.
  virtual std::string nextText(double now, std::string& name) = 0;

  /// Works the progress out afresh and gives it to the game. Adds `migrate` to `reply` instead, if that is due.
  void rebuild(Json& reply);
  /// The quick way, for the usual case of following another tab's play: applies the last `count` batches to the game as
  /// it stands. False, with nothing changed, if a rebuild could give another result.
  bool followLast(std::size_t count);
  void lockAsNewer() { lock_ = "newer"; }
  bool hasRead() const { return read_; }

  /// What is unsaved, as this writer's next record. `forgetUnsaved` then empties the outbox.
  Batch nextBatch(double now);
  void forgetUnsaved();
  /// The game's progress as it stands, one revision on.
  Checkpoint nextCheckpoint(double now, Json through);

  Game& game_;
  std::string writer_;
  Checkpoint checkpoint_;
  /// May hold batches that the checkpoint already has.
  std::vector<Batch> batches_;

 private:
  bool replay(Progress& progress, const Transaction& transaction, std::string_view id);
  void replayStored(Progress& progress);
  void report(const Json& conflict);

  bool migrates_;
  bool read_ = false;
  std::string_view lock_;
  double number_ = 0;
  /// Brings the save to the game's version. Unless it holds a migration, it is not worth a write of its own.
  std::optional<Change> upgrade_;
  Names reported_;
  /// Those among the batches that the checkpoint lacks.
  Json conflicts_;
};

}  // namespace logros
