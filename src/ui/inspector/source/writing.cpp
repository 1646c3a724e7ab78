#include "ui/inspector/source/writing.h"

#include <algorithm>
#include <cmath>

#include "core/base/json_text.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "ui/inspector/source/scan.h"

namespace logros::ui {
namespace {

constexpr std::size_t kLineWidth = 120;
/// Begins a stand-in. No UTF-8 has this byte.
constexpr char kDigitsMark = '\xFF';

/// Appends the value on one line, giving up once `out` is longer than `limit`.
void writeLine(std::string& out, const Json& json, std::string_view gap, std::size_t limit = std::string::npos) {
  if (json.empty()) {
    out += json.string().starts_with(kDigitsMark) ? json.string().substr(1) : writeJson(json);
    return;
  }
  out += json.isObject() ? concat({"{", gap}) : "[";
  for (const Json& item : json) {
    if (out.size() > limit) return;
    if (&item != json.begin()) out += concat({",", gap});
    if (json.isObject()) out += concat({writeJson(item.key()), ":", gap});
    writeLine(out, item, gap, limit);
  }
  out += json.isObject() ? concat({gap, "}"}) : "]";
}

/// A list of entries has a line for each however short they are, so that adding one changes one line.
bool holdsEntries(const Json& json) {
  return std::any_of(json.begin(), json.end(),
                     [&](const Json& item) { return json.isArray() ? !item["id"].isNull() : holdsEntries(item); });
}

void writeItems(std::string& out, const Json& json, const Layout& layout, std::string_view indent) {
  const std::string inner = concat({indent, layout.step});
  out += json.isObject() ? '{' : '[';
  for (const Json& item : json) {
    out += concat({&item == json.begin() ? "" : ",", layout.newline, inner});
    if (json.isObject()) out += writeJson(item.key()) + ": ";
    writeBlock(out, item, layout, inner);
  }
  out += concat({layout.newline, indent, json.isObject() ? "}" : "]"});
}

void keepDigits(Json& json, std::string_view text) {
  for (Json& item : json.items()) {
    keepDigits(item, text);
    if (std::abs(item.number()) <= kSafeInteger) continue;
    const std::size_t start = startOfValue(text, json, item);
    const std::string standIn = concat({{&kDigitsMark, 1}, text.substr(start, skipValue(text, start) - start)});
    item = Json().add(std::string(item.key()), standIn).at(0);
  }
}

}  // namespace

Layout Layout::of(std::string_view text, const Json& root) {
  Layout layout;
  const std::size_t first = root.at(0).offset();
  const std::size_t lineEnd = text.find('\n', first);
  if (lineEnd != std::string_view::npos && text[lineEnd - 1] == '\r') layout.newline = "\r\n";
  if (!indentAt(text, first).empty()) layout.step = indentAt(text, first);
  const bool isOneLine = trim(text).find('\n') == std::string_view::npos;
  if (isOneLine && text[startOfValue(text, root, root.at(0)) - 1] == ':') layout.newline = {};
  return layout;
}

void writeBlock(std::string& out, const Json& json, const Layout& layout, std::string_view indent) {
  if (layout.newline.empty() || json.empty()) return writeLine(out, json, "");
  if (!holdsEntries(json)) {
    const std::size_t start = out.size();
    const std::size_t limit = out.rfind('\n') + kLineWidth;
    writeLine(out, json, " ", limit);
    if (out.size() <= limit) return;
    out.resize(start);
  }
  writeItems(out, json, layout, indent);
}

std::string tidyJson(const Json& json) {
  if (json.empty()) return writeJson(json) + '\n';
  std::string out;
  writeItems(out, json, {}, "");
  return out + '\n';
}

std::string lineOf(const Json& json) {
  std::string out;
  writeLine(out, json, " ");
  return out;
}

Json withDigits(Json json, std::string_view text) {
  keepDigits(json, text);
  return json;
}

}  // namespace logros::ui
