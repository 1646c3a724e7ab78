// Days, weeks and months, counted from 1970. A local time is in milliseconds, as if its zone were UTC.
#pragma once

#include <cstdint>

#include "core/base/words.h"

namespace logros {

enum class Every : std::uint8_t { Day, Week, Month };
inline constexpr Word<Every> kEverys[] = {{Every::Day, "day"}, {Every::Week, "week"}, {Every::Month, "month"}};
constexpr Words<Every> wordsOf(Every) { return kEverys; }

constexpr double kDay = 24 * 3600e3;
/// A clock that is further behind than this was wrong before, and is not waited for.
constexpr double kLongestWait = 2 * kDay;

/// A week begins on Monday.
double periodAt(Every every, double localTime);
/// The local time at which it begins.
double startOf(Every every, double period);

}  // namespace logros
