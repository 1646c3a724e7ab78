#include "core/storage/record.h"

#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/progress/snapshot.h"

namespace logros {
namespace {

double readCount(Reader& reader, const Json& value) {
  return value.isNull() ? 0 : reader.integer(value, 0, 0, kSafeInteger);
}

Batch readBatch(Reader& reader, const Json& json) {
  Batch batch{json["writer"].string(), readCount(reader, json["number"]), readCount(reader, json["at"])};
  if (batch.writer.empty() || batch.number == 0)
    reader.fail(json, "missing", R"(changes need a "writer" and a "number".)");
  for (const Json& transaction : reader.list(json["changes"])) {
    batch.transactions.push_back(readTransaction(reader, transaction));
  }
  return batch;
}

void checkCheckpoint(Reader& reader, const Json& json) {
  if (!json["game"].isString() || json["version"].isNull() || json["progress"].isNull()) {
    return reader.fail(json, "missing", R"(a save needs a "game", a "version" and "progress".)");
  }
  for (const char* key : {"version", "revision", "at"}) readCount(reader, json[key]);
  checkSnapshot(reader, json["progress"]);
  if (!json["replaced"].isNull()) checkSnapshot(reader, json["replaced"]["progress"]);
}

}  // namespace

Record readRecord(const std::string& text, std::string_view name) {
  Parsed parsed = parseJson(text, limits::kWrappedDepth);
  if (parsed.error) return {Record::Kind::Damaged, parsed.error->message()};
  const Json& json = parsed.value;
  const double format = json["format"].number();
  if (format > kFormat) {
    return {Record::Kind::Newer, concat({"it has format ", numberText(format), ", from a newer release of Logros."})};
  }
  if (format != kFormat) return {Record::Kind::Damaged, R"(it is not a Logros save: "format" is missing or wrong.)"};

  Reader reader;
  Record record{json["changes"].isNull() ? Record::Kind::Checkpoint : Record::Kind::Batch};
  if (record.kind == Record::Kind::Batch) {
    record.batch = readBatch(reader, json);
    record.batch.name = name;
    record.batch.bytes = text.size();
  } else {
    checkCheckpoint(reader, json);
  }
  if (reader.failed()) return {Record::Kind::Damaged, reader.firstError(json, text)};
  if (record.kind == Record::Kind::Checkpoint)
    record.checkpoint = {std::move(parsed.value), std::string(name), text.size()};
  return record;
}

std::string writeBatch(const Batch& batch) {
  Json changes = Json::array();
  for (const Transaction& transaction : batch.transactions) changes.push(writeTransaction(transaction));
  Json json;
  json.add("format", kFormat).add("writer", batch.writer).add("number", batch.number).add("at", batch.at);
  json.add("changes", std::move(changes));
  return writeJson(json);
}

Json checkpointOf(const Game& game, const Json& version, Json progress) {
  Json json;
  json.add("format", kFormat).add("game", game.id).add("version", version).add("progress", std::move(progress));
  return json;
}

}  // namespace logros
