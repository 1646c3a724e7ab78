// How a Store applies its batches and the outbox to the checkpoint's progress.
#include <algorithm>
#include <utility>

#include "core/base/contract/read.h"
#include "core/base/contract/write.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/model/game/play.h"
#include "core/model/game/recording.h"
#include "core/model/progress/clock.h"
#include "core/model/progress/kept.h"
#include "core/storage/store.h"

namespace logros {
namespace {

event::Conflict conflictOf(const Transaction& transaction, Clash clash) {
  event::Conflict conflict{clash};
  for (const Change& change : transaction) {
    if (tradesRanks(change)) conflict.nodes.emplace_back(idOf(change));
    if (spends(change)) conflict.stats.emplace_back(idOf(change));
  }
  return conflict;
}

Verdict replayOn(const Game& game, Progress& progress, Runs& runs, const Transaction& transaction,
                 Transaction& standing) {
  const Verdict verdict = runs.replay(progress, transaction, isPlay(game, transaction), standing);
  notePlay(game, progress, standing);
  return verdict;
}

}  // namespace

void Store::replayQuietly(Progress& progress, std::span<const Transaction> transactions, Json seen) const {
  Runs runs(std::move(seen));
  for (const Transaction& transaction : transactions) {
    Transaction standing;
    replayOn(game_, progress, runs, transaction, standing);
  }
}

Progress Store::progressAfter(const Checkpoint& checkpoint, std::span<const Batch> batches) const {
  Progress progress = progressIn(checkpoint);
  if (!checkpoint.exists()) change::Upgrade{game_.version}.apply(progress);
  for (const Index index : replayOrder(batches)) {
    const Batch& batch = batches[index];
    if (!batch.isIn(checkpoint)) replayQuietly(progress, batch.transactions, batch.runs);
  }
  return progress;
}

Verdict Store::replay(Runs& runs, const Transaction& transaction, bool isOwn, Transaction& standing) {
  const std::size_t edits = base_.undoLog().size();
  const std::optional<double> time = isOwn ? paidUntil(base_) : std::nullopt;
  Runs before = isOwn ? runs : Runs();
  const Verdict verdict = replayOn(game_, base_, runs, transaction, standing);
  if (!isOwn) own_.clear(game_);
  if (isOwn) own_.add(standing, standing.size() == transaction.size(), std::move(before), edits, time);
  return verdict;
}

void Store::replayShared(const Batch& batch) {
  Runs runs(batch.runs);
  for (Index at = 0; at < batch.transactions.size(); ++at) {
    const Transaction& transaction = batch.transactions[at];
    Transaction standing;
    const Clash clash = replay(runs, transaction, batch.writer == writer_, standing).clash;
    if (clash == Clash::None) continue;
    const std::string name = concat({batch.writer, ".", numberText(batch.number), ".", numberText(at)});
    // Tabs hear of each other within a moment, so only an undone reset loses enough to be worth a kept save.
    if (batch.writer == writer_ && reported_.find(name) == kNone && std::ranges::any_of(transaction, sweeps)) {
      noteUndone(nullptr);
    }
    Json saved = toJson(conflictOf(transaction, clash));
    saved.erase(event::Conflict::kTag.key);
    conflicts_.add(name, std::move(saved));
  }
}

void Store::replayWaiting(Batch& batch) {
  if (batch.over && *batch.over != printOf(base_) && printOf(base_) != 0) {
    // The batch replaces all progress, and another device has changed that since. The batch wins, unless it was played
    // with no save or has not been through `migrate`. The side that loses is kept.
    if (batch.revision == kNoSave || *batch.version < base_.get(Section::About, kVersion).number()) {
      batch.transactions.clear();
      batch.over.reset();
      noteUndone(&batch);
    } else {
      keepBefore(batch.transactions);
    }
  }
  Runs runs(batch.runs);
  for (Transaction& transaction : batch.transactions) {
    Transaction standing;
    const auto [clash, cleared, dropped] = replay(runs, transaction, true, standing);
    if (clash != Clash::None || cleared) noteUndone(&batch);
    if (clash != Clash::None) raise(game_, conflictOf(transaction, clash));
    transaction = std::move(standing);
  }
  std::erase_if(batch.transactions, [](const Transaction& transaction) { return transaction.empty(); });
}

void Store::replayBatches(std::span<Batch> batches, bool ofThisVersion) {
  for (const Index index : replayOrder(batches)) {
    Batch& batch = batches[index];
    if (batch.isIn(checkpoint_) || (batch.version && *batch.version >= game_.version) != ofThisVersion) continue;
    if (!batch.version) {
      replayShared(batch);
      continue;
    }
    if (base_.get(Section::About, kVersion).isNull()) change::Upgrade{*batch.version}.apply(base_);
    replayWaiting(batch);
  }
}

void Store::replayStored() {
  loadBase();
  conflicts_ = Json::object();
  own_.clear(game_);
  replayBatches(batches_, false);
}

Json Store::runsBefore(std::span<const Transaction> pending) const {
  // Changes made with no save have no run number, so they apply to the stored save's current run.
  return isBlind() ? Json() : Runs::before(game_.progress, pending);
}

void Store::replayOutbox(std::vector<Transaction> pending) {
  for (const Json& conflict : checkpoint_.json["conflicts"]) report(conflict);
  for (const Json& conflict : conflicts_) report(conflict);
  Runs runs(runsBefore(pending));
  for (const Transaction& transaction : pending) {
    Transaction standing;
    const Clash clash = replay(runs, transaction, true, standing).clash;
    game_.outbox.add(standing);
    if (clash == Clash::None) continue;
    raise(game_, conflictOf(transaction, clash));
    if (isBlind() || std::ranges::any_of(transaction, sweeps)) noteUndone(nullptr);
  }
  // If another tab has begun a new day, the outbox must note that its changes came before that. Otherwise they would
  // be written as the new day's.
  Transaction turns = runs.catchUp(base_);
  if (game_.outbox.urgency() != Urgency::None) game_.outbox.add(turns);
  own_.close(game_, base_);
}

void Store::report(const Json& conflict) {
  const Index known = reported_.size();
  // Each is raised once, and not at all if it was already there at the first read.
  if (reported_.intern(conflict.key()) != known || !hasRead()) return;
  Reader unheard;
  event::Conflict event;
  read(unheard, conflict, event);
  raise(game_, std::move(event));
}

}  // namespace logros
