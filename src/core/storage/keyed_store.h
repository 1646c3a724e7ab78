// For storage that tabs share and that can list its keys: localStorage.
//
// No key is ever written twice, so no write can race with another, and no lock is needed. Each write is a new batch.
// Now and then any tab folds all it sees into a new checkpoint, and removes only what the *previous* checkpoint
// already held. Two tabs may fold at once: whichever checkpoint wins, the batches that it lacks are still there. That
// holds as long as tabs see each other's writes within kFoldSpacing. The previous checkpoint and the batches since
// are also the last good copy.
#pragma once

#include "core/storage/store.h"

namespace logros {

struct FoldDue {
  double wait = 0;
  bool crowded = false;

  static constexpr void fields(auto& field) {
    field("wait", &FoldDue::wait, "The milliseconds before a fold is allowed.");
    field("crowded", &FoldDue::crowded, "Page loads are coming so fast that this one should wait for it.");
  }
};

struct Fold : Write {
  std::vector<std::string> remove;

  static constexpr const char* kName = "Fold";
  static constexpr void fields(auto& field) {
    Write::fields(field);
    field("remove", &Fold::remove);
  }
};

class KeyedStore : public Store {
 public:
  using Store::Store;

  /// Before a read, the host hands over each record that it has not handed over before.
  void take(const std::string& name, const std::string& text);
  /// `names` is every one under the slot.
  Reading read(const std::vector<std::string>& names);
  void written() override;

  std::optional<FoldDue> foldDue(double now) const;
  /// Straight after a read. The host writes, removes, and reads again.
  std::optional<Fold> fold(double now);
  /// The names of what the checkpoint already holds: the last good copy, which is given up when there is no room.
  std::vector<std::string> spare(double now) const;

 private:
  Write nextWrite(double now) override;
  void dropAbsent(const std::vector<std::string>& names);
  Checkpoint checkpointOfAll(double now);

  std::vector<Checkpoint> checkpoints_;
  /// Names of records that cannot be read. They are never removed.
  Json damaged_ = Json::array();
  /// Something else has removed records that the progress rests on, so the next write must hold all of it.
  bool wiped_ = false;
  Record prepared_;
  /// Since the last read: how many records were taken, and {name: fault} for the damaged ones.
  std::size_t taken_ = 0;
  bool onlyNewBatches_ = true;
  Json faults_;
};

}  // namespace logros
