#include "core/storage/single_store.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/game/recording.h"
#include "core/progress/kept.h"
#include "core/progress/superseded.h"
#include "core/storage/late.h"

namespace logros {
namespace {

/// Of the batches that have landed, these are held in case a slower write of another device lands on top of them.
constexpr std::size_t kHeldBatches = 128;
constexpr std::size_t kMostLandedBytesCopied = 256 << 10;
constexpr std::size_t kListedWriters = 256;
/// The local copy of another save, once all of it has landed, is removed after this long.
constexpr double kCopyLifetime = 30 * 24 * 3600e3;

constexpr double kBackupInterval = 30'000;
/// Not every storage says why it refuses.
constexpr int kRefusalsBeforeGivingWay = 3;

/// Format 1 has no id. Its writer serves, since later checkpoints name it. An export has neither.
std::string idOf(const Checkpoint& checkpoint) {
  const Json& id = checkpoint.json[checkpoint.json.has("id") ? "id" : "writer"];
  return id.string().empty() ? numberText(static_cast<double>(checkpoint.bytes)) : id.string();
}

}  // namespace

std::size_t SingleStore::waiting() const {
  return std::ranges::count_if(batches_, [&](const Batch& batch) { return !batch.isIn(checkpoint_); });
}

bool SingleStore::hasUnsaved() const { return Store::hasUnsaved() || behind_ || lost_ || waiting() > 0; }

bool SingleStore::isOf(const Checkpoint& checkpoint, const std::string& id) {
  return checkpoint.exists() && (idOf(checkpoint) == id || checkpoint.through.names(id));
}

bool SingleStore::isAnothers(const Checkpoint& found) const {
  if (id_.empty() || isOf(found, id_) || isOf(checkpoint_, idOf(found))) return false;
  // Two devices may both find the storage empty. The play of either joins the other's, unless that is a fresh start.
  const bool joins = began_ && found.json["after"].string() != id_ && found.through.holdsAll(released_);
  return !joins;
}

bool SingleStore::compare(Checkpoint found) {
  revision_ = std::max(revision_, found.revision());
  behind_ = found.revision() < checkpoint_.revision() && checkpoint_.through.holdsAll(found.through) &&
            found.json["version"].number() <= checkpoint_.json["version"].number();
  if (behind_) return false;
  id_ = idOf(found);
  after_ = found.json["after"].string();
  begun_ = found.json["begun"].number();
  adopt(std::move(found));
  if (hasRead() && checkpoint_.writer() != writer_ && hasUnsaved()) raise(game_, event::Conflict{Clash::Revision});
  return true;
}

Reading SingleStore::read(const std::string* text) {
  bool changed = !hasRead();
  lost_ = emptied_ = false;
  Json lost;
  if (text && overflowed_ && *text == preparedText_) text = nullptr;
  if (text && checkpoint_.exists() && hashOf(*text) == hash_ && text->size() == checkpoint_.bytes) {
    behind_ = false;
  } else if (text) {
    Record record = readRecord(*text);
    if (record.kind == Record::Kind::Newer) {
      lockAsNewer();
    } else if (record.kind != Record::Kind::Checkpoint) {
      return {record.fault.empty() ? "it holds changes, not a whole save." : record.fault};
    } else if (isAnothers(record.checkpoint)) {
      return {.another = true};
    } else if (compare(std::move(record.checkpoint))) {
      changed = true;
      hash_ = hashOf(*text);
      // So much was overwritten that the batches held cannot make it good.
      if (!checkpoint_.through.holdsAll(released_)) lost = keptEntry(game_.progress, released_.latest());
      if (!lost.isNull()) released_ = {};
    }
  } else if (id_.empty()) {
    id_ = writer_;
    began_ = true;
    // A save that this device has seen stored is another player's, or one that was removed.
    const auto last = std::ranges::max_element(unsent_, {}, &Unsent::at);
    if (after_.empty() && last != unsent_.end() && !last->fresh) after_ = last->save;
  }
  changed = takeInUnsent() || changed;
  Reading reading{std::nullopt, changed ? rebuild() : std::nullopt};
  if (!lost.isNull()) setAside(std::move(lost));
  return reading;
}

void SingleStore::gone(bool damaged) {
  lost_ = checkpoint_.exists() && !rewritten_;
  emptied_ = checkpoint_.exists() && !damaged;
}

void SingleStore::take(const std::string& name, const std::string& text) {
  if (std::optional<Unsent> unsent = readUnsent(name, text)) unsent_.push_back(std::move(*unsent));
}

bool SingleStore::isOurs(const Unsent& unsent) const {
  if (unsent.save.empty() || isOf(checkpoint_, unsent.save)) return true;
  if (!checkpoint_.exists()) return unsent.fresh;
  // The storage was empty, and another device has since begun the save. One that was there before is another player's.
  return unsent.fresh && after_ != unsent.save && !unsent.batches.empty() && begun_ >= unsent.batches[0].at;
}

bool SingleStore::takeInUnsent() {
  if (isLocked()) return false;
  const std::size_t before = waiting();
  std::erase_if(unsent_, [&](Unsent& unsent) {
    const auto isNewer = [&](const Batch& batch) { return batch.version > game_.version; };
    if (!isOurs(unsent) || std::ranges::any_of(unsent.batches, isNewer)) return false;
    for (Batch& batch : unsent.batches) {
      const auto isSame = [&](const Batch& held) { return held.number == batch.number && held.writer == batch.writer; };
      const auto held = std::ranges::find_if(batches_, isSame);
      if (held == batches_.end()) {
        batches_.push_back(std::move(batch));
      } else {
        held->unsent = held->unsent && batch.unsent;
      }
    }
    replaced_.push_back(unsent.name);
    return true;
  });
  return waiting() > before;
}

void SingleStore::seal(double now) {
  if (!game_.outbox.pending().empty()) {
    Batch batch = nextBatch(now);
    batch.version = game_.version;
    batch.revision = checkpoint_.revision();
    batch.unsent = true;
    batch.blind = !hasRead();
    batches_.push_back(std::move(batch));
    game_.outbox.take();
  }

  std::vector<Batch> held;
  Superseder superseder;
  std::size_t landed = 0;
  const std::vector<Index> order = replayOrder(batches_);
  for (std::size_t at = order.size(); at-- > 0;) {
    Batch& batch = batches_[order[at]];
    if (batch.isIn(checkpoint_) && ++landed > kHeldBatches) {
      released_.add(batch.writer, batch.number, batch.at);
      continue;
    }
    // Only by a writer's own, since other pages hold copies of its batches, and may send those without this page's.
    if ((batch.writer == writer_ && superseder.prune(batch.transactions)) || batch.bytes == 0) {
      batch.bytes = writeJson(batchJson(batch)).size();
    }
    held.push_back(std::move(batch));
  }
  std::ranges::reverse(held);
  batches_ = std::move(held);
}

std::optional<LocalCopy> SingleStore::localCopy(double now) {
  if (isLocked()) return std::nullopt;
  seal(now);
  Unsent own{id_, hasRead() && !checkpoint_.exists(), waiting() > 0};
  if (!hasRead()) {
    // Until the storage answers, the player is taken to be the one who was here last.
    const auto last = std::ranges::max_element(unsent_, {}, &Unsent::at);
    if (last != unsent_.end() && !last->fresh) own.save = last->save;
  }
  if (batches_.empty() && !checkpoint_.exists()) return std::nullopt;

  std::size_t first = 0;
  std::size_t landedBytes = 0;
  for (const Batch& batch : batches_) landedBytes += batch.isIn(checkpoint_) ? batch.bytes : 0;
  for (; landedBytes > kMostLandedBytesCopied && batches_[first].isIn(checkpoint_); ++first) {
    landedBytes -= batches_[first].bytes;
  }
  Json json = unsentJson(own, std::span(batches_).subspan(first));
  copyHash_ = hashOf(writeJson(json));
  if (copyHash_ == copiedHash_) return std::nullopt;

  // Under a new name each time, so that a page which removes the copy that it has read never removes a later one.
  copyName_ = nextName();
  LocalCopy copy{{copyName_, writeJson(json.add("at", now))}, replaced_, waiting()};
  for (const Unsent& other : unsent_) {
    if (hasRead() && !other.pending && now - other.at > kCopyLifetime) copy.remove.push_back(other.name);
  }
  return copy;
}

void SingleStore::copied() {
  copiedHash_ = copyHash_;
  replaced_ = {copyName_};
}

Write SingleStore::nextWrite(double now) {
  // Sealed before the write, since the game goes on while it is under way, and it may land even if it fails.
  seal(now);
  for (Batch& batch : batches_) batch.unsent = false;
  prepared_ = checkpointOf(game_.progress, revision_ + 1, now, kListedWriters);
  rewritten_ = lost_ && waiting() == 0;
  // A copy gets an id that is no writer's, so that what is played on it never joins the original.
  prepared_.json.add("id", emptied_ ? prepared_.name : id_);
  prepared_.json.add("begun", checkpoint_.exists() ? begun_ : std::floor(now));
  if (!after_.empty()) prepared_.json.add("after", after_);
  Touched touched(checkpoint_.json);
  for (const Batch& batch : batches_) {
    if (!batch.isIn(checkpoint_)) touched.add(batch);
  }
  touched.writeTo(prepared_.json);
  preparedText_ = writeJson(prepared_.json);
  prepared_.bytes = preparedText_.size();
  return {{}, preparedText_};
}

void SingleStore::written() {
  if (!prepared_.exists()) return;
  adopt(std::exchange(prepared_, {}));
  id_ = idOf(checkpoint_);
  begun_ = checkpoint_.json["begun"].number();
  revision_ = checkpoint_.revision();
  hash_ = hashOf(preparedText_);
  upgrade_.reset();
  behind_ = lost_ = emptied_ = false;
  refusals_ = 0;
  overflowed_ = false;
  if (checkpoint_.bytes * 2 < crowdedAt_) crowdedAt_ = 0;
  notBackedUp_ = std::move(preparedText_);
}

std::optional<std::string> SingleStore::backupDue(double now, bool paused) const {
  if (crowdedAt_ > 0 || refusals_ > 0) return std::nullopt;
  return paused || !backedUpAt_ || now - *backedUpAt_ >= kBackupInterval ? notBackedUp_ : std::nullopt;
}

void SingleStore::backedUp(double now) {
  notBackedUp_.reset();
  backedUpAt_ = now;
}

bool SingleStore::refused(bool full) {
  overflowed_ = full;
  ++refusals_;
  if (!full) return refusals_ == kRefusalsBeforeGivingWay;
  return std::exchange(crowdedAt_, std::max(prepared_.bytes, checkpoint_.bytes)) == 0;
}

}  // namespace logros
