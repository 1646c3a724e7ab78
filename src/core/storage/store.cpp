// Rebuilding the game's progress, and preparing records. See also `store_replay.cpp` and `store_undone.cpp`.
#include "core/storage/store.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/index_set.h"
#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/model/progress/snapshot.h"
#include "core/rules/early_play.h"
#include "core/rules/loading/extend.h"
#include "core/rules/present.h"
#include "core/rules/sources.h"
#include "core/rules/transaction.h"
#include "core/storage/signature.h"

namespace logros {
namespace {

bool anySweeps(const Batch& batch) {
  return std::ranges::any_of(batch.transactions,
                             [](const Transaction& each) { return std::ranges::any_of(each, sweeps); });
}

}  // namespace

void Store::adopt(Checkpoint checkpoint) {
  checkpoint_ = std::move(checkpoint);
  conflicts_ = Json::object();
  basis_ = std::min(basis_, Basis::Read);
}

void Store::loadBase() {
  if (!checkpoint_.json.has("progress")) return;
  base_ = progressIn(checkpoint_);
  for (const char* key : {"progress", "kept", "replaced"}) checkpoint_.json.erase(key);
}

std::optional<VersionedProgress> Store::rebuild(Basis basis) {
  comingBasis_ = basis;
  // What `migrate` made of the save stands only until the save changes.
  upgrade_.reset();
  return replayAll();
}

std::optional<VersionedProgress> Store::replayAll() {
  loadBase();
  // Here `base_` is the checkpoint's progress, before any of the transactions that wait on this device.
  judgeWaiting();
  replayStored();
  const Json version = base_.get(Section::About, kVersion);
  if (version.number() > game_.version) lockAsNewer();
  if (version.number(-1) < game_.version && !upgrade_) {
    if (migrates_ && version.isNumber() && !lock_) {
      VersionedProgress older{version.number(), writeSnapshot(base_, true), true};
      base_.unwind(0);
      return older;
    }
    upgrade_ = change::Upgrade{game_.version};
  }
  if (upgrade_ && !lock_) upgrade_->apply(base_);

  // Renames that wait for no write are worked out afresh below.
  if (game_.outbox.urgency() == Urgency::None) game_.outbox.take();
  std::vector<Transaction> pending = game_.outbox.take();
  judgeOutbox(pending);
  replayBatches(batches_, true);
  replayOutbox(std::move(pending));

  const Json undone = takeUndone();
  const bool arrives = isBlind();
  basis_ = comingBasis_;
  begin(game_);
  game_.transaction.loading = true;
  game_.transaction.merging = !arrives;
  game_.progress.assign(base_);
  base_.unwind(0);
  keepMerge(game_);
  if (arrives) beginVisit(game_);
  upgradeProgress(game_);
  start(game_);
  commit(game_);
  own_.tell(game_);
  setAside(undone);
  if (arrives) catchUpForSource(game_);
  return std::nullopt;
}

bool Store::followLast(std::size_t count) {
  const std::span<Batch> all(batches_);
  if (basis_ != Basis::InStep || upgrade_ || std::ranges::any_of(all.last(count), anySweeps)) return false;

  // The progress is worked out without the new batches and then with them. The undo log then lists every value that
  // may differ, and only those are copied to the game.
  replayBatches(all.first(all.size() - count), false);
  replayQuietly(base_, game_.outbox.pending(), {});
  base_.revert(0);
  const std::size_t reverted = base_.undoLog().size();
  replayStored();
  replayOutbox(game_.outbox.take());

  const Json undone = takeUndone();
  begin(game_);
  game_.transaction.unchecked = true;
  IndexSet copied;
  for (const auto& [section, key, element, before] : base_.undoLog()) {
    if (!copied.add(key * kSectionCount + static_cast<Index>(section))) continue;
    game_.progress.put(section, base_.keys(section)[key], base_.at(section, key));
  }
  keepMerge(game_);
  base_.revert(reverted);
  base_.forget();
  commit(game_);
  own_.tell(game_);
  setAside(undone);
  return true;
}

Error Store::migrated(std::optional<Snapshot> progress) {
  Error error = progress ? checkMigrated(*progress) : Error();
  if (progress && !error) {
    upgrade_ = change::Upgrade{game_.version, std::move(progress)};
  } else {
    lock_ = Lock::Migration;
  }
  replayAll();
  return error;
}

bool Store::hasUnsaved() const {
  return (game_.outbox.urgency() != Urgency::None && !isProvisional(game_)) || (upgrade_ && upgrade_->snapshot);
}

Result<std::optional<Write>> Store::prepare(double now) {
  if (!hasRead() || lock_ || !hasUnsaved()) return {};
  Write write = nextWrite(now);
  if (const char* cause = oversize(write.text)) {
    return refusal(concat({"the save could not be read back: ", cause, "."}));
  }
  return {std::move(write)};
}

std::string Store::nextName() { return concat({writer_, ".", numberText(++number_)}); }

Batch Store::nextBatch(double now) {
  game_.outbox.prune();
  Batch batch{.writer = writer_, .transactions = game_.outbox.pending(), .name = nextName()};
  batch.number = number_;
  batch.runs = runsBefore(batch.transactions);
  batch.at = std::max(std::floor(now), checkpoint_.through.latest() + 1);
  for (const Batch& other : batches_) batch.at = std::max(batch.at, std::min(other.at + 1, kSafeInteger));
  return batch;
}

Checkpoint Store::checkpointOf(const Progress& progress, double revision, double now, std::size_t writers,
                               const Batch* with) {
  Checkpoint next{logros::checkpointOf(game_, progress), checkpoint_.through, nextName()};
  for (const Batch& batch : batches_) next.through.add(batch.writer, batch.number, batch.at);
  if (with) next.through.add(with->writer, with->number, with->at);
  next.through.shorten(writers);

  Json& json = next.json;
  json.add("revision", revision).add("writer", writer_).add("at", std::floor(now));
  json.add("of", signatureOf(game_));
  next.through.writeTo(json);
  // For a tab that sleeps through the batches, and would never learn that its purchase was undone.
  if (!conflicts_.empty()) json.add("conflicts", conflicts_);
  return next;
}

}  // namespace logros
