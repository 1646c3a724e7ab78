// Stretches of text that only make sense drawn whole: joined or right-to-left scripts, marks and emoji sequences.
#pragma once

#include <string>
#include <string_view>

#include "core/base/names.h"

namespace logros::ui {

/// Gives each run a character of the private use area. Once that is full, further runs are left as they are.
class TextRuns {
 public:
  std::string replace(std::string_view text);
  /// What a font should draw for a character: its run, or else itself.
  std::string textOf(char32_t character) const;

 private:
  Names runs_;
};

}  // namespace logros::ui
