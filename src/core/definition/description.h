// Words about a node or a card, in which `<value=…>` stands for the result of a formula.
#pragma once

#include "core/definition/amount.h"

namespace logros {

/// As a Text, it is the first of them.
struct Description : Text {
  static constexpr const char* kName = "Description";

  struct More {
    std::vector<Text> later;
    /// Of all the texts, in every locale.
    std::vector<Amount> values;
  };
  Boxed<More> more;

  /// For one who has this many ranks or tiers. The last repeats.
  const Text& at(std::size_t rank) const;
};
void read(Reader& reader, const Json& json, Description& description);

constexpr std::string_view kValueTag = "<value";

/// The formula of the first `<value=…>`, as a part of `text`; or empty. A `>` ends it only outside brackets and quotes.
std::string_view firstValueIn(std::string_view text);

}  // namespace logros
