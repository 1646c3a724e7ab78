// The two kinds of stored text, format 1. `docs/saves.md` describes them.
#pragma once

#include <string>
#include <vector>

#include "core/game/game.h"

namespace logros {

constexpr int kFormat = 1;

/// All of the progress. An export is one too.
struct Checkpoint {
  Json json;
  std::string name;
  std::size_t bytes = 0;

  double revision() const { return json["revision"].number(); }
  double at() const { return json["at"].number(); }
  const std::string& writer() const { return json["writer"].string(); }
};

/// The changes of one write by one page load.
struct Batch {
  std::string writer;
  /// Counts a writer's records from 1.
  double number = 0;
  /// Milliseconds, but always later than every batch that its writer had seen.
  double at = 0;
  std::vector<Transaction> transactions;
  std::string name;
  std::size_t bytes = 0;

  bool isIn(const Checkpoint& checkpoint) const { return number <= checkpoint.json["through"][writer].number(); }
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
std::string writeBatch(const Batch& batch);
/// {format, game, version, progress}, to which a store adds its own fields.
Json checkpointOf(const Game& game, const Json& version, Json progress);

}  // namespace logros
