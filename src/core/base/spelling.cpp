#include "core/base/spelling.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"

namespace logros {
namespace {

constexpr std::size_t kLongest = 63;

/// Insertions, deletions, replacements and swaps of neighbours, or more than `most` once that is certain.
std::size_t editDistance(std::string_view a, std::string_view b, std::size_t most) {
  std::array<std::array<std::size_t, kLongest + 1>, 3> rows;
  for (std::size_t j = 0; j <= b.size(); ++j) rows[0][j] = j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    std::size_t least = row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min(std::min(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
      }
      least = std::min(least, row[j]);
    }
    if (least > most) return least;
  }
  return rows[a.size() % 3][b.size()];
}

}  // namespace

std::string didYouMean(std::string_view word, const std::vector<std::string>& candidates) {
  if (word.size() > kLongest) return {};
  const std::string lower = lowerCase(word);
  std::size_t toBeat = std::min<std::size_t>(word.size() / 3, 2) + 1;
  const std::string* nearest = nullptr;
  for (const std::string& candidate : candidates) {
    const std::size_t gap = std::max(candidate.size(), word.size()) - std::min(candidate.size(), word.size());
    if (gap >= toBeat || candidate.size() > kLongest || candidate == word) continue;
    const std::size_t distance = editDistance(lower, lowerCase(candidate), toBeat);
    if (distance < toBeat) {
      toBeat = distance;
      nearest = &candidate;
    }
  }
  return nearest ? concat({" Did you mean ", quote(*nearest), "?"}) : std::string();
}

}  // namespace logros
