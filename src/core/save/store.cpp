#include "core/save/store.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/base/order.h"
#include "core/base/text.h"
#include "core/game/extend.h"
#include "core/game/transaction.h"
#include "core/save/snapshot.h"
#include "core/save/transfer.h"
#include "core/save/upgrade.h"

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

Json conflictOf(const Transaction& transaction, const Change& failed, bool overdraft) {
  Json nodes = Json::array();
  Json stats = Json::array();
  for (const Change& change : transaction) {
    if (change.verb == Verb::Buy || change.verb == Verb::Refund) nodes.push(change.id);
    if (change.verb == Verb::Spend) stats.push(change.id);
  }
  const char* reason = overdraft ? "overdraft" : "repeat";
  if (failed.verb == Verb::Expect) reason = failed.value.isTrue() ? "requirement" : "exclusion";
  Json conflict;
  conflict.add("reason", reason).add("nodes", std::move(nodes)).add("stats", std::move(stats));
  return conflict;
}

}  // namespace

bool Store::replay(Progress& progress, const Transaction& transaction, std::string_view id) {
  progress.forget();
  for (const Change& change : transaction) {
    if (apply(progress, change)) continue;
    const double rank = progress.get(Section::Ranks, change.id).number();
    const bool overdraft =
        change.verb == Verb::Buy ? rank == change.value.at(0).number() - 1 : change.verb != Verb::Refund;
    progress.revert(0);
    Json conflict = conflictOf(transaction, change, overdraft);
    if (id.empty()) {
      raise(game_, "conflict", {}, std::move(conflict));
    } else {
      conflicts_.add(id, std::move(conflict));
    }
    return false;
  }
  return true;
}

void Store::replayStored(Progress& progress) {
  const Json& checkpoint = checkpoint_.json;
  loadSnapshot(progress, checkpoint["progress"]);
  progress.put(Section::About, kVersion, checkpoint["version"]);
  progress.put(Section::About, kReplaced, checkpoint["replaced"]);
  conflicts_ = Json::object();
  for (const Index index : replayOrder(batches_)) {
    const Batch& batch = batches_[index];
    if (batch.isIn(checkpoint_)) continue;
    double position = 0;
    for (const Transaction& transaction : batch.transactions) {
      replay(progress, transaction, concat({batch.writer, ".", numberText(batch.number), ".", numberText(position++)}));
    }
  }
  for (const Json& conflict : checkpoint["conflicts"]) report(conflict);
  for (const Json& conflict : conflicts_) report(conflict);
}

void Store::report(const Json& conflict) {
  const Index known = reported_.size();
  // Those that were there at the first read are no news.
  if (reported_.intern(conflict.key()) == known && read_) raise(game_, "conflict", {}, conflict);
}

void Store::rebuild(Json& reply) {
  Progress progress;
  replayStored(progress);

  const Json version = progress.get(Section::About, kVersion);
  if (version.number() > game_.version) lockAsNewer();
  if (version.number(-1) >= game_.version) {
    upgrade_.reset();
  } else if (!upgrade_ || upgrade_->value.at(1).isNull()) {
    if (migrates_ && version.isNumber() && lock_.empty()) {
      reply.add("migrate", Json().add("version", version).add("progress", writeSnapshot(progress)));
      return;
    }
    upgrade_ = Change{Verb::Upgrade, {}, Json().push(game_.version).push(Json())};
  }
  if (upgrade_ && lock_.empty()) apply(progress, *upgrade_);

  for (Transaction& transaction : game_.outbox.take()) {
    if (replay(progress, transaction, {})) game_.outbox.add(transaction);
  }
  read_ = true;
  begin(game_);
  game_.reshaped = true;
  game_.progress.assign(progress);
  upgradeProgress(game_);
  start(game_);
  commit(game_);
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
      for (const Change& change : transaction)
        fits = fits && change.verb < Verb::Retire && apply(game_.progress, change);
    }
  }
  (fits ? commit : rollback)(game_);
  return fits;
}

Outcome Store::migrated(const Json& progress) {
  Outcome outcome = progress.isNull() ? Outcome() : checkMigrated(progress);
  if (progress.isNull() || !outcome.error.empty()) {
    lock_ = "migration";
  } else {
    upgrade_ = Change{Verb::Upgrade, {}, Json().push(game_.version).push(progress)};
  }
  Json reply;
  rebuild(reply);
  return outcome;
}

bool Store::hasUnsaved() const {
  return !game_.outbox.pending().empty() || (upgrade_ && !upgrade_->value.at(1).isNull());
}

Outcome Store::prepare(double now) {
  if (!read_ || !lock_.empty() || !hasUnsaved()) return {};
  std::string name;
  const std::string text = nextText(now, name);
  if (const char* cause = oversize(text)) return refusal(concat({"the save could not be read back: ", cause, "."}));
  return {Json().add("name", name).add("text", text)};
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
