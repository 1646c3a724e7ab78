#include "core/base/text.h"

#include <algorithm>

namespace logros {
namespace {

/// Takes the part before the next separator off the front of `text`.
std::string_view takePart(std::string_view& text, char separator) {
  const std::size_t end = std::min(text.find(separator), text.size());
  const std::string_view part(text.data(), end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return part;
}

/// A locale's name, in lower case and in its parts.
struct Tag {
  std::string whole;
  std::string language;
  std::string script;
  std::string region;

  explicit Tag(std::string_view locale) : whole(lowerCase(locale)) {
    std::replace(whole.begin(), whole.end(), '_', '-');
    std::string_view rest = whole;
    language = takePart(rest, '-');
    // A part of one letter starts the extensions.
    for (std::string_view part = takePart(rest, '-'); part.size() > 1; part = takePart(rest, '-')) {
      if (part.size() <= 4) (part.size() == 4 ? script : region) = part;
    }
    if (!script.empty()) return;
    // Of the languages that games come in, these are written in two scripts, and are mostly named without one.
    if (language == "zh") script = region == "tw" || region == "hk" || region == "mo" ? "hant" : "hans";
    if (language == "sr") script = region == "me" ? "latn" : "cyrl";
  }

  /// Higher is better.
  int fitTo(const Tag& wanted) const {
    if (language != wanted.language) return language == "en" ? 1 : 0;
    const int byScript = script == wanted.script ? 2 : script.empty() ? 1 : 0;
    const int byRegion = region == wanted.region ? 2 : region.empty() ? 1 : 0;
    return 2 + byScript * 6 + byRegion * 2 + (whole == wanted.whole ? 1 : 0);
  }
};

}  // namespace

std::string concat(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) text += part;
  return text;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text += concat({&part == parts.data() ? "" : separator, part});
  return text;
}

std::string quote(std::string_view text) {
  std::size_t end = 80;
  if (text.size() <= end) return concat({"\"", text, "\""});
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;
  return concat({"\"", {text.data(), end}, "…\""});
}

std::string_view trim(std::string_view text) {
  const auto isPlain = [](char c) { return c > ' ' && c < 0x7F; };
  if (!text.empty() && isPlain(text.front()) && isPlain(text.back())) return text;
  static constexpr std::string_view kSpaces[] = {" ", "\t", "\r", "\n", "\xC2\xA0", "\xE3\x80\x80"};
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : kSpaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::string_view part = trim(takePart(text, separator));
    if (!part.empty()) parts.emplace_back(part);
  }
  return parts;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

bool isId(std::string_view text) {
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < ' ') return false;
  }
  return !text.empty();
}

bool isSameLanguage(std::string_view one, std::string_view other) { return Tag(one).language == Tag(other).language; }

std::size_t versionFor(const Text& text, std::string_view locale) {
  if (text.versions.size() < 2) return 0;
  const Tag wanted(locale);
  int bestFit = -1;
  std::size_t best = 0;
  for (std::size_t at = 0; at < text.versions.size(); ++at) {
    const int fit = Tag(text.versions[at].locale).fitTo(wanted);
    if (fit > bestFit) {
      bestFit = fit;
      best = at;
    }
  }
  return best;
}

std::string_view localize(const Text& text, std::string_view locale, std::string_view otherwise) {
  if (text.plain) return *text.plain;
  return text.versions.empty() ? otherwise : text.versions[versionFor(text, locale)].text;
}

}  // namespace logros
