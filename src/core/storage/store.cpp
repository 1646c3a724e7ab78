#include "core/storage/store.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/base/order.h"
#include "core/base/text.h"
#include "core/contract/read.h"
#include "core/contract/write.h"
#include "core/game/recording.h"
#include "core/loading/extend.h"
#include "core/loading/upgrade.h"
#include "core/play/transaction.h"
#include "core/progress/snapshot.h"

namespace logros {
namespace {

/// By time, and within one millisecond by writer: the same in every tab.
std::vector<Index> replayOrder(const std::vector<Batch>& batches) {
  std::vector<double> keys;
  for (const Batch& batch : batches) keys.push_back(hashOf(batch.writer));
  std::vector<Index> order = sortedOrder(keys);
  for (Index index = 0; index < batches.size(); ++index) keys[index] = batches[index].at;
  sortIndices(order, keys);
  return order;
}

event::Conflict conflictOf(const Transaction& transaction, Clash clash) {
  event::Conflict conflict{clash};
  for (const Change& change : transaction) {
    if (const auto* buy = std::get_if<change::Buy>(&change)) conflict.nodes.push_back(buy->id);
    if (const auto* refund = std::get_if<change::Refund>(&change)) conflict.nodes.push_back(refund->id);
    if (const auto* spend = std::get_if<change::Spend>(&change)) conflict.stats.push_back(spend->id);
  }
  return conflict;
}

/// Applies all of a transaction, or none of it.
std::optional<event::Conflict> replay(Progress& progress, const Transaction& transaction) {
  progress.forget();
  for (const Change& change : transaction) {
    const Clash clash = applyChange(progress, change);
    if (clash == Clash::None) continue;
    progress.revert(0);
    return conflictOf(transaction, clash);
  }
  return std::nullopt;
}

}  // namespace

void Store::replayStored(Progress& progress) {
  const Json& checkpoint = checkpoint_.json;
  loadSnapshot(progress, checkpoint["progress"]);
  progress.put(Section::About, kVersion, checkpoint["version"]);
  progress.put(Section::About, kReplaced, checkpoint["replaced"]);
  conflicts_ = Json::object();
  for (const Index index : replayOrder(batches_)) {
    const Batch& batch = batches_[index];
    if (batch.isIn(checkpoint_)) continue;
    for (Index at = 0; at < batch.transactions.size(); ++at) {
      const std::optional<event::Conflict> conflict = replay(progress, batch.transactions[at]);
      if (!conflict) continue;
      Json saved = toJson(*conflict);
      saved.erase(event::Conflict::kTag.key);
      conflicts_.add(concat({batch.writer, ".", numberText(batch.number), ".", numberText(at)}), std::move(saved));
    }
  }
  for (const Json& conflict : checkpoint["conflicts"]) report(conflict);
  for (const Json& conflict : conflicts_) report(conflict);
}

void Store::report(const Json& conflict) {
  const Index known = reported_.size();
  // Those that were there at the first read are no news.
  if (reported_.intern(conflict.key()) != known || !read_) return;
  Reader unheard;
  event::Conflict event;
  read(unheard, conflict, event);
  raise(game_, std::move(event));
}

std::optional<VersionedProgress> Store::rebuild() {
  Progress progress;
  replayStored(progress);

  const Json version = progress.get(Section::About, kVersion);
  if (version.number() > game_.version) lockAsNewer();
  if (version.number(-1) >= game_.version) {
    upgrade_.reset();
  } else if (!upgrade_ || !upgrade_->snapshot) {
    if (migrates_ && version.isNumber() && !lock_) return {{version.number(), writeSnapshot(progress), true}};
    upgrade_ = change::Upgrade{game_.version};
  }
  if (upgrade_ && !lock_) upgrade_->apply(progress);

  for (Transaction& transaction : game_.outbox.take()) {
    if (std::optional<event::Conflict> conflict = replay(progress, transaction)) {
      raise(game_, std::move(*conflict));
    } else {
      game_.outbox.add(transaction);
    }
  }
  read_ = true;
  begin(game_);
  game_.reshaped = true;
  game_.progress.assign(progress);
  upgradeProgress(game_);
  start(game_);
  commit(game_);
  return std::nullopt;
}

bool Store::followLast(std::size_t count) {
  if (!read_ || hasUnsaved() || upgrade_) return false;
  const std::span<const Batch> all(batches_);
  begin(game_);
  bool fits = true;
  for (const Batch& batch : all.last(count)) {
    for (const Batch* earlier = all.data(); earlier != &batch; ++earlier) fits = fits && earlier->at < batch.at;
    fits = fits && !batch.isIn(checkpoint_);
    for (const Transaction& transaction : batch.transactions) {
      for (const Change& change : transaction) {
        fits = fits && !sweeps(change) && applyChange(game_.progress, change) == Clash::None;
      }
    }
  }
  (fits ? commit : rollback)(game_);
  return fits;
}

Error Store::migrated(std::optional<Snapshot> progress) {
  Error error = progress ? checkMigrated(*progress) : Error();
  if (progress && !error) {
    upgrade_ = change::Upgrade{game_.version, std::move(progress)};
  } else {
    lock_ = Lock::Migration;
  }
  rebuild();
  return error;
}

bool Store::hasUnsaved() const { return !game_.outbox.pending().empty() || (upgrade_ && upgrade_->snapshot); }

Result<std::optional<Write>> Store::prepare(double now) {
  if (!read_ || lock_ || !hasUnsaved()) return {};
  Write write = nextWrite(now);
  if (const char* cause = oversize(write.text)) {
    return refusal(concat({"the save could not be read back: ", cause, "."}));
  }
  return {std::move(write)};
}

Batch Store::nextBatch(double now) {
  Batch batch{writer_, ++number_, std::floor(now)};
  for (const Batch& other : batches_) batch.at = std::max(batch.at, std::min(other.at + 1, kSafeInteger));
  if (upgrade_) batch.transactions.push_back({*upgrade_});
  for (const Transaction& transaction : game_.outbox.pending()) batch.transactions.push_back(transaction);
  batch.name = concat({writer_, ".", numberText(number_)});
  return batch;
}

void Store::forgetUnsaved() {
  game_.outbox.take();
  upgrade_.reset();
}

Checkpoint Store::nextCheckpoint(double now, Json through) {
  Json json = checkpointOf(game_, game_.version, writeSnapshot(game_.progress));
  json.add("revision", checkpoint_.revision() + 1).add("writer", writer_).add("at", std::floor(now));
  json.add("through", std::move(through));
  const Json& replaced = game_.progress.get(Section::About, kReplaced);
  if (!replaced.isNull()) json.add("replaced", replaced);
  // For a tab that sleeps through the batches, and would never learn that its purchase was undone.
  if (!conflicts_.empty()) json.add("conflicts", std::exchange(conflicts_, Json::object()));
  return {std::move(json), concat({writer_, ".", numberText(++number_)})};
}

}  // namespace logros
