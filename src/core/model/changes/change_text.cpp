// Changes as a save spells them.
#include "core/base/contract/read.h"
#include "core/base/contract/write.h"
#include "core/model/changes/change.h"

namespace logros {
namespace {

template <class Verb>
concept HasId = requires(Verb change) { change.id; };

template <class Verb>
concept HasGains = requires(Verb change) { change.gains; };

/// `rows` is the change as an object.
Json spell(const char* verb, std::string_view id, Json rows) {
  Json value;
  if (rows.size() == 1) {
    value = std::move(rows.items()[0]);
  } else {
    for (Json& row : rows.items()) value.push(std::move(row));
  }
  Json parts;
  parts.push(verb).push(id).push(std::move(value));
  return parts;
}

template <class Verb>
Json write(const Verb& change) {
  std::string_view id;
  if constexpr (HasId<Verb>) id = change.id;
  Json parts = spell(Verb::kVerb, id, toJson(change));
  if constexpr (std::same_as<Verb, change::Put>) parts.push(savedSection(change.section)->name);
  if constexpr (std::same_as<Verb, change::Start>) {
    if (!change.receipt.empty()) parts.push(change.receipt);
  }
  if constexpr (HasGains<Verb>) {
    const Gains& gains = change.gains;
    const bool byTime = gains.byTime && !gains.empty();
    if (!gains.empty() || !gains.receipt.empty()) parts.push(gains);
    if (byTime || !gains.receipt.empty()) parts.push(byTime);
    if (!gains.receipt.empty()) parts.push(gains.receipt);
  }
  return parts;
}

bool readSection(Reader& reader, const Json& parts, change::Put& put) {
  const SavedSection* saved = savedSection(parts.at(3).string());
  // A set's items are collected and dropped, which keeps its size.
  if (!saved || saved->section == Section::Sets) return false;
  // Likewise, what was paid is only ever cleared.
  if (isByRank(saved->section) && !put.value.isNull()) return false;
  put.section = saved->section;
  checkValue(reader, *saved, put.value);
  return true;
}

/// False for another verb or a wrong shape. Faults deeper in the value go to the reader.
template <class Verb>
bool readAs(Reader& reader, const Json& parts, Change& into) {
  if (parts.at(0).string() != Verb::kVerb) return false;
  Verb& change = into.emplace<Verb>();
  if constexpr (HasId<Verb>) {
    change.id = parts.at(1).string();
    if (!isId(change.id)) return false;
  }
  std::array<const Json*, kRowCount<Verb>> values{};
  for (std::size_t at = 0; at < values.size(); ++at)
    values[at] = &(values.size() == 1 ? parts.at(2) : parts.at(2).at(at));
  RowReader<Verb> field{reader, change, values.data()};
  Verb::fields(field);
  if constexpr (HasGains<Verb>) {
    read(reader, parts.at(3), change.gains);
    if (isId(parts.at(5).string())) change.gains.receipt = parts.at(5).string();
    change.gains.byTime = parts.at(4).isTrue();
  }
  if constexpr (std::same_as<Verb, change::Start>) {
    if (isId(parts.at(3).string())) change.receipt = parts.at(3).string();
  }
  if constexpr (std::same_as<Verb, change::Put>) return readSection(reader, parts, change);
  if constexpr (requires { change.check(reader); }) return change.check(reader);
  return true;
}

template <class... Verbs>
bool readAny(Reader& reader, const Json& parts, std::variant<Verbs...>& change) {
  return (readAs<Verbs>(reader, parts, change) || ...);
}

}  // namespace

Json writeTransaction(const Transaction& transaction) {
  Json json = Json::array();
  for (const Change& change : transaction) json.push(std::visit([](const auto& held) { return write(held); }, change));
  return json;
}

Transaction readTransaction(Reader& reader, const Json& json) {
  Transaction transaction;
  for (const Json& parts : reader.list(json)) {
    Change& change = transaction.emplace_back();
    if (readAny(reader, parts, change)) continue;
    // Reading stops at the verb that fits, even if its value does not.
    const char* tried = std::visit([](const auto& held) { return held.kVerb; }, change);
    if (parts.at(0).isString() && parts.at(0).string() != tried) {
      reader.fail(parts, kUnknownPart, concat({"there is no verb ", quote(parts.at(0).string()), "."}));
    } else {
      reader.expected(parts, "a change: [verb, id, value]");
    }
  }
  return transaction;
}

}  // namespace logros
