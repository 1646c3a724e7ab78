// A change in a save: [verb, id, value], and for "put" the section after them.
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/save/change.h"
#include "core/save/snapshot.h"

namespace logros {
namespace {

constexpr std::string_view kVerbNames =
    "put start add spend collect drop high low tier expect buy grant refund retire renameStat renameCard renameNode "
    "replace import upgrade";

bool isRank(const Json& value) {
  return value.isNumber() && isWhole(value.number()) && value.number() >= 0 && value.number() <= limits::kRanks;
}

/// False for a wrong shape. Faults deeper in the value go to the reader.
bool checkChange(Reader& reader, const Change& change) {
  const Json& value = change.value;
  if (change.verb < Verb::Replace && !isId(change.id)) return false;
  switch (change.verb) {
    case Verb::Put: checkValue(reader, change.section, value); return change.section != Section::Sets;
    case Verb::Start:
    case Verb::High:
    case Verb::Low: checkValue(reader, Section::Counters, value); [[fallthrough]];
    case Verb::Add:
    case Verb::Spend: return value.isNumber();
    case Verb::Collect:
    case Verb::Drop:
    case Verb::Tier:
    case Verb::RenameStat:
    case Verb::RenameNode:
      return isId(value.string()) && (change.verb < Verb::RenameStat || value.string() != change.id);
    case Verb::Expect: return value.isBool();
    case Verb::Buy: checkValue(reader, Section::Paid, Json().push(value.at(1))); return isRank(value.at(0));
    case Verb::Grant: return isRank(value.at(0));
    case Verb::Refund: return isRank(value.at(0)) && isRank(value.at(1));
    case Verb::Retire: return true;
    case Verb::RenameCard: return isId(value.at(0).string());
    case Verb::Replace:
    case Verb::Import: checkSnapshot(reader, value); return true;
    case Verb::Upgrade:
      if (!value.at(1).isNull()) checkSnapshot(reader, value.at(1));
      return value.at(0).isNumber();
  }
  return false;
}

}  // namespace

Json writeTransaction(const Transaction& transaction) {
  Json json = Json::array();
  for (const Change& change : transaction) {
    Json parts;
    parts.push(wordAt(kVerbNames, static_cast<int>(change.verb))).push(change.id).push(change.value);
    if (change.verb == Verb::Put) parts.push(wordAt(kSectionNames, static_cast<int>(change.section)));
    json.push(std::move(parts));
  }
  return json;
}

Transaction readTransaction(Reader& reader, const Json& json) {
  Transaction transaction;
  for (const Json& parts : reader.list(json)) {
    const int verb = wordIndex(kVerbNames, parts.at(0).string());
    const int section = verb == 0 ? wordIndex(kSectionNames, parts.at(3).string()) : 0;
    Change change{static_cast<Verb>(verb), parts.at(1).string(), parts.at(2), static_cast<Section>(section)};
    if (verb < 0 || section < 0 || !checkChange(reader, change)) reader.expected(parts, "a change: [verb, id, value]");
    transaction.push_back(std::move(change));
  }
  return transaction;
}

}  // namespace logros
