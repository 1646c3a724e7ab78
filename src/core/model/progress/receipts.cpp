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

void strikeFromReceipts(Progress& progress, std::string_view counter) {
  const Names& keys = progress.keys(Section::Receipts);
  for (Index key = 0; key < keys.size(); ++key) {
    if (!progress.at(Section::Receipts, key).has(counter)) continue;
    Json rest = progress.at(Section::Receipts, key);
    rest.erase(counter);
    progress.put(Section::Receipts, keys[key], std::move(rest));
  }
}

}  // namespace logros
