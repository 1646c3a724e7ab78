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
  bool another = false;

  static constexpr const char* kName = "Reading";
  static constexpr void fields(auto& field) {
    field("damaged", &Reading::damaged, "What is wrong with a text that could not be read.", {.omitted = true});
    field("migrate", &Reading::migrate, R"(The host answers it with "save.migrated".)", {.omitted = true});
    field("another", &Reading::another, "It is another save, as after a change of player. Nothing was taken in.",
          {.omitted = true});
  }
};

struct Write {
  std::string name;
  std::string text;
  bool crowded = false;

  static constexpr const char* kName = "Write";
  static constexpr void fields(auto& field) {
    field("name", &Write::name, "Of the key, within the slot.");
    field("text", &Write::text);
    field("crowded", &Write::crowded, "It should wait for a fold, if it can.", {.omitted = true});
  }
};

/// Why nothing may be written.
enum class Lock : std::uint8_t { Newer, Migration };
inline constexpr Word<Lock> kLocks[] = {{Lock::Newer, "newer"}, {Lock::Migration, "migration"}};
constexpr Words<Lock> wordsOf(Lock) { return kLocks; }

struct StoreState {
  bool unsaved = false;
  std::optional<Lock> lock;
  bool read = false;

  static constexpr void fields(auto& field) {
    field("unsaved", &StoreState::unsaved);
    field("lock", &StoreState::lock, "Why nothing may be written.");
    field("read", &StoreState::read, "The game has the stored progress.");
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

  /// The game's unsaved changes were made on what another store had read of this slot.
  void takeOver() { blind_ = false; }

  StoreState state() const { return {hasUnsaved(), lock_, read_}; }

 protected:
  virtual bool hasUnsaved() const;
  virtual Write nextWrite(double now) = 0;

  /// Makes this the checkpoint. The game follows at the next `rebuild`.
  void adopt(Checkpoint checkpoint);
  /// Works the progress out afresh and gives it to the game. Gives what is to be migrated instead, if that is due.
  std::optional<VersionedProgress> rebuild();
  /// The same for the usual case of following another tab's play, when only the last `count` batches are new. It costs
  /// what the batches touch, whatever the size of the save. False, with nothing changed, if it takes a rebuild.
  bool followLast(std::size_t count);
  /// Leaves `base_` with the batches applied, for the caller to unwind.
  void replayStored();
  /// The entry for a checkpoint that went another way, with each later batch that may have been played on it.
  Json keptEntryOf(const Checkpoint& fork) const;
  /// Keeps progress that cannot be merged, as an entry of `core/progress/kept.h`, and tells the game.
  void setAside(Json entry);

  void lockAsNewer() { lock_ = Lock::Newer; }
  bool isLocked() const { return lock_.has_value(); }
  bool hasRead() const { return read_; }

  std::string nextName();
  /// The outbox, as this writer's next record. The caller empties the outbox.
  Batch nextBatch(double now);
  /// `progress` must be that of the checkpoint with all of the batches, and `with` if there is one.
  Checkpoint checkpointOf(const Progress& progress, double revision, double now, std::size_t writers,
                          const Batch* with = nullptr);

  Game& game_;
  std::string writer_;
  /// Its progress moves to `base_` when that is first needed.
  Checkpoint checkpoint_;
  Progress base_;
  /// May hold batches that the checkpoint already has.
  std::vector<Batch> batches_;
  /// Brings the save to the game's version. Unless it holds a migration, it is not worth a write of its own.
  std::optional<change::Upgrade> upgrade_;

 private:
  void loadBase();
  /// Those that wait to go into a SingleStore come after `upgrade_`, if this version of the game made them.
  void replayBatches(std::span<const Batch> batches, bool ofThisVersion);
  Json runsBefore(std::span<const Transaction> pending) const;
  void replayOutbox(std::vector<Transaction> pending);
  /// A `set` that arrives after a later change to the same thing gives way to it.
  void dropLateSets();
  /// A game that has not read its save may set a value, taking it for new; and a reset may arrive late. The save is
  /// then kept as it was.
  void keepWhatIsErased(std::vector<Transaction>& pending);
  void report(const Json& conflict);

  bool migrates_;
  bool justMigrated_ = false;
  bool read_ = false;
  /// The game is being played without its save.
  bool blind_ = true;
  /// The game's progress rests on `base_`.
  bool inStep_ = false;
  std::optional<Lock> lock_;
  double number_ = 0;
  Names reported_;
  /// By the transaction that was undone: those among the batches that the checkpoint lacks.
  Json conflicts_;
};

}  // namespace logros
