// For a game's own storage, which may be slow, may fail, and holds one value: a checkpoint with a revision.
//
// The host reads before each write. This page keeps its recent batches, and the checkpoint says how many of each
// writer's it holds. So whatever a read shows (another device's save, a write that failed yet landed, one that was
// overwritten) the batches that it lacks are applied again, and those that it has are not. They are also kept on the
// device, for the next visit to do the same.
//
// A save's id is the writer that began it. It tells one player's save from another's under the same key.
#pragma once

#include <optional>
#include <string>

#include "core/storage/store.h"
#include "core/storage/unsent.h"

namespace logros {

struct LocalCopy : Write {
  std::vector<std::string> remove;
  std::size_t waiting = 0;

  static constexpr const char* kName = "LocalCopy";
  static constexpr void fields(auto& field) {
    Write::fields(field);
    field("remove", &LocalCopy::remove, "What it takes the place of, once it is written.");
    field("waiting", &LocalCopy::waiting, "How many of its batches have not landed.");
  }
};

class SingleStore : public Store {
 public:
  /// `after` is the id of a save that the player has just left or removed.
  SingleStore(Game& game, std::string writer, bool migrates, std::string after = {})
      : Store(game, std::move(writer), migrates), after_(std::move(after)) {}

  /// Null if the storage has none. A damaged text changes nothing: the host sets it aside and gives the backup.
  Reading read(const std::string* text);
  /// After reading, if the main key held nothing, or a damaged text. The save that this page has is then written again.
  void gone(bool damaged);
  void written() override;
  const std::string& id() const { return id_; }

  /// Before the first read, the host hands over each local copy that earlier pages left.
  void take(const std::string& name, const std::string& text);
  /// Nothing if the last one that `copied` was told of is still true.
  std::optional<LocalCopy> localCopy(double now);
  void copied();

  /// The text to copy to the backup, if that is due: when the writes have `paused`, and every half minute while they do
  /// not. `now` is in milliseconds, on a clock that never goes back.
  std::optional<std::string> backupDue(double now, bool paused) const;
  void backedUp(double now);
  /// In the place of `written`. Gives whether the host should remove the backup, whose room the save may need.
  bool refused(bool full);

 private:
  bool hasUnsaved() const override;
  Write nextWrite(double now) override;
  /// Whether the checkpoint is of the save with this id, or has taken it in.
  static bool isOf(const Checkpoint& checkpoint, const std::string& id);
  bool isAnothers(const Checkpoint& found) const;
  /// Gives whether the progress must be rebuilt.
  bool compare(Checkpoint found);
  bool isOurs(const Unsent& unsent) const;
  bool takeInUnsent();
  void seal(double now);
  std::size_t waiting() const;

  std::string id_;
  std::string after_;
  /// This page found the storage empty.
  bool began_ = false;
  /// When the save was first written, or 0.
  double begun_ = 0;
  /// The storage has lost the save. If it is `emptied`, it may be that of another player, who is given a copy.
  bool lost_ = false;
  bool emptied_ = false;
  /// The last write held nothing new. A storage that loses every write gets no second such.
  bool rewritten_ = false;
  /// The highest that this page has seen.
  double revision_ = 0;
  /// Of the checkpoint's text.
  std::uint32_t hash_ = 0;
  /// The storage shows less than this page knows it had.
  bool behind_ = false;
  /// The batches that had landed, and were let go.
  Through released_;
  Checkpoint prepared_;
  std::string preparedText_;

  /// Local copies of other pages, until a read shows that they are of this save.
  std::vector<Unsent> unsent_;
  /// The names of those that were, and of this page's last.
  std::vector<std::string> replaced_;
  std::string copyName_;
  std::uint32_t copyHash_ = 0;
  std::uint32_t copiedHash_ = 0;

  /// The last write, until the backup has it.
  std::optional<std::string> notBackedUp_;
  std::optional<double> backedUpAt_;
  int refusals_ = 0;
  /// The last write had no room. Some storages give such a text back all the same, from memory.
  bool overflowed_ = false;
  /// The size of the save when it had no room beside a backup, or 0.
  std::size_t crowdedAt_ = 0;
};

}  // namespace logros
