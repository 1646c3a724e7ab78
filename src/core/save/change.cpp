#include "core/save/change.h"

#include <algorithm>
#include <cmath>

#include "core/base/number.h"
#include "core/save/snapshot.h"

namespace logros {
namespace {

bool add(Progress& progress, std::string_view stat, double amount) {
  const double sum = exactSum(progress.get(Section::Counters, stat).number(), amount);
  progress.put(Section::Counters, stat, sum);
  return std::abs(sum) <= kSafeInteger;
}

bool spend(Progress& progress, std::string_view stat, double amount) {
  return progress.get(Section::Counters, stat).number() >= amount && add(progress, stat, -amount);
}

void keepBest(Progress& progress, std::string_view card, double score, bool lowerIsBetter) {
  const Json& best = progress.get(Section::Scores, card);
  if (best.isNull() || (lowerIsBetter ? score < best.number() : score > best.number())) {
    progress.put(Section::Scores, card, score);
  }
}

void markTier(Progress& progress, std::string_view card, const std::string& tier) {
  Json tiers = progress.get(Section::Tiers, card);
  if (!tiers.contains(tier)) progress.put(Section::Tiers, card, tiers.push(tier));
}

double rankOf(const Progress& progress, std::string_view node) { return progress.get(Section::Ranks, node).number(); }

void raise(Progress& progress, std::string_view node, double rank) {
  progress.put(Section::Ranks, node, rank);
  progress.put(Section::Research, node, Json());
}

bool buy(Progress& progress, std::string_view node, double rank, const Json& price) {
  if (rankOf(progress, node) != rank - 1) return false;
  for (const Json& part : price) {
    if (!spend(progress, part.key(), part.number())) return false;
  }
  raise(progress, node, rank);
  if (price.empty()) return true;
  // One entry a rank: those granted for free are empty, and those after the last one paid for are left off.
  Json paid = progress.get(Section::Paid, node);
  while (static_cast<double>(paid.size()) < rank - 1) paid.push(Json::object());
  progress.put(Section::Paid, node, paid.push(price));
  return true;
}

void grant(Progress& progress, std::string_view node, double rank, const Json& reliance) {
  for (const Json& other : reliance) {
    if ((rankOf(progress, other.key()) > 0) != other.isTrue()) return;
  }
  if (rankOf(progress, node) < rank) raise(progress, node, rank);
}

bool lower(Progress& progress, std::string_view node, double rank) {
  Json paid = progress.get(Section::Paid, node);
  for (; static_cast<double>(paid.size()) > rank; paid.items().pop_back()) {
    for (const Json& part : paid.items().back()) {
      if (!add(progress, part.key(), part.number())) return false;
    }
  }
  progress.put(Section::Paid, node, paid.empty() ? Json() : paid);
  progress.put(Section::Ranks, node, rank > 0 ? Json(rank) : Json());
  return true;
}

/// Removes a value and gives it.
Json take(Progress& progress, Section section, std::string_view key) {
  Json value = progress.get(section, key);
  progress.put(section, key, Json());
  return value;
}

bool renameStat(Progress& progress, const std::string& from, const std::string& to) {
  for (const std::string& item : progress.items(from)) {
    progress.putItem(from, item, false);
    progress.putItem(to, item, true);
  }
  // Later refunds must go to the new name too.
  const Names& nodes = progress.keys(Section::Paid);
  for (Index node = 0; node < nodes.size(); ++node) {
    Json paid = progress.at(Section::Paid, node);
    for (Json& price : paid.items()) {
      if (price[from].isNull()) continue;
      price.set(to, std::min(kSafeInteger, exactSum(price[to].number(), price[from].number())));
      price.erase(from);
    }
    progress.put(Section::Paid, nodes[node], std::move(paid));
  }
  const Json value = take(progress, Section::Counters, from);
  return value.isNull() || add(progress, to, value.number());
}

void renameCard(Progress& progress, std::string_view from, std::string_view to, bool lowerIsBetter) {
  const Json score = take(progress, Section::Scores, from);
  if (!score.isNull()) keepBest(progress, to, score.number(), lowerIsBetter);
  for (const Json& tier : take(progress, Section::Tiers, from)) markTier(progress, to, tier.string());
}

/// Where both ids have progress, the higher rank stays and the other is repaid.
bool renameNode(Progress& progress, std::string_view from, std::string_view to) {
  if (!lower(progress, rankOf(progress, to) >= rankOf(progress, from) ? from : to, 0)) return false;
  for (const Section section : {Section::Ranks, Section::Paid, Section::Research}) {
    Json value = take(progress, section, from);
    if (!value.isNull()) progress.put(section, to, std::move(value));
  }
  return true;
}

}  // namespace

bool apply(Progress& progress, const Change& change) {
  const std::string& id = change.id;
  const Json& value = change.value;
  switch (change.verb) {
    case Verb::Put: progress.put(change.section, id, value); break;
    case Verb::Start:
      if (progress.get(Section::Counters, id).isNull()) progress.put(Section::Counters, id, value);
      break;
    case Verb::Add: return add(progress, id, value.number());
    case Verb::Spend: return spend(progress, id, value.number());
    case Verb::Collect:
    case Verb::Drop: progress.putItem(id, value.string(), change.verb == Verb::Collect); break;
    case Verb::High:
    case Verb::Low: keepBest(progress, id, value.number(), change.verb == Verb::Low); break;
    case Verb::Tier: markTier(progress, id, value.string()); break;
    case Verb::Expect: return (rankOf(progress, id) > 0) == value.isTrue();
    case Verb::Buy: return buy(progress, id, value.at(0).number(), value.at(1));
    case Verb::Grant: grant(progress, id, value.at(0).number(), value.at(1)); break;
    case Verb::Refund: return rankOf(progress, id) == value.at(0).number() && lower(progress, id, value.at(1).number());
    case Verb::Retire: progress.put(Section::Research, id, Json()); return lower(progress, id, 0);
    case Verb::RenameStat: return renameStat(progress, id, value.string());
    case Verb::RenameCard: renameCard(progress, id, value.at(0).string(), value.at(1).isTrue()); break;
    case Verb::RenameNode: return renameNode(progress, id, value.string());
    case Verb::Import: {
      Json replaced;
      replaced.add("version", progress.get(Section::About, kVersion)).add("progress", writeSnapshot(progress));
      progress.put(Section::About, kReplaced, std::move(replaced));
      [[fallthrough]];
    }
    case Verb::Replace: loadSnapshot(progress, value); break;
    case Verb::Upgrade:
      if (progress.get(Section::About, kVersion).number(-1) >= value.at(0).number()) break;
      progress.put(Section::About, kVersion, value.at(0));
      if (!value.at(1).isNull()) loadSnapshot(progress, value.at(1));
      break;
  }
  return true;
}

}  // namespace logros
