#include "core/save/keyed_store.h"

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

void KeyedStore::dropAbsent(const Json& names) {
  Names present;
  for (const Json& name : names) present.intern(name.string());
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

Json KeyedStore::read(const Json& listing, const std::string& /*text*/) {
  dropAbsent(listing);

  Json reply = Json::object();
  for (const Json& fault : std::exchange(faults_, {})) {
    if (!checkpoint_.json["damaged"].contains(fault.key())) reply.set("damaged", fault);
  }
  const std::size_t taken = std::exchange(taken_, 0);
  const bool quick = std::exchange(onlyNewBatches_, true) && taken <= batches_.size();
  if (!hasRead() || (taken > 0 && !(quick && followLast(taken)))) rebuild(reply);
  return reply;
}

Checkpoint KeyedStore::checkpointOfAll(double now) {
  Json through = Json::object();
  for (const Batch& batch : batches_) through.set(batch.writer, std::max(through[batch.writer].number(), batch.number));
  Checkpoint checkpoint = nextCheckpoint(now, std::move(through));
  if (!damaged_.empty()) checkpoint.json.add("damaged", damaged_);
  return checkpoint;
}

std::string KeyedStore::nextText(double now, std::string& name) {
  std::string text;
  if (wiped_) {
    prepared_ = {Record::Kind::Checkpoint, {}, checkpointOfAll(now)};
    text = writeJson(prepared_.checkpoint.json);
    name = prepared_.checkpoint.name;
  } else {
    prepared_ = {Record::Kind::Batch, {}, {}, nextBatch(now)};
    text = writeBatch(prepared_.batch);
    name = prepared_.batch.name;
  }
  prepared_.checkpoint.bytes = prepared_.batch.bytes = text.size();
  return text;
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

Json KeyedStore::foldDue(double now) const {
  if (!hasRead() || !lock().empty() || wiped_) return {};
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
  return Json().add("wait", std::max(0.0, kFoldSpacing - std::abs(now - checkpoint_.at()))).add("crowded", crowded);
}

Json KeyedStore::spare(double now) const {
  Json names = Json::array();
  if (wiped_ || !lock().empty() || std::abs(now - checkpoint_.at()) < kFoldSpacing) return names;
  for (const Checkpoint& older : checkpoints_) {
    if (older.name != checkpoint_.name) names.push(older.name);
  }
  for (const Batch& batch : batches_) {
    if (batch.isIn(checkpoint_)) names.push(batch.name);
  }
  return names;
}

Json KeyedStore::fold(double now) {
  if (hasUnsaved() || foldDue(now)["wait"].number(1) > 0) return {};
  const Checkpoint checkpoint = checkpointOfAll(now);
  const std::string text = writeJson(checkpoint.json);
  if (oversize(text)) return {};
  Json plan;
  plan.add("name", checkpoint.name).add("text", text).add("remove", spare(now));
  return plan;
}

}  // namespace logros
