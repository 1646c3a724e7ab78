#include "core/model/progress/receipts.h"

#include "core/model/progress/lump.h"

namespace logros {

void addToReceipt(Progress& progress, std::string_view key, const Json& amounts) {
  if (key.empty()) return;
  Json sum = Json::object();
  addAmounts(sum, progress.get(Section::Receipts, key));
  addAmounts(sum, amounts);
  progress.put(Section::Receipts, key, std::move(sum));
}

}  // namespace logros
