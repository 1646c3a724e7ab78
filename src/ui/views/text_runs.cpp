#include "ui/views/text_runs.h"

#include <algorithm>
#include <bit>

namespace logros::ui {
namespace {

constexpr char32_t kFirstPrivate = 0xE000;
constexpr Index kPrivateCount = 0x1900;
constexpr char32_t kJoiner = 0x200D;
/// A run is one glyph, which has to fit in the font's texture.
constexpr std::size_t kLongestRun = 120;

/// The text must be UTF-8, as all that the core has read is.
char32_t take(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<unsigned char>(text[at++]);
  const int length = std::countl_one(lead);
  char32_t character = lead & (0x7F >> length);
  for (int more = 1; more < length && at < text.size(); ++more) character = character << 6 | (text[at++] & 0x3F);
  return character;
}

std::string encode(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  const int more = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  std::string bytes{static_cast<char>((0xFF80 >> more) | (character >> (6 * more)))};
  for (int shift = 6 * (more - 1); shift >= 0; shift -= 6)
    bytes += static_cast<char>(0x80 | ((character >> shift) & 0x3F));
  return bytes;
}

bool within(char32_t character, char32_t first, char32_t last) { return character >= first && character <= last; }
bool isRightToLeft(char32_t c) {
  return within(c, 0x590, 0x8FF) || within(c, 0xFB1D, 0xFDFF) || within(c, 0xFE70, 0xFEFC);
}
/// The scripts of India and South-East Asia, and the halves of flags.
bool isClustered(char32_t c) {
  return within(c, 0x900, 0x109F) || within(c, 0x1780, 0x17FF) || within(c, 0x1F1E6, 0x1F1FF);
}
bool isMark(char32_t c) {
  return within(c, 0x300, 0x36F) || within(c, 0x200C, kJoiner) || c == 0x20E3 || within(c, 0xFE00, 0xFE0F) ||
         within(c, 0x1F3FB, 0x1F3FF);
}
bool isLatinLetter(char32_t c) { return within(c | 0x20, 'a', 'z'); }

/// `end` is just past `first`, and moves to the end of its run.
void extendRun(std::string_view text, char32_t first, std::size_t& end) {
  const std::size_t limit = std::min(text.size(), end + kLongestRun);
  char32_t previous = first;
  for (std::size_t at = end; at < limit;) {
    const char32_t next = take(text, at);
    if (isMark(next) || previous == kJoiner || (isClustered(first) && isClustered(next)) ||
        (isRightToLeft(first) && isRightToLeft(next))) {
      end = at;
    } else if (!isRightToLeft(first) || !within(next, ' ', '~') || isLatinLetter(next)) {
      return;  // Spaces, digits and punctuation between right-to-left words belong to the run, or its order would flip.
    }
    previous = next;
  }
}

}  // namespace

std::string TextRuns::replace(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; })) return std::string(text);
  std::string replaced;
  for (std::size_t end = 0; end < text.size();) {
    const std::size_t start = end;
    const char32_t first = take(text, end);
    const std::size_t firstEnd = end;
    extendRun(text, first, end);
    const std::string_view run = text.substr(start, end - start);
    const Index index = end == firstEnd ? kNone : runs_.size() < kPrivateCount ? runs_.intern(run) : runs_.find(run);
    replaced += index == kNone ? std::string(run) : encode(kFirstPrivate + index);
  }
  return replaced;
}

std::string TextRuns::textOf(char32_t character) const {
  return character - kFirstPrivate < runs_.size() ? runs_[character - kFirstPrivate] : encode(character);
}

}  // namespace logros::ui
