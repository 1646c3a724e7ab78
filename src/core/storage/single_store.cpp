#include "core/storage/single_store.h"

#include <utility>

#include "core/base/json_text.h"
#include "core/game/recording.h"

namespace logros {
namespace {

constexpr std::size_t kKeptBatches = 64;
constexpr std::size_t kKeptWriters = 32;
constexpr double kBackupInterval = 30'000;

}  // namespace

bool SingleStore::hasUnsaved() const {
  return Store::hasUnsaved() || behind_ || (!batches_.empty() && !batches_.back().isIn(checkpoint_));
}

void SingleStore::adopt(Checkpoint stored) {
  Json* through = stored.json.find("through");
  const bool forgotten = through && through->size() >= kKeptWriters && (*through)[writer_].isNull() && landed_ > 0 &&
                         stored.revision() >= landed_ + kKeptWriters;
  // So many others have written since that the list has no room for this page. Its batches are long since in.
  if (forgotten) through->add(writer_, checkpoint_.json["through"][writer_]);
  checkpoint_ = std::move(stored);
  if (hasRead() && checkpoint_.writer() != writer_ && hasUnsaved()) {
    raise(game_, event::Conflict{Clash::Revision});
  }
}

Reading SingleStore::read(const std::string* text) {
  bool changed = !hasRead();
  if (text) {
    Record record = readRecord(*text);
    if (record.kind == Record::Kind::Newer) {
      lockAsNewer();
    } else if (record.kind != Record::Kind::Checkpoint) {
      return {record.fault.empty() ? "it holds changes, not a whole save." : record.fault};
    } else {
      const Checkpoint& found = record.checkpoint;
      // A lower revision that another wrote later is no stale reply: that device removed the save, or missed a write.
      const bool later = found.writer() != writer_ && found.at() > checkpoint_.at();
      behind_ = found.revision() < checkpoint_.revision() && !later;
      if (!behind_ && !(found.json == checkpoint_.json)) {
        adopt(std::move(record.checkpoint));
        changed = true;
      }
    }
  }
  return {std::nullopt, changed ? rebuild() : std::nullopt};
}

Write SingleStore::nextWrite(double now) {
  // Sealed before the write, since the game goes on while it is under way, and it may land even if it fails.
  if (Store::hasUnsaved()) {
    batches_.push_back(nextBatch(now));
    forgetUnsaved();
  }
  Json through = checkpoint_.json["through"].isObject() ? checkpoint_.json["through"] : Json::object();
  if (!batches_.empty()) {
    through.erase(writer_);
    through.add(writer_, batches_.back().number);
  }
  while (through.size() > kKeptWriters) through.items().erase(through.items().begin());
  prepared_ = nextCheckpoint(now, std::move(through));
  preparedText_ = writeJson(prepared_.json);
  return {{}, preparedText_};
}

void SingleStore::written() {
  checkpoint_ = std::move(prepared_);
  landed_ = checkpoint_.revision();
  behind_ = false;
  notBackedUp_ = std::move(preparedText_);
  justWrote_ = true;
  if (batches_.size() > kKeptBatches) batches_.erase(batches_.begin(), batches_.end() - kKeptBatches);
}

std::optional<std::string> SingleStore::backupDue(double now) {
  const bool paused = !std::exchange(justWrote_, false);
  return paused || !backedUpAt_ || now - *backedUpAt_ >= kBackupInterval ? notBackedUp_ : std::nullopt;
}

void SingleStore::backedUp(double now) {
  notBackedUp_.reset();
  backedUpAt_ = now;
}

}  // namespace logros
