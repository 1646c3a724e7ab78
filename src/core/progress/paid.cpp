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
void extend(Progress& progress, Section section, std::string_view node, std::uint32_t rank, Json price) {
  const Json& runs = progress.get(section, node);
  const bool joins = runs.at(runs.size() - 1).at(1) == price;
  progress.put(section, node, runOf(rank, std::move(price)), runs.size() - (joins ? 1 : 0));
}

std::uint32_t lastNoted(const Progress& progress, Section section, std::string_view node) {
  const Json& runs = progress.get(section, node);
  return endOf(runs, runs.size() - 1);
}

void note(Progress& progress, Section section, std::string_view node, std::uint32_t rank, Json price) {
  const std::uint32_t end = lastNoted(progress, section, node);
  if (end + 1 < rank) extend(progress, section, node, rank - 1, Json::object());
  extend(progress, section, node, std::max(rank, end + 1), std::move(price));
}

/// Of a set's items it has the last.
Json sumAbove(const Json& runs, std::uint32_t rank) {
  std::size_t run = runs.size();
  while (endOf(runs, run - 1) > rank) --run;
  Json total = Json::object();
  for (; run < runs.size(); rank = endOf(runs, run++)) {
    for (const Json& part : runs.at(run).at(1)) {
      double sum = total[part.key()].number();
      // A rank at a time, since only sums are exact.
      for (std::uint32_t each = rank; each < endOf(runs, run); ++each) sum = exactSum(sum, part.number());
      total.set(part.key(), part.isString() ? part : Json(sum));
    }
  }
  return total;
}

void forgetAbove(Progress& progress, Section section, std::string_view node, std::uint32_t rank) {
  for (;;) {
    const Json& runs = progress.get(section, node);
    const Index last = runs.size() - 1;
    if (endOf(runs, last) <= rank) return;
    const bool whole = endOf(runs, runs.size() - 2) >= rank;
    progress.put(section, node, whole ? Json() : runOf(rank, runs.at(last).at(1)), last);
  }
}

void rename(Progress& progress, Section section, const std::string& from, const std::string& to) {
  const Names& nodes = progress.keys(section);
  for (Index node = 0; node < nodes.size(); ++node) {
    Json runs = progress.at(section, node);
    for (Json& run : runs.items()) {
      Json& price = run.items()[1];
      const Json part = price[from];
      if (part.isNull()) continue;
      price.set(to, part.isString() ? part : Json(exactSum(price[to].number(), part.number())));
      price.erase(from);
    }
    progress.put(section, nodes[node], std::move(runs));
  }
}

}  // namespace

void notePaid(Progress& progress, std::string_view node, std::uint32_t rank, const Price& price) {
  if (!price.empty()) note(progress, Section::Paid, node, rank, price.toJson());
}

bool noteGiven(Progress& progress, std::string_view node, std::uint32_t rank, const Gains& gains) {
  if (lastNoted(progress, Section::Given, node) >= rank) return false;
  note(progress, Section::Given, node, rank, gains.isNull() ? Json::object() : Json(gains));
  return true;
}

Price paidAbove(const Progress& progress, std::string_view node, std::uint32_t rank) {
  return Price(sumAbove(progress.get(Section::Paid, node), rank));
}

Gains givenAbove(const Progress& progress, std::string_view node, std::uint32_t rank) {
  return {sumAbove(progress.get(Section::Given, node), rank)};
}

void forgetPaidAbove(Progress& progress, std::string_view node, std::uint32_t rank) {
  for (const Section section : {Section::Paid, Section::Given}) forgetAbove(progress, section, node, rank);
}

void renameInPaid(Progress& progress, const std::string& from, const std::string& to) {
  for (const Section section : {Section::Paid, Section::Given}) rename(progress, section, from, to);
}

void checkSavedPaid(Reader& reader, const Json& saved, void (*checkRank)(Reader&, const Json&)) {
  double ranks = 0;
  for (const Json& entry : reader.list(saved)) {
    ranks += entry.isArray() ? reader.integer(entry.at(0), 1, 1, limits::kRanks - ranks) : 1;
    checkRank(reader, entry.isArray() ? entry.at(1) : entry);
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
