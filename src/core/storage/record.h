// The two kinds of stored text. `docs/saves.md` describes them. Format 1 is a part of format 2, and is read as it is.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/game/game.h"
#include "core/storage/through.h"

namespace logros {

constexpr int kFormat = 2;

/// All of the progress. An export is one too.
struct Checkpoint {
  Json json;
  Through through;
  std::string name;
  std::size_t bytes = 0;

  bool exists() const { return !json.isNull(); }
  double revision() const { return json["revision"].number(); }
  double at() const { return json["at"].number(); }
  const std::string& writer() const { return json["writer"].string(); }
};

/// The changes of one write by one page load.
struct Batch {
  std::string writer;
  /// Grows with each of a writer's records.
  double number = 0;
  /// Milliseconds, but always later than every batch that its writer had seen.
  double at = 0;
  std::vector<Transaction> transactions;
  /// The number of its writer's batch before it, or 0.
  double after = 0;
  /// What `Runs::before` gave.
  Json runs;
  /// These four are for a batch that waits to go into a SingleStore. The version of the game that made it:
  std::optional<double> version;
  /// The revision of the save that it was played on.
  double revision = 0;
  /// No write has held it yet, whether or not that write was answered.
  bool unsent = false;
  /// It was played before the save had been read.
  bool blind = false;
  std::string name;
  std::size_t bytes = 0;

  bool isIn(const Checkpoint& checkpoint) const { return checkpoint.through.holds(writer, number, unsent ? 0 : at); }
};

struct Record {
  enum class Kind : std::uint8_t { Checkpoint, Batch, Damaged, Newer };

  Kind kind = Kind::Damaged;
  /// For the last two.
  std::string fault;
  logros::Checkpoint checkpoint;
  logros::Batch batch;
};

Record readRecord(const std::string& text, std::string_view name = {});

Batch readBatch(Reader& reader, const Json& json);
Json batchJson(const Batch& batch);
/// {format, game, version, progress}, to which a store adds its own fields. A null `version` is the game's.
Json checkpointOf(const Game& game, const Json& version, Json progress);

/// By time, and within one millisecond by writer: the same in every tab.
std::vector<Index> replayOrder(std::span<const Batch> batches);

}  // namespace logros
