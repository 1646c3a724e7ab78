#include "core/progress/change.h"

#include <algorithm>
#include <cmath>

#include "core/base/number.h"
#include "core/progress/kept.h"
#include "core/progress/paid.h"

namespace logros {
namespace {

Clash unless(bool holds, Clash clash) { return holds ? Clash::None : clash; }

Clash unlessOutgrown(const Progress& progress, const Weight& before) {
  return unless(!progress.weight().outgrows(before), Clash::Limit);
}

bool spend(Progress& progress, std::string_view stat, double amount) {
  const double held = progress.get(Section::Counters, stat).number();
  addToCounter(progress, stat, -std::min(held, amount));
  return held + slackOf(held) >= amount;
}

void keepBest(Progress& progress, std::string_view card, double score, bool lowerIsBetter) {
  const Json& best = progress.get(Section::Scores, card);
  if (best.isNull() || (lowerIsBetter ? score < best.number() : score > best.number())) {
    progress.put(Section::Scores, card, score);
  }
}

void raise(Progress& progress, std::string_view node, std::uint32_t rank) {
  progress.put(Section::Ranks, node, rank);
  progress.put(Section::Research, node, Json());
}

Clash buy(Progress& progress, std::string_view node, std::uint32_t from, std::span<const Price> prices) {
  if (progress.rankOf(node) != from) return Clash::Repeat;
  Price total;
  for (const Price& price : prices) {
    total.add(price);
    notePaid(progress, node, ++from, price);
  }
  for (const auto& [stat, amount] : total) {
    if (!spend(progress, stat, amount)) return Clash::Overdraft;
  }
  raise(progress, node, from);
  return Clash::None;
}

void lower(Progress& progress, std::string_view node, std::uint32_t rank) {
  for (const auto& [stat, amount] : paidAbove(progress, node, rank)) addToCounter(progress, stat, amount);
  forgetPaidAbove(progress, node, rank);
  progress.put(Section::Ranks, node, rank > 0 ? Json(rank) : Json());
}

/// Removes a value and gives it.
Json take(Progress& progress, Section section, std::string_view key) {
  Json value = progress.get(section, key);
  progress.put(section, key, Json());
  return value;
}

void move(Progress& progress, std::initializer_list<Section> sections, std::string_view from, std::string_view to) {
  for (const Section section : sections) {
    if (Json value = take(progress, section, from); !value.isNull()) progress.put(section, to, std::move(value));
  }
}

void clear(Progress& progress, Section section, const Json& keep) {
  if (keep.isTrue()) return;
  Names kept;
  for (const Json& id : keep) kept.intern(id.string());
  const Names& keys = progress.keys(section);
  for (Index key = 0; key < keys.size(); ++key) {
    if (section != Section::Sets) {
      if (kept.find(keys[key]) == kNone) progress.put(section, keys[key], Json());
    } else if (const auto [stat, item] = splitItemKey(keys[key]); kept.find(stat) == kNone) {
      progress.putItem(stat, item, false);
    }
  }
}

Clash swap(Progress& progress, const Snapshot& snapshot, double at) {
  const Weight before = progress.weight();
  const Progress incoming = progressOf(snapshot);
  const double print = printOf(incoming);
  forgetKept(progress, print);
  if (Json entry = keptEntry(progress, at); entry["print"].number() != print) keep(progress, std::move(entry));
  loadSaved(progress, incoming);
  return unlessOutgrown(progress, before);
}

}  // namespace

namespace change {

Clash Put::apply(Progress& progress) const {
  const Weight before = progress.weight();
  progress.put(section, id, value);
  // The other sections grow only as far as the definition does.
  return section == Section::Data || section == Section::Player ? unlessOutgrown(progress, before) : Clash::None;
}

Clash Start::apply(Progress& progress) const {
  if (progress.get(Section::Counters, id).isNull()) progress.put(Section::Counters, id, value);
  return Clash::None;
}

Clash Add::apply(Progress& progress) const {
  return unless(std::abs(addToCounter(progress, id, amount)) <= kSafeInteger, Clash::Overdraft);
}

Clash Spend::apply(Progress& progress) const { return unless(spend(progress, id, amount), Clash::Overdraft); }

Clash Collect::apply(Progress& progress) const {
  const Weight before = progress.weight();
  progress.putItem(id, item, true);
  return unlessOutgrown(progress, before);
}

Clash Drop::apply(Progress& progress) const {
  progress.putItem(id, item, false);
  return Clash::None;
}

Clash High::apply(Progress& progress) const {
  keepBest(progress, id, score, false);
  return Clash::None;
}

Clash Low::apply(Progress& progress) const {
  keepBest(progress, id, score, true);
  return Clash::None;
}

Clash Expect::apply(Progress& progress) const {
  return unless((progress.rankOf(id) > 0) == unlocked, unlocked ? Clash::Requirement : Clash::Exclusion);
}

Clash Buy::apply(Progress& progress) const { return buy(progress, id, rank - 1, {&price, 1}); }

Clash BuyMany::apply(Progress& progress) const { return buy(progress, id, from, prices); }

Clash Grant::apply(Progress& progress) const {
  for (const auto& [other, unlocked] : reliance) {
    if ((progress.rankOf(other) > 0) != unlocked) return Clash::None;
  }
  if (progress.rankOf(id) < rank) raise(progress, id, rank);
  return Clash::None;
}

Clash Refund::apply(Progress& progress) const {
  if (progress.rankOf(id) != from) return Clash::Repeat;
  lower(progress, id, to);
  return Clash::None;
}

Clash Trim::apply(Progress& progress) const {
  if (progress.rankOf(id) <= rank) return Clash::None;
  const Json given = progress.get(Section::Given, id);
  lower(progress, id, rank);
  // The player keeps the rewards, so buying the node again must not pay them again.
  if (rank == 0) progress.put(Section::Given, id, given);
  return Clash::None;
}

Clash Retire::apply(Progress& progress) const {
  progress.put(Section::Research, id, Json());
  lower(progress, id, 0);
  return Clash::None;
}

Clash RenameStat::apply(Progress& progress) const {
  for (const std::string& item : progress.items(id)) {
    progress.putItem(id, item, false);
    progress.putItem(to, item, true);
  }
  // Later refunds must go to the new name too.
  renameInPaid(progress, id, to);
  if (const Json value = take(progress, Section::Counters, id); !value.isNull())
    addToCounter(progress, to, value.number());
  move(progress, {Section::Carry, Section::Income}, id, to);
  return Clash::None;
}

Clash RenameCard::apply(Progress& progress) const {
  const Json score = take(progress, Section::Scores, id);
  if (!score.isNull()) keepBest(progress, to, score.number(), lowerIsBetter);
  for (const Json& tier : take(progress, Section::Tiers, id)) Tier{to, tier.string()}.apply(progress);
  move(progress, {Section::PastTiers}, id, to);
  return Clash::None;
}

Clash RenameNode::apply(Progress& progress) const {
  lower(progress, progress.rankOf(to) >= progress.rankOf(id) ? id : to, 0);
  move(progress, {Section::Ranks, Section::Paid, Section::Given, Section::Research}, id, to);
  return Clash::None;
}

bool Replace::check(Reader& reader) const {
  checkSnapshot(reader, snapshot);
  return true;
}

Clash Replace::apply(Progress& progress) const {
  loadSnapshot(progress, snapshot);
  return Clash::None;
}

bool Import::check(Reader& reader) const {
  checkSnapshot(reader, snapshot);
  return true;
}

Clash Import::apply(Progress& progress) const { return swap(progress, snapshot, 0); }

Clash Reset::apply(Progress& progress) const {
  for (const SavedSection& saved : kSavedSections) {
    clear(progress, saved.section, saved.keptBy ? keep[saved.keptBy] : Json::null());
  }
  return Clash::None;
}

bool Swap::check(Reader& reader) const {
  checkSnapshot(reader, snapshot);
  return true;
}

Clash Swap::apply(Progress& progress) const { return swap(progress, snapshot, at); }

bool Keep::check(Reader& reader) const {
  if (!entry.isNull()) checkSnapshot(reader, entry["progress"]);
  return true;
}

Clash Keep::apply(Progress& progress) const {
  const Weight before = progress.weight();
  keep(progress, entry.isNull() ? keptEntry(progress, at) : entry);
  return unlessOutgrown(progress, before);
}

Clash Forget::apply(Progress& progress) const {
  forgetKept(progress, print);
  return Clash::None;
}

bool Upgrade::check(Reader& reader) const {
  if (snapshot) checkSnapshot(reader, *snapshot);
  return true;
}

Clash Upgrade::apply(Progress& progress) const {
  if (progress.get(Section::About, kVersion).number(-1) >= version) return Clash::None;
  progress.put(Section::About, kVersion, version);
  if (snapshot) loadSnapshot(progress, *snapshot);
  return Clash::None;
}

}  // namespace change

Clash applyChange(Progress& progress, const Change& change) {
  return std::visit([&](const auto& held) { return held.apply(progress); }, change);
}

std::string_view idOf(const Change& change) {
  const auto id = [](const auto& held) -> std::string_view {
    if constexpr (requires { held.id; }) return held.id;
    return {};
  };
  return std::visit(id, change);
}

std::string_view groupOf(const Change& change) {
  using namespace change;
  if (const Put* put = std::get_if<Put>(&change)) {
    const char* group = savedSection(put->section)->keptBy;
    return group ? group : "";
  }
  if (isOneOf<Start, Add, Spend, Flow, Peak, Clamp, Collect, Drop>(change)) return "stats";
  if (isOneOf<High, Low, Tier>(change)) return "cards";
  if (const auto* achieve = std::get_if<Achieve>(&change)) return achieve->scope.empty() ? "achievements" : "";
  return isOneOf<Buy, BuyMany, Grant, Give, Refund, Trim>(change) ? "trees" : "";
}

bool spends(const Change& change) {
  const auto* flow = std::get_if<change::Flow>(&change);
  return flow ? flow->spends : isOneOf<change::Spend>(change);
}

bool sweeps(const Change& change) {
  return std::visit([]<class Verb>(const Verb&) { return requires { Verb::kSweeps; }; }, change);
}

}  // namespace logros
