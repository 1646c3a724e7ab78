#include "core/progress/paid.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/base/number.h"

namespace logros {
namespace {

constexpr std::uint32_t kShortestSavedRun = 4;

Json runOf(std::uint32_t number, Json price) {
  Json run;
  run.push(number).push(std::move(price));
  return run;
}

/// 0 for the run before the first.
std::uint32_t endOf(const Json& runs, std::size_t run) {
  return static_cast<std::uint32_t>(runs.at(run).at(0).number());
}

/// Makes the list end at `rank`, with the ranks that it gains at this price.
void extend(Progress& progress, std::string_view node, std::uint32_t rank, Json price) {
  const Json& runs = progress.get(Section::Paid, node);
  const bool joins = runs.at(runs.size() - 1).at(1) == price;
  progress.put(Section::Paid, node, runOf(rank, std::move(price)), runs.size() - (joins ? 1 : 0));
}

}  // namespace

void notePaid(Progress& progress, std::string_view node, std::uint32_t rank, const Price& price) {
  if (price.empty()) return;
  const Json& runs = progress.get(Section::Paid, node);
  const std::uint32_t end = endOf(runs, runs.size() - 1);
  if (end + 1 < rank) extend(progress, node, rank - 1, Json::object());
  extend(progress, node, std::max(rank, end + 1), price.toJson());
}

Price paidAbove(const Progress& progress, std::string_view node, std::uint32_t rank) {
  const Json& runs = progress.get(Section::Paid, node);
  std::size_t run = runs.size();
  while (endOf(runs, run - 1) > rank) --run;
  Price total;
  for (; run < runs.size(); ++run) {
    const Price price(runs.at(run).at(1));
    // A rank at a time, since only sums are exact.
    for (; rank < endOf(runs, run); ++rank) total.add(price);
  }
  return total;
}

void forgetPaidAbove(Progress& progress, std::string_view node, std::uint32_t rank) {
  for (;;) {
    const Json& runs = progress.get(Section::Paid, node);
    const Index last = runs.size() - 1;
    if (endOf(runs, last) <= rank) return;
    const bool whole = endOf(runs, runs.size() - 2) >= rank;
    progress.put(Section::Paid, node, whole ? Json() : runOf(rank, runs.at(last).at(1)), last);
  }
}

void renameInPaid(Progress& progress, const std::string& from, const std::string& to) {
  const Names& nodes = progress.keys(Section::Paid);
  for (Index node = 0; node < nodes.size(); ++node) {
    Json runs = progress.at(Section::Paid, node);
    for (Json& run : runs.items()) {
      Json& price = run.items()[1];
      if (price[from].isNull()) continue;
      price.set(to, exactSum(price[to].number(), price[from].number()));
      price.erase(from);
    }
    progress.put(Section::Paid, nodes[node], std::move(runs));
  }
}

void checkSavedPaid(Reader& reader, const Json& saved) {
  double ranks = 0;
  for (const Json& entry : reader.list(saved)) {
    ranks += entry.isArray() ? reader.integer(entry.at(0), 1, 1, limits::kRanks - ranks) : 1;
    Price price;
    read(reader, entry.isArray() ? entry.at(1) : entry, price);
  }
}

Json runsOf(const Json& saved) {
  Json runs;
  std::uint32_t end = 0;
  for (const Json& entry : saved) {
    const Json& price = entry.isArray() ? entry.at(1) : entry;
    end += entry.isArray() ? static_cast<std::uint32_t>(entry.at(0).number()) : 1;
    if (runs.at(runs.size() - 1).at(1) == price) runs.items().pop_back();
    runs.push(runOf(end, price));
  }
  return runs;
}

Json savedPaid(const Json& runs, bool spelt) {
  Json saved = Json::array();
  for (std::size_t run = 0; run < runs.size(); ++run) {
    const std::uint32_t times = endOf(runs, run) - endOf(runs, run - 1);
    const Json& price = runs.at(run).at(1);
    if (times >= kShortestSavedRun && !spelt) {
      saved.push(runOf(times, price));
    } else {
      for (std::uint32_t rank = 0; rank < times; ++rank) saved.push(price);
    }
  }
  return saved;
}

}  // namespace logros
