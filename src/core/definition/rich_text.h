// Descriptions with tags, as runs of plain text. No markup ever reaches a view, so none can run there.
#pragma once

#include <string_view>

#include "core/base/json.h"

namespace logros {

/// A list of {text, bold?, italic?, underline?, strike?, color?}. Knows <b>, <i>, <u>, <s>, <br> and
/// <color=name|#hex>; anything else stays as it was typed. A line break is "\n".
Json readRichText(std::string_view text);

}  // namespace logros
