// Descriptions with tags, as runs of plain text. No markup ever reaches a view, so none can run there.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace logros {

struct TextRun {
  std::string text;
  bool bold = false;
  bool italic = false;
  bool underline = false;
  bool strike = false;
  std::optional<std::string> color;

  static constexpr void fields(auto& field) {
    field("text", &TextRun::text);
    field("bold", &TextRun::bold, "", {.omitted = true});
    field("italic", &TextRun::italic, "", {.omitted = true});
    field("underline", &TextRun::underline, "", {.omitted = true});
    field("strike", &TextRun::strike, "", {.omitted = true});
    field("color", &TextRun::color, "", {.omitted = true});
  }
};

/// Knows <b>, <i>, <u>, <s>, <br> and <color=name|#hex>; anything else stays as it was typed. A line break is "\n".
std::vector<TextRun> readRichText(std::string_view text);

}  // namespace logros
