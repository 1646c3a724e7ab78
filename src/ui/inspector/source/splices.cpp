#include "ui/inspector/source/splices.h"

#include <algorithm>

namespace logros::ui {
namespace {

/// In bytes. A stretch this long that both texts have is taken for the same place in each.
constexpr std::size_t kAnchor = 24;
/// How many places are tried for one, round the middle.
constexpr std::size_t kTries = 8;

bool isWithinCharacter(std::string_view text, std::size_t at) { return at < text.size() && (text[at] & 0xC0) == 0x80; }

/// The place of `wanted` in `text` that is nearest to `middle`, if one is within `reach`.
std::size_t findNear(std::string_view text, std::string_view wanted, std::size_t middle, std::size_t reach) {
  const std::size_t from = middle - std::min(middle, reach);
  const std::string_view near = text.substr(from, middle - from + reach + wanted.size());
  const std::size_t after = near.find(wanted, middle - from);
  const std::size_t before = near.rfind(wanted, middle - from);
  if (before == std::string_view::npos && after == std::string_view::npos) return after;
  const bool takesAfter = before == std::string_view::npos ||
                          (after != std::string_view::npos && after - (middle - from) < middle - from - before);
  return from + (takesAfter ? after : before);
}

void compare(Splices& splices, std::size_t at, std::string_view from, std::string_view to) {
  auto head =
      static_cast<std::size_t>(std::mismatch(from.begin(), from.end(), to.begin(), to.end()).first - from.begin());
  while (head > 0 && isWithinCharacter(from, head)) --head;
  from.remove_prefix(head);
  to.remove_prefix(head);
  at += head;
  auto tail =
      static_cast<std::size_t>(std::mismatch(from.rbegin(), from.rend(), to.rbegin(), to.rend()).first - from.rbegin());
  while (tail > 0 && isWithinCharacter(from, from.size() - tail)) --tail;
  from.remove_suffix(tail);
  to.remove_suffix(tail);

  const std::size_t shorter = std::min(from.size(), to.size());
  const std::size_t reach = std::max(from.size(), to.size()) - shorter + 8 * kAnchor;
  for (std::size_t tried = 0; tried < kTries && shorter > 4 * kAnchor; ++tried) {
    std::size_t middle = from.size() / 2 + tried * std::min(from.size() / (4 * kTries), 7 * kAnchor / 2);
    while (isWithinCharacter(from, middle)) --middle;
    const std::size_t found =
        findNear(to, from.substr(middle, kAnchor), to.size() / 2 + middle - from.size() / 2, reach);
    if (found == std::string_view::npos) continue;
    compare(splices, at, from.substr(0, middle), to.substr(0, found));
    return compare(splices, at + middle, from.substr(middle), to.substr(found));
  }
  if (!from.empty() || !to.empty()) splices.push_back({at, from.size(), std::string(to)});
}

}  // namespace

Splices splicesBetween(std::string_view from, std::string_view to) {
  Splices splices;
  compare(splices, 0, from, to);
  return splices;
}

std::optional<std::string> spliced(std::string_view text, const Splices& splices) {
  std::string result;
  std::size_t done = 0;
  for (const Splice& splice : splices) {
    if (splice.at < done || splice.at > text.size() || splice.length > text.size() - splice.at) return std::nullopt;
    result.append(text.substr(done, splice.at - done)).append(splice.text);
    done = splice.at + splice.length;
  }
  return result.append(text.substr(done));
}

Splices inverseOf(const Splices& splices, std::string_view text) {
  Splices inverse;
  std::size_t added = 0;
  std::size_t removed = 0;
  for (const Splice& splice : splices) {
    inverse.push_back(
        {splice.at + added - removed, splice.text.size(), std::string(text.substr(splice.at, splice.length))});
    added += splice.text.size();
    removed += splice.length;
  }
  return inverse;
}

}  // namespace logros::ui
