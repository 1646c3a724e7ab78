// Keeps a game in step with one slot of some storage. The host only moves text; all that is decided is decided here.
// The game's progress is always: the checkpoint, then the batches that it lacks in one agreed order, then the outbox.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/storage/record.h"
#include "core/storage/transfer.h"

namespace logros {

/// What came of taking in what the storage holds.
struct Reading {
  std::optional<std::string> damaged;
  std::optional<VersionedProgress> migrate;

  static constexpr const char* kName = "Reading";
  static constexpr void fields(auto& field) {
    field("damaged", &Reading::damaged, "What is wrong with a text that could not be read.", {.omitted = true});
    field("migrate", &Reading::migrate, R"(The host answers it with "save.migrated".)", {.omitted = true});
  }
};

struct Write {
  std::string name;
  std::string text;

  static constexpr const char* kName = "Write";
  static constexpr void fields(auto& field) {
    field("name", &Write::name, "Of the key, within the slot.");
    field("text", &Write::text);
  }
};

/// Why nothing may be written.
enum class Lock : std::uint8_t { Newer, Migration };
inline constexpr Word<Lock> kLocks[] = {{Lock::Newer, "newer"}, {Lock::Migration, "migration"}};
constexpr Words<Lock> wordsOf(Lock) { return kLocks; }

struct StoreState {
  bool unsaved = false;
  std::optional<Lock> lock;

  static constexpr void fields(auto& field) {
    field("unsaved", &StoreState::unsaved);
    field("lock", &StoreState::lock, "Why nothing may be written.");
  }
};

class Store {
 public:
  /// `writer` is unique to this page load. With `migrates`, an older save is first offered to the host.
  Store(Game& game, std::string writer, bool migrates) : game_(game), writer_(std::move(writer)), migrates_(migrates) {}
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  virtual ~Store() = default;

  /// The host's result, or nothing if its function threw: the save is then loaded as it is, and never written.
  /// Gives an error if the result is not valid progress, to the same effect.
  Error migrated(std::optional<Snapshot> progress);

  /// Nothing if there is nothing to write. The host calls `written` once that has succeeded.
  Result<std::optional<Write>> prepare(double now);
  virtual void written() = 0;

  StoreState state() const { return {hasUnsaved(), lock_}; }

 protected:
  virtual bool hasUnsaved() const;
  virtual Write nextWrite(double now) = 0;

  /// Works the progress out afresh and gives it to the game. Gives what is to be migrated instead, if that is due.
  std::optional<VersionedProgress> rebuild();
  /// The quick way, for the usual case of following another tab's play: applies the last `count` batches to the game as
  /// it stands. False, with nothing changed, if a rebuild could give another result.
  bool followLast(std::size_t count);
  void lockAsNewer() { lock_ = Lock::Newer; }
  bool isLocked() const { return lock_.has_value(); }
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
  void replayStored(Progress& progress);
  void report(const Json& conflict);

  bool migrates_;
  bool read_ = false;
  std::optional<Lock> lock_;
  double number_ = 0;
  /// Brings the save to the game's version. Unless it holds a migration, it is not worth a write of its own.
  std::optional<change::Upgrade> upgrade_;
  Names reported_;
  /// By the transaction that was undone: those among the batches that the checkpoint lacks.
  Json conflicts_;
};

}  // namespace logros
