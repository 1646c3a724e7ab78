// What was paid for each rank of a node. Section::Paid holds runs of ranks at one price, each as [last rank, price], so
// that a purchase or a refund touches only the end of the list. Ranks that were granted have an empty price, and those
// after the last one paid for are left off. Section::Given holds the same for the rewards that the ranks gave.
#pragma once

#include "core/progress/gains.h"
#include "core/progress/price.h"

namespace logros {

void notePaid(Progress& progress, std::string_view node, std::uint32_t rank, const Price& price);
/// False if that rank has given its reward already.
bool noteGiven(Progress& progress, std::string_view node, std::uint32_t rank, const Gains& gains);
/// These two are for all of the node's ranks above this one.
Price paidAbove(const Progress& progress, std::string_view node, std::uint32_t rank);
Gains givenAbove(const Progress& progress, std::string_view node, std::uint32_t rank);

// These two are for both sections.

void forgetPaidAbove(Progress& progress, std::string_view node, std::uint32_t rank);
void renameInPaid(Progress& progress, const std::string& from, const std::string& to);

// A save lists a price for each rank, and writes a long run as [times, price].

void checkSavedPaid(Reader& reader, const Json& saved, void (*checkRank)(Reader&, const Json&));
Json runsOf(const Json& saved);
/// `spelt` writes no runs.
Json savedPaid(const Json& runs, bool spelt);

}  // namespace logros
