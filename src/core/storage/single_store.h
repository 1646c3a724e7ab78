// For a game's own storage, which may be slow, may fail, and holds one value: a checkpoint with a revision.
//
// The host reads before each write. This page keeps its recent batches, and the checkpoint says how many of each
// writer's it holds. So whatever a read shows (another device's save, a write that failed yet landed, one that was
// overwritten) the batches that it lacks are applied again, and those that it has are not.
#pragma once

#include "core/storage/store.h"

namespace logros {

class SingleStore : public Store {
 public:
  using Store::Store;

  /// Null if the storage has none. A damaged text changes nothing: the host sets it aside and gives the backup.
  Reading read(const std::string* text);
  void written() override;

  /// Once after each read and its write: the text to copy to the backup, if that is due. It is due when the writes
  /// pause, and every half minute while they do not. `now` is in milliseconds, on a clock that never goes back.
  std::optional<std::string> backupDue(double now);
  void backedUp(double now);

 private:
  bool hasUnsaved() const override;
  Write nextWrite(double now) override;
  void adopt(Checkpoint stored);

  Checkpoint prepared_;
  std::string preparedText_;
  /// The storage shows less than this page knows it had.
  bool behind_ = false;
  /// The revision of this page's last write that is known to have landed.
  double landed_ = 0;
  /// The last write, until the backup has it.
  std::optional<std::string> notBackedUp_;
  std::optional<double> backedUpAt_;
  bool justWrote_ = false;
};

}  // namespace logros
