#include "core/storage/keyed_store.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/json_text.h"
#include "core/base/text.h"

namespace logros {
namespace {

constexpr double kFoldSpacing = 1000;
/// A fold rewrites the whole save, so it waits until the batches weigh about as much, within these counts.
constexpr std::size_t kFewestBatches = 8;
constexpr std::size_t kMostBatches = 256;
constexpr std::size_t kLargeBatchBytes = 64 << 10;
constexpr Index kCrowdOfWriters = 64;

/// Of two of one revision the earlier wins: a tab that slept through it could otherwise undo it.
bool beats(const Checkpoint& a, const Checkpoint& b) {
  if (a.revision() != b.revision()) return a.revision() > b.revision();
  return a.at() != b.at() ? a.at() < b.at() : a.name < b.name;
}

}  // namespace

void KeyedStore::take(const std::string& name, const std::string& text) {
  Record record = readRecord(text, name);
  ++taken_;
  onlyNewBatches_ = onlyNewBatches_ && record.kind == Record::Kind::Batch;
  switch (record.kind) {
    case Record::Kind::Checkpoint: checkpoints_.push_back(std::move(record.checkpoint)); break;
    case Record::Kind::Batch:
      if (std::erase_if(batches_, [&](const Batch& batch) { return batch.name == name; }) > 0) onlyNewBatches_ = false;
      batches_.push_back(std::move(record.batch));
      break;
    case Record::Kind::Newer: lockAsNewer(); break;
    case Record::Kind::Damaged:
      damaged_.push(name);
      faults_.add(name, record.fault);
      break;
  }
}

void KeyedStore::dropAbsent(const std::vector<std::string>& names) {
  Names present;
  for (const std::string& name : names) present.intern(name);
  const auto isAbsent = [&](const std::string& name) { return present.find(name) == kNone; };
  std::erase_if(checkpoints_, [&](const Checkpoint& checkpoint) { return isAbsent(checkpoint.name); });
  std::erase_if(damaged_.items(), [&](const Json& name) { return isAbsent(name.string()); });

  const Checkpoint* best = &checkpoint_;
  for (const Checkpoint& checkpoint : checkpoints_) {
    if (best->json.isNull() || beats(checkpoint, *best)) best = &checkpoint;
  }
  const bool foldedSince = best->revision() > checkpoint_.revision();
  if (best != &checkpoint_) checkpoint_ = *best;
  // What is gone with no fold to account for it was cleared from outside. This page still has it, and keeps it.
  wiped_ = !checkpoint_.json.isNull() && isAbsent(checkpoint_.name);
  std::erase_if(batches_, [&](const Batch& batch) {
    if (!isAbsent(batch.name)) return false;
    const bool accountedFor = foldedSince || batch.isIn(checkpoint_);
    wiped_ = wiped_ || !accountedFor;
    return accountedFor;
  });
}

Reading KeyedStore::read(const std::vector<std::string>& names) {
  dropAbsent(names);

  Reading reading;
  for (const Json& fault : std::exchange(faults_, {})) {
    if (!checkpoint_.json["damaged"].contains(fault.key())) reading.damaged = fault.string();
  }
  const std::size_t taken = std::exchange(taken_, 0);
  const bool quick = std::exchange(onlyNewBatches_, true) && taken <= batches_.size();
  if (!hasRead() || (taken > 0 && !(quick && followLast(taken)))) reading.migrate = rebuild();
  return reading;
}

Checkpoint KeyedStore::checkpointOfAll(double now) {
  Json through = Json::object();
  for (const Batch& batch : batches_) through.set(batch.writer, std::max(through[batch.writer].number(), batch.number));
  Checkpoint checkpoint = nextCheckpoint(now, std::move(through));
  if (!damaged_.empty()) checkpoint.json.add("damaged", damaged_);
  return checkpoint;
}

Write KeyedStore::nextWrite(double now) {
  Write write;
  if (wiped_) {
    prepared_ = {Record::Kind::Checkpoint, {}, checkpointOfAll(now)};
    write = {prepared_.checkpoint.name, writeJson(prepared_.checkpoint.json)};
  } else {
    prepared_ = {Record::Kind::Batch, {}, {}, nextBatch(now)};
    write = {prepared_.batch.name, writeBatch(prepared_.batch)};
  }
  prepared_.checkpoint.bytes = prepared_.batch.bytes = write.text.size();
  return write;
}

void KeyedStore::written() {
  if (prepared_.kind == Record::Kind::Batch) {
    batches_.push_back(std::move(prepared_.batch));
  } else {
    checkpoint_ = prepared_.checkpoint;
    checkpoints_.push_back(std::move(prepared_.checkpoint));
    wiped_ = false;
  }
  forgetUnsaved();
}

std::optional<FoldDue> KeyedStore::foldDue(double now) const {
  if (!hasRead() || isLocked() || wiped_) return {};
  std::size_t count = 0;
  std::size_t bytes = 0;
  Names writers;
  for (const Batch& batch : batches_) {
    if (batch.isIn(checkpoint_)) continue;
    ++count;
    bytes += batch.bytes;
    writers.intern(batch.writer);
  }
  const bool crowded = writers.size() >= kCrowdOfWriters;
  const bool heavy = bytes * 2 >= checkpoint_.bytes && (count >= kFewestBatches || bytes >= kLargeBatchBytes);
  const bool burstLeft = batches_.size() - count > 2 * kMostBatches;
  const bool newDamage = std::any_of(damaged_.begin(), damaged_.end(), [&](const Json& name) {
    return !checkpoint_.json["damaged"].contains(name.string());
  });
  if (!crowded && !heavy && !burstLeft && !newDamage && count < kMostBatches) return {};
  // The distance either way, so that a clock that was set back does not stop folding.
  return FoldDue{std::max(0.0, kFoldSpacing - std::abs(now - checkpoint_.at())), crowded};
}

std::vector<std::string> KeyedStore::spare(double now) const {
  std::vector<std::string> names;
  if (wiped_ || isLocked() || std::abs(now - checkpoint_.at()) < kFoldSpacing) return names;
  for (const Checkpoint& older : checkpoints_) {
    if (older.name != checkpoint_.name) names.push_back(older.name);
  }
  for (const Batch& batch : batches_) {
    if (batch.isIn(checkpoint_)) names.push_back(batch.name);
  }
  return names;
}

std::optional<Fold> KeyedStore::fold(double now) {
  const std::optional<FoldDue> due = foldDue(now);
  if (hasUnsaved() || !due || due->wait > 0) return std::nullopt;
  const Checkpoint checkpoint = checkpointOfAll(now);
  Fold fold{{checkpoint.name, writeJson(checkpoint.json)}, spare(now)};
  return oversize(fold.text) ? std::nullopt : std::optional(std::move(fold));
}

}  // namespace logros
