// Carries an edit of parsed JSON back into its text.
#pragma once

#include <string>
#include <string_view>

#include "core/base/json.h"

namespace logros::ui {

/// A text that parses as `after`, and is `text` wherever that is as `before`: comments, spacing and spelling included.
/// `before` is an object parsed from `text`, and `after` an edited copy of it. What is new is laid out like its
/// neighbours. A value that goes takes the comments inside it, and an item of a list also those beside it.
std::string patched(std::string_view text, const Json& before, const Json& after);

}  // namespace logros::ui
