#include "core/storage/late.h"

#include "core/base/text.h"
#include "core/progress/kept.h"

namespace logros {
namespace {

constexpr std::size_t kMostTouched = 256;

/// Such as "stats gold". Empty for a change that no plain write could undo.
std::string subjectOf(const Change& change) {
  using namespace change;
  const bool counts = isOneOf<Put, Add, Spend, Flow, Buy, BuyMany, Refund>(change) && !groupOf(change).empty();
  return counts ? concat({groupOf(change), " ", idOf(change)}) : "";
}

}  // namespace

void Touched::writeTo(Json& checkpoint) const {
  Json json;
  times_.writeTo(json);
  checkpoint.add("touched", std::move(json));
}

void Touched::add(const Batch& batch) {
  for (const Transaction& transaction : batch.transactions) {
    for (const Change& change : transaction) {
      if (const std::string subject = subjectOf(change); !subject.empty()) times_.add(subject, 0, batch.at);
      times_.shorten(kMostTouched);
    }
  }
}

bool Touched::isSince(const Change& change, double at) const { return times_.latestOf(subjectOf(change)) > at; }

void dropOvertaken(Batch& batch, const Touched& touched, bool outdated) {
  const auto isOvertaken = [&](const Change& change) {
    const auto* put = std::get_if<change::Put>(&change);
    if (!put) return false;
    const bool migrated = outdated && (put->section == Section::Data || put->section == Section::Counters);
    return migrated || touched.isSince(change, batch.at);
  };
  for (Transaction& transaction : batch.transactions) std::erase_if(transaction, isOvertaken);
}

bool erases(const Progress& progress, const std::vector<Transaction>& transactions, Unseen unseen) {
  for (const Transaction& transaction : transactions) {
    for (const Change& change : transaction) {
      if (unseen.play && isOneOf<change::Reset, change::Restart>(change) && printOf(progress) != 0) return true;
      const auto* put = std::get_if<change::Put>(&change);
      if (!unseen.values || !put || put->section == Section::Research || put->section == Section::Carry) continue;
      if (const Json& held = progress.get(put->section, put->id); !held.isNull() && !(held == put->value)) return true;
    }
  }
  return false;
}

}  // namespace logros
