#include "ui/inspector/model/document.h"

#include <algorithm>

#include "core/base/json_text.h"

namespace logros::ui {
namespace {

constexpr std::size_t kLineWidth = 120;
constexpr std::size_t kHistoryBytes = std::size_t{64} << 20;

/// Appends the value on one line, giving up once `out` is longer than `limit`.
void writeLine(std::string& out, const Json& json, std::size_t limit) {
  if (json.empty()) {
    out += writeJson(json);
    return;
  }
  out += json.isObject() ? "{ " : "[";
  for (const Json& item : json) {
    if (out.size() > limit) return;
    if (&item != json.begin()) out += ", ";
    if (json.isObject()) out += writeJson(item.key()) + ": ";
    writeLine(out, item, limit);
  }
  out += json.isObject() ? " }" : "]";
}

/// A list of entries has a line for each however short they are, so that adding one changes one line.
bool holdsEntries(const Json& json) {
  return std::any_of(json.begin(), json.end(),
                     [&](const Json& item) { return json.isArray() ? !item["id"].isNull() : holdsEntries(item); });
}

void writeBlock(std::string& out, const Json& json, std::size_t indent) {
  const std::size_t start = out.size();
  if (json.empty() || (indent > 0 && !holdsEntries(json))) {
    const std::size_t limit = out.rfind('\n') + kLineWidth;
    writeLine(out, json, limit);
    if (json.empty() || out.size() <= limit) return;
    out.resize(start);
  }
  out += json.isObject() ? '{' : '[';
  for (const Json& item : json) {
    out += &item == json.begin() ? "\n" : ",\n";
    out.append(indent + 2, ' ');
    if (json.isObject()) out += writeJson(item.key()) + ": ";
    writeBlock(out, item, indent + 2);
  }
  out += '\n';
  out.append(indent, ' ');
  out += json.isObject() ? '}' : ']';
}

}  // namespace

void Document::reset(Json json) {
  *this = {};
  text_ = writeJson(json);
  json_ = std::move(json);
}

void Document::replace(Json json) {
  std::string text = writeJson(json);
  if (text == text_) return;
  const auto [old, fresh] = std::mismatch(text_.begin(), text_.end(), text.begin(), text.end());
  const auto [oldEnd, freshEnd] =
      std::mismatch(text_.rbegin(), std::reverse_iterator(old), text.rbegin(), std::reverse_iterator(fresh));
  steps_.resize(done_);
  steps_.push_back({static_cast<std::size_t>(old - text_.begin()), {old, oldEnd.base()}, {fresh, freshEnd.base()}});

  std::size_t bytes = 0;
  auto oldest = steps_.end();
  for (; oldest != steps_.begin() && bytes < kHistoryBytes; --oldest) {
    bytes += oldest[-1].before.size() + oldest[-1].after.size();
  }
  steps_.erase(steps_.begin(), oldest);
  done_ = steps_.size();
  text_ = std::move(text);
  json_ = std::move(json);
}

void Document::undo() {
  if (!canUndo()) return;
  const Step& step = steps_[--done_];
  json_ = parseJson(text_.replace(step.at, step.after.size(), step.before)).value;
}

void Document::redo() {
  if (!canRedo()) return;
  const Step& step = steps_[done_++];
  json_ = parseJson(text_.replace(step.at, step.before.size(), step.after)).value;
}

std::string tidyJson(const Json& json) {
  std::string out;
  writeBlock(out, json, 0);
  return out + '\n';
}

}  // namespace logros::ui
