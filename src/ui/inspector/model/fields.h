// The fields of each kind of entry, and how their values are typed into a box and read back.
#pragma once

#include <cstdint>
#include <span>

#include "core/base/error.h"
#include "ui/inspector/model/json_path.h"

namespace logros::ui {

struct Field {
  enum class Type : std::uint8_t {
    Id,
    /// A string, or one for each locale.
    Text,
    Paragraph,
    Line,
    Number,
    /// A number, or a formula.
    Amount,
    /// Separated by commas, or a JSON list.
    Ids,
    /// JSON if it opens with a bracket or a quote; "40 gold, 2 wood" for a price; else a text.
    Cost,
    Json,
    Flag,
    /// A flag that is on unless it is written as false.
    FlagOn,
    Choice,
  };
  const char* key;
  Type type;
  const char* hint = "";
  /// For a Choice. The first is the default.
  std::vector<std::string> choices;
};

/// From the rows of the definition: all but those that hold other entries, and a card's tiers.
std::span<const Field> fieldsOf(EntryKind kind);

std::string textOf(Field::Type type, const Json& value);
/// Null for an empty box, which removes the field.
Result<Json> valueOf(Field::Type type, std::string_view text);

}  // namespace logros::ui
