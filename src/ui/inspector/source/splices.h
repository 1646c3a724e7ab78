// The difference between two texts, small enough to keep many of in storage.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace logros::ui {

/// Puts `text` in the place of `length` bytes. It never cuts a character.
struct Splice {
  std::size_t at = 0;
  std::size_t length = 0;
  std::string text;
};
/// In order, with places in the text that they are applied to.
using Splices = std::vector<Splice>;

Splices splicesBetween(std::string_view from, std::string_view to);
/// Nothing if they do not fit the text.
std::optional<std::string> spliced(std::string_view text, const Splices& splices);
/// What takes the result of splicing `text` back to it.
Splices inverseOf(const Splices& splices, std::string_view text);

}  // namespace logros::ui
