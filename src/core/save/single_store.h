// For a game's own storage, which may be slow, may fail, and holds one value: a checkpoint with a revision.
//
// The host reads before each write. This page keeps its recent batches, and the checkpoint says how many of each
// writer's it holds. So whatever a read shows (another device's save, a write that failed yet landed, one that was
// overwritten) the batches that it lacks are applied again, and those that it has are not.
#pragma once

#include "core/save/store.h"

namespace logros {

class SingleStore : public Store {
 public:
  using Store::Store;

  /// `listing` is whether there is a text. A damaged one changes nothing: the host sets it aside and gives the backup.
  Json read(const Json& listing, const std::string& text) override;
  void written() override;
  bool hasUnsaved() const override;

 private:
  std::string nextText(double now, std::string& name) override;
  void adopt(Checkpoint stored);

  Checkpoint prepared_;
  /// The storage shows less than this page knows it had.
  bool behind_ = false;
  /// The revision of this page's last write that is known to have landed.
  double landed_ = 0;
};

}  // namespace logros
