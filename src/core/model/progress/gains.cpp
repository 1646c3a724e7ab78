#include "core/model/progress/gains.h"

#include "core/base/number.h"
#include "core/model/progress/receipts.h"

namespace logros {

void Gains::pay(Progress& progress) const {
  for (const Json& part : *this) {
    if (part.isString()) {
      progress.putItem(part.key(), part.string(), true);
    } else {
      addToCounter(progress, part.key(), part.number());
      if (byTime)
        progress.put(Section::Rewarded, part.key(),
                     exactSum(progress.get(Section::Rewarded, part.key()).number(), part.number()));
    }
  }
  addToReceipt(progress, receipt, *this);
}

void read(Reader& reader, const Json& json, Gains& gains) {
  if (!json.isObject() && !json.isNull()) return reader.expected(json, "a reward");
  for (const Json& part : json) {
    reader.id(part, part.key());
    if (part.isString()) {
      reader.id(part, part.string());
    } else {
      reader.number(part, 0, 0, kLargest);
    }
  }
  gains = {json};
}

double addToCounter(Progress& progress, std::string_view stat, double amount) {
  const double sum = exactSum(progress.get(Section::Counters, stat).number(), amount);
  progress.put(Section::Counters, stat, sum);
  return sum;
}

}  // namespace logros
