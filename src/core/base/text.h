// Strings: building messages, id lists, and text given by locale.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace logros {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::string concat(std::initializer_list<std::string_view> parts);
std::string join(std::span<const std::string> parts, std::string_view separator);
/// In double quotes, and cut short if long, for a message.
std::string quote(std::string_view text);
/// Without spaces at either end, no-break and ideographic ones included.
std::string_view trim(std::string_view text);
/// The trimmed parts that are not empty.
std::vector<std::string> split(std::string_view text, char separator);
/// ASCII letters only; other scripts are left as they are.
std::string lowerCase(std::string_view text);
/// Whether a text can be an id: not empty, and free of control characters.
bool isId(std::string_view text);

/// Words for players: one string, or a version for each locale, or nothing.
struct Text {
  static constexpr const char* kName = "Text";

  struct Version {
    std::string locale;
    std::string text;
  };
  std::optional<std::string> plain;
  std::vector<Version> versions;
  /// The place in the source text.
  std::uint32_t offset = 0;

  bool isGiven() const { return plain || !versions.empty(); }
};

bool isSameLanguage(std::string_view one, std::string_view other);
/// The position of the version in the same language, with the same script and then region if there is one; else of
/// English; else 0.
std::size_t versionFor(const Text& text, std::string_view locale);
std::string_view localize(const Text& text, std::string_view locale, std::string_view otherwise = {});

}  // namespace logros
