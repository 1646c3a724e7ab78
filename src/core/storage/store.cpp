#include "core/storage/store.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/index_set.h"
#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/contract/read.h"
#include "core/contract/write.h"
#include "core/game/recording.h"
#include "core/loading/extend.h"
#include "core/loading/upgrade.h"
#include "core/play/transaction.h"
#include "core/progress/kept.h"
#include "core/progress/runs.h"
#include "core/progress/snapshot.h"
#include "core/storage/late.h"

namespace logros {
namespace {

event::Conflict conflictOf(const Transaction& transaction, Clash clash) {
  event::Conflict conflict{clash};
  for (const Change& change : transaction) {
    if (isOneOf<change::Buy, change::BuyMany, change::Refund>(change)) conflict.nodes.emplace_back(idOf(change));
    if (spends(change)) conflict.stats.emplace_back(idOf(change));
  }
  return conflict;
}

/// Applies all of a transaction that is not stale, or none of it.
std::optional<event::Conflict> replay(Progress& progress, const Transaction& transaction, Runs* runs = nullptr) {
  const std::size_t before = progress.trail().size();
  for (const Change& change : transaction) {
    if (runs && runs->isStale(progress, change)) continue;
    const Clash clash = applyChange(progress, change);
    if (clash == Clash::None) continue;
    progress.unwind(before);
    return conflictOf(transaction, clash);
  }
  return std::nullopt;
}

bool anySweeps(const Batch& batch) {
  return std::ranges::any_of(batch.transactions,
                             [](const Transaction& each) { return std::ranges::any_of(each, sweeps); });
}

}  // namespace

void Store::adopt(Checkpoint checkpoint) {
  checkpoint_ = std::move(checkpoint);
  conflicts_ = Json::object();
  inStep_ = false;
}

void Store::loadBase() {
  Json& checkpoint = checkpoint_.json;
  if (!checkpoint.has("progress")) return;
  base_ = progressOf(checkpoint["progress"]);
  base_.put(Section::About, kVersion, checkpoint["version"]);
  base_.put(Section::About, kKept, checkpoint["kept"]);
  // Format 1 kept one save.
  if (!checkpoint["replaced"].isNull()) keep(base_, keptEntry(checkpoint["replaced"], 0));
  base_.forget();
  for (const char* key : {"progress", "kept", "replaced"}) checkpoint.erase(key);
}

void Store::replayBatches(std::span<const Batch> batches, bool ofThisVersion) {
  for (const Index index : replayOrder(batches)) {
    const Batch& batch = batches[index];
    if (batch.isIn(checkpoint_) || (batch.version && *batch.version >= game_.version) != ofThisVersion) continue;
    if (batch.version && base_.get(Section::About, kVersion).isNull()) change::Upgrade{*batch.version}.apply(base_);
    Runs runs(batch.runs);
    for (Index at = 0; at < batch.transactions.size(); ++at) {
      const std::optional<event::Conflict> conflict = replay(base_, batch.transactions[at], &runs);
      if (!conflict) continue;
      Json saved = toJson(*conflict);
      saved.erase(event::Conflict::kTag.key);
      conflicts_.add(concat({batch.writer, ".", numberText(batch.number), ".", numberText(at)}), std::move(saved));
    }
  }
}

void Store::replayStored() {
  loadBase();
  conflicts_ = Json::object();
  replayBatches(batches_, false);
}

Json Store::runsBefore(std::span<const Transaction> pending) const {
  // Play without the save is of no run, and joins whichever there is.
  return blind_ || game_.scopes.size() == 0 ? Json() : Runs::before(game_.progress, pending);
}

void Store::replayOutbox(std::vector<Transaction> pending) {
  for (const Json& conflict : checkpoint_.json["conflicts"]) report(conflict);
  for (const Json& conflict : conflicts_) report(conflict);
  Runs runs(runsBefore(pending));
  for (Transaction& transaction : pending) {
    std::erase_if(transaction, [&](const Change& change) { return runs.isStale(base_, change); });
    if (std::optional<event::Conflict> conflict = replay(base_, transaction)) {
      raise(game_, std::move(*conflict));
    } else {
      game_.outbox.add(transaction);
    }
  }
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

void Store::dropLateSets() {
  const Touched touched(checkpoint_.json);
  for (Batch& batch : batches_) {
    if (!batch.version || batch.isIn(checkpoint_)) continue;
    // What an older version of the game set has a shape that `migrate` has since put an end to.
    dropOvertaken(batch, touched, migrates_ && *batch.version < checkpoint_.json["version"].number());
  }
}

void Store::keepWhatIsErased(std::vector<Transaction>& pending) {
  std::vector<Transaction>* first = nullptr;
  bool erased = erases(base_, pending, {.values = blind_, .play = !inStep_});
  const Touched touched(checkpoint_.json);
  for (const Index index : replayOrder(batches_)) {
    Batch& batch = batches_[index];
    const bool blind = std::exchange(batch.blind, false);
    if (!batch.version || batch.isIn(checkpoint_)) continue;
    if (!first) first = &batch.transactions;
    const bool playedOn = checkpoint_.revision() > batch.revision && checkpoint_.writer() != batch.writer;
    const Unseen unseen{.values = blind || touched.hasForgotten(batch.at), .play = blind || playedOn};
    erased = erased || erases(base_, batch.transactions, unseen);
  }
  if (!erased) return;
  if (!first) first = &pending;
  first->insert(first->begin(), Transaction{change::Keep{checkpoint_.at(), {}}});
  raise(game_, event::Conflict{Clash::Overwrite});
}

std::optional<VersionedProgress> Store::rebuild() {
  dropLateSets();
  replayStored();
  const Json version = base_.get(Section::About, kVersion);
  if (version.number() > game_.version) lockAsNewer();
  // What `migrate` made of the save stands only until the save changes.
  if (!std::exchange(justMigrated_, false)) upgrade_.reset();
  if (version.number(-1) < game_.version && !upgrade_) {
    if (migrates_ && version.isNumber() && !lock_) {
      VersionedProgress older{version.number(), writeSnapshot(base_, true), true};
      base_.unwind(0);
      return older;
    }
    upgrade_ = change::Upgrade{game_.version};
  }
  if (upgrade_ && !lock_) upgrade_->apply(base_);

  std::vector<Transaction> pending = game_.outbox.take();
  keepWhatIsErased(pending);
  replayBatches(batches_, true);
  replayOutbox(std::move(pending));

  read_ = inStep_ = true;
  blind_ = false;
  begin(game_);
  game_.reshaped = true;
  game_.progress.assign(base_);
  base_.unwind(0);
  upgradeProgress(game_);
  start(game_);
  commit(game_);
  return std::nullopt;
}

bool Store::followLast(std::size_t count) {
  const std::span<const Batch> all(batches_);
  if (!inStep_ || upgrade_ || std::ranges::any_of(all.last(count), anySweeps)) return false;

  // The game can differ from the new result only where that, or the way to the game's own, has written.
  replayBatches(all.first(all.size() - count), false);
  for (const Transaction& transaction : game_.outbox.pending()) replay(base_, transaction);
  base_.revert(0);
  const std::size_t undone = base_.trail().size();
  replayStored();
  replayOutbox(game_.outbox.take());

  begin(game_);
  game_.ranksInDoubt = true;
  IndexSet copied;
  for (const auto& [section, key, element, before] : base_.trail()) {
    if (!copied.add(key * kSectionCount + static_cast<Index>(section))) continue;
    game_.progress.put(section, base_.keys(section)[key], base_.at(section, key));
  }
  base_.revert(undone);
  base_.forget();
  commit(game_);
  return true;
}

Json Store::keptEntryOf(const Checkpoint& fork) const {
  Progress progress = progressOf(fork.json["progress"]);
  progress.put(Section::About, kVersion, fork.json["version"]);
  for (const Index index : replayOrder(batches_)) {
    const Batch& batch = batches_[index];
    const bool isOurs = checkpoint_.through.names(batch.writer) && !fork.through.names(batch.writer);
    if (isOurs || batch.isIn(fork)) continue;
    for (const Transaction& transaction : batch.transactions) replay(progress, transaction);
  }
  return keptEntry(progress, fork.at());
}

void Store::setAside(Json entry) {
  begin(game_);
  record(game_, change::Keep{0, std::move(entry)});
  raise(game_, event::Conflict{Clash::Overwrite});
  commit(game_);
}

Error Store::migrated(std::optional<Snapshot> progress) {
  Error error = progress ? checkMigrated(*progress) : Error();
  if (progress && !error) {
    upgrade_ = change::Upgrade{game_.version, std::move(progress)};
    justMigrated_ = true;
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
  Checkpoint next{logros::checkpointOf(game_, progress.get(Section::About, kVersion), writeSnapshot(progress)),
                  checkpoint_.through, nextName()};
  for (const Batch& batch : batches_) next.through.add(batch.writer, batch.number, batch.at);
  if (with) next.through.add(with->writer, with->number, with->at);
  next.through.shorten(writers);

  Json& json = next.json;
  json.add("revision", revision).add("writer", writer_).add("at", std::floor(now));
  next.through.writeTo(json);
  if (const Json& kept = progress.get(Section::About, kKept); !kept.isNull()) json.add("kept", kept);
  // For a tab that sleeps through the batches, and would never learn that its purchase was undone.
  if (!conflicts_.empty()) json.add("conflicts", conflicts_);
  return next;
}

}  // namespace logros
