// Strings: building messages, id lists, and text given by locale.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/json.h"

namespace logros {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::string concat(std::initializer_list<std::string_view> parts);
/// In double quotes, and cut short if long, for a message.
std::string quote(std::string_view text);
/// Without spaces at either end, no-break and ideographic ones included.
std::string_view trim(std::string_view text);
/// The trimmed parts that are not empty.
std::vector<std::string> split(std::string_view text, char separator);
/// ASCII letters only; other scripts are left as they are.
std::string lowerCase(std::string_view text);
/// The position of `word` in a space-separated list, or -1.
int wordIndex(std::string_view words, std::string_view word);
std::string_view wordAt(std::string_view words, int index);

/// A text that is a string or a map by locale: the same locale, else the same language, else English, else the first.
std::string_view localize(const Json& text, std::string_view locale, std::string_view otherwise = {});

}  // namespace logros
