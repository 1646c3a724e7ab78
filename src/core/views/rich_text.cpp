#include "core/views/rich_text.h"

#include <algorithm>

#include "core/base/text.h"

namespace logros {
namespace {

constexpr std::size_t kLongestTag = 32;

class TextRuns {
 public:
  void append(char c) { text_.push_back(c); }

  /// Acts on what stood between < and >, if it is a tag that is known.
  bool tag(std::string_view name) {
    if (name == "br" || name == "br/" || name == "br /") {
      append('\n');
      return true;
    }
    if (name.starts_with("color=")) return openColor({name.data() + 6, name.size() - 6});
    const bool closes = name.starts_with('/');
    if (closes) name.remove_prefix(1);
    int* open = depthOf(name);
    if (!open && !(closes && name == "color")) return false;
    endRun();
    if (open) {
      *open = std::max(0, *open + (closes ? -1 : 1));
    } else if (!colors_.empty()) {
      colors_.pop_back();
    }
    return true;
  }

  std::vector<TextRun> finish() {
    endRun();
    return std::move(runs_);
  }

 private:
  /// How many of this tag are open; null if it is no style.
  int* depthOf(std::string_view name) {
    if (name == "b") return &bold_;
    if (name == "i") return &italic_;
    if (name == "u") return &underline_;
    return name == "s" ? &strike_ : nullptr;
  }

  bool openColor(std::string_view color) {
    if (color.size() > 2 && color.front() == '"' && color.back() == '"') color = {color.data() + 1, color.size() - 2};
    const bool hex = color.starts_with('#');
    const std::string_view allowed = hex ? "0123456789abcdef" : "abcdefghijklmnopqrstuvwxyz";
    if (color.size() < 3 || color.find_first_not_of(allowed, hex ? 1 : 0) != std::string_view::npos) return false;
    endRun();
    colors_.emplace_back(color);
    return true;
  }

  void endRun() {
    if (text_.empty()) return;
    runs_.push_back({text_, bold_ > 0, italic_ > 0, underline_ > 0, strike_ > 0});
    if (!colors_.empty()) runs_.back().color = colors_.back();
    text_.clear();
  }

  std::vector<TextRun> runs_;
  std::string text_;
  int bold_ = 0;
  int italic_ = 0;
  int underline_ = 0;
  int strike_ = 0;
  std::vector<std::string> colors_;
};

}  // namespace

std::vector<TextRun> readRichText(std::string_view text) {
  TextRuns runs;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '<') {
      const std::string_view ahead(text.data() + at + 1, std::min(kLongestTag, text.size() - at - 1));
      const std::size_t end = ahead.find('>');
      if (end != std::string_view::npos && runs.tag(lowerCase({ahead.data(), end}))) {
        at += end + 1;
        continue;
      }
    }
    if (text[at] != '\r') runs.append(text[at]);
  }
  return runs.finish();
}

}  // namespace logros
