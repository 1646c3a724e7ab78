// What was paid for each rank of a node. Section::Paid holds runs of ranks at one price, each as [last rank, price], so
// that a purchase or a refund touches only the end of the list. Ranks that were granted have an empty price, and those
// after the last one paid for are left off.
#pragma once

#include "core/progress/price.h"
#include "core/progress/progress.h"

namespace logros {

void notePaid(Progress& progress, std::string_view node, std::uint32_t rank, const Price& price);
/// For all of the node's ranks above this one.
Price paidAbove(const Progress& progress, std::string_view node, std::uint32_t rank);
void forgetPaidAbove(Progress& progress, std::string_view node, std::uint32_t rank);
void renameInPaid(Progress& progress, const std::string& from, const std::string& to);

// A save lists a price for each rank, and writes a long run as [times, price].

void checkSavedPaid(Reader& reader, const Json& saved);
Json runsOf(const Json& saved);
/// `spelt` writes no runs.
Json savedPaid(const Json& runs, bool spelt);

}  // namespace logros
