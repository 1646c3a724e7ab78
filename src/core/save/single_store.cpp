#include "core/save/single_store.h"

#include "core/base/json_text.h"
#include "core/game/transaction.h"

namespace logros {
namespace {

constexpr std::size_t kKeptBatches = 64;
constexpr std::size_t kKeptWriters = 32;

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
    raise(game_, "conflict", {},
          Json().add("reason", "revision").add("nodes", Json::array()).add("stats", Json::array()));
  }
}

Json SingleStore::read(const Json& listing, const std::string& text) {
  Json reply = Json::object();
  bool changed = !hasRead();
  if (listing.isTrue()) {
    Record record = readRecord(text);
    if (record.kind == Record::Kind::Newer) {
      lockAsNewer();
    } else if (record.kind != Record::Kind::Checkpoint) {
      return reply.add("damaged", record.fault.empty() ? "it holds changes, not a whole save." : record.fault);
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
  if (changed) rebuild(reply);
  return reply;
}

std::string SingleStore::nextText(double now, std::string& /*name*/) {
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
  return writeJson(prepared_.json);
}

void SingleStore::written() {
  checkpoint_ = std::move(prepared_);
  landed_ = checkpoint_.revision();
  behind_ = false;
  if (batches_.size() > kKeptBatches) batches_.erase(batches_.begin(), batches_.end() - kKeptBatches);
}

}  // namespace logros
