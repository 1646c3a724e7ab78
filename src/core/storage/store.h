// Keeps a game in step with one slot of some storage. The host only moves text; all that is decided is decided here.
// The game's progress is always: the checkpoint, then the batches that it lacks in one agreed order, then the outbox.
//
// A transaction stands or falls whole. Where one of this device's falls, or its play is cleared by a reset that it had
// not seen, the progress that the device had becomes a kept save. Where it overwrites another device's play, the stored
// progress does. Either way the game is told.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/changes/runs.h"
#include "core/storage/own_play.h"
#include "core/storage/record.h"
#include "core/storage/transfer.h"

namespace logros {

/// What came of taking in what the storage holds.
struct Reading {
  std::optional<std::string> damaged;
  std::optional<VersionedProgress> migrate;
  bool another = false;
  bool missing = false;

  static constexpr const char* kName = "Reading";
  static constexpr void fields(auto& field) {
    field("damaged", &Reading::damaged, "What is wrong with a text that could not be read.", {.omitted = true});
    field("migrate", &Reading::migrate, R"(The host answers it with "save.migrated".)", {.omitted = true});
    field("another", &Reading::another, "It is another save, as after a change of player. Nothing was taken in.",
          {.omitted = true});
    field("missing", &Reading::missing, "The storage has never shown what it was given, so it may be another player's.",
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
  Store(Game& game, std::string writer, bool migrates) : game_(game), writer_(std::move(writer)), migrates_(migrates) {
    game.timing.writer = writer_;
  }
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
  void takeOver() { basis_ = Basis::Remembered; }

  StoreState state() const { return {hasUnsaved(), lock_, hasRead()}; }

 protected:
  /// What the game is being played on.
  enum class Basis : std::uint8_t {
    /// No save at all.
    Blind,
    /// The save as it was known before this store, which the storage has yet to confirm.
    Remembered,
    /// What the storage holds.
    Read,
    /// The same, and the game has been rebuilt since the checkpoint last changed.
    InStep,
  };

  virtual bool hasUnsaved() const;
  virtual Write nextWrite(double now) = 0;

  /// Makes this the checkpoint. The game follows at the next `rebuild`.
  void adopt(Checkpoint checkpoint);
  /// Works the progress out afresh and gives it to the game. Gives what is to be migrated instead, if that is due.
  std::optional<VersionedProgress> rebuild(Basis basis = Basis::InStep);
  /// The same for the usual case of following another tab's play, when only the last `count` batches are new. It costs
  /// what the batches touch, whatever the size of the save. False, with nothing changed, if it takes a rebuild.
  bool followLast(std::size_t count);
  /// Moves the checkpoint's progress to `base_`, if it is not there yet.
  void loadBase();
  /// Leaves `base_` with the batches applied, for the caller to unwind.
  void replayStored();
  /// A checkpoint that is not this store's, with these batches played on it.
  Progress progressAfter(const Checkpoint& checkpoint, std::span<const Batch> batches) const;
  /// Keeps progress that cannot be merged, as entries of `core/model/progress/kept.h`, and tells the game. Any that is
  /// empty, or just what the game has, is passed over.
  void setAside(Json entries);

  void lockAsNewer() { lock_ = Lock::Newer; }
  bool isLocked() const { return lock_.has_value(); }
  bool hasRead() const { return basis_ >= Basis::Read; }
  bool isBlind() const { return basis_ == Basis::Blind; }
  bool migrates() const { return migrates_; }

  std::string nextName();
  /// The outbox, as this writer's next record. The caller empties the outbox.
  Batch nextBatch(double now);
  /// `progress` must be that of the checkpoint with all of the batches, and `with` if there is one.
  Checkpoint checkpointOf(const Progress& progress, double revision, double now, std::size_t writers,
                          const Batch* with = nullptr);

  Game& game_;
  std::string writer_;
  Checkpoint checkpoint_;
  Progress base_;
  /// May hold batches that the checkpoint already has.
  std::vector<Batch> batches_;
  /// Brings the save to the game's version. Unless it holds a migration, it is not worth a write of its own.
  std::optional<change::Upgrade> upgrade_;
  /// For each earlier page whose batches are about to be replayed, the progress that it had, as a kept save.
  std::vector<Json> earlierPages_;

 private:
  /// `rebuild`, with `upgrade_` as it is.
  std::optional<VersionedProgress> replayAll();

  /// Applies a transaction to `base_`, as `Runs::replay` does. `isOwn` if this page or an earlier one here made it.
  Verdict replay(Runs& runs, const Transaction& transaction, bool isOwn, Transaction& standing);
  /// Notes and raises nothing. `seen` is what `Runs::before` gave.
  void replayQuietly(Progress& progress, std::span<const Transaction> transactions, Json seen) const;
  /// With `ofThisVersion`, only the waiting batches that this version of the game made, which come after `upgrade_`.
  /// Without, only the others.
  void replayBatches(std::span<Batch> batches, bool ofThisVersion);
  /// For a batch of a KeyedStore. Every tab replays it, so it is left as it is.
  void replayShared(const Batch& batch);
  /// For a batch that waits on this device. What does not stand is taken out, so that it is told of and kept only once.
  void replayWaiting(Batch& batch);
  void replayOutbox(std::vector<Transaction> pending);
  Json runsBefore(std::span<const Transaction> pending) const;
  void report(const Json& conflict);

  /// These two take out the `set`s that must give way to the stored progress, before any transaction is applied.
  void judgeWaiting();
  void judgeOutbox(std::vector<Transaction>& pending);
  /// Makes the first of these transactions one that keeps the progress as it then stands.
  void keepBefore(std::vector<Transaction>& transactions);
  /// Notes that some of the batch's play is undone; with null, some of the outbox's.
  void noteUndone(const Batch* batch);
  /// Before the game is given the new progress: the progress of each page that was so noted, for `setAside`.
  Json takeUndone();
  /// Of the newest record.
  double latestTime() const;

  bool migrates_;
  Basis basis_ = Basis::Blind;
  /// What `basis_` will be once the rebuild that is under way has ended.
  Basis comingBasis_ = Basis::InStep;
  std::optional<Lock> lock_;
  /// Whose play that rebuild has undone: positions in `earlierPages_`, and kNone for this page.
  std::vector<Index> undone_;
  /// When this device and another were last found to have set the same value.
  double contestedAt_ = -kLargest;
  /// Of this writer's last record.
  double number_ = 0;
  /// The names of the conflicts that the game has been told of.
  Names reported_;
  OwnPlay own_;
  /// The conflicts among the batches that the checkpoint lacks, each under a name for the transaction that was undone.
  Json conflicts_;
};

}  // namespace logros
