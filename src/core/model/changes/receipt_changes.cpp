#include "core/model/changes/receipt_changes.h"

#include <algorithm>

#include "core/base/number.h"
#include "core/model/progress/gains.h"
#include "core/model/progress/paid.h"
#include "core/model/progress/receipts.h"
#include "core/model/progress/snapshot.h"

namespace logros::change {

Clash Sign::apply(Progress& progress) const {
  addToReceipt(progress, receipt, paid);
  return Clash::None;
}

bool Amend::check(Reader& /*reader*/) const {
  const auto isAmount = [](const Json& part) { return isId(part.key()) && part.isNumber(); };
  return amounts.isObject() && std::ranges::all_of(amounts, isAmount);
}

Clash Amend::apply(Progress& progress) const {
  if (!hasReceipt(progress, receipt)) return Clash::None;
  Gains gains{{}, receipt, byTime};
  for (const Json& part : amounts) {
    const Json& paid = progress.get(Section::Receipts, receipt)[part.key()];
    if (paid.isNull() && seen.has(part.key())) continue;
    const double since = exactSum(paid.number(), -seen[part.key()].number());
    gains.add(part.key(), exactSum(part.number(), -commonPart(part.number(), since)));
  }
  gains.pay(progress);
  return Clash::None;
}

bool AmendGiven::check(Reader& reader) const {
  checkValue(reader, *savedSection(Section::Given), given);
  return true;
}

Clash AmendGiven::apply(Progress& progress) const {
  if (savedPaid(progress.get(Section::Given, id), false) == was) progress.put(Section::Given, id, runsOf(given));
  return Clash::None;
}

}  // namespace logros::change
