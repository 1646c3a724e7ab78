// A Dear ImGui draw list that needs no ImGui context. Windows, widgets and fonts are nine tenths of the library's size,
// and a canvas whose words are DOM text has no use for them.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <memory>

namespace logros::ui {

class Sketch {
 public:
  Sketch();
  ~Sketch();

  /// Empties the list, for a picture of this many pixels. It can take shapes, but no text.
  ImDrawList& begin(ImVec2 size);
  const ImDrawList& list() const { return list_; }
  /// The same for the same picture, so that one already on screen need not be rasterised again.
  std::uint32_t fingerprint() const;

 private:
  std::unique_ptr<ImDrawListSharedData> shared_;
  ImDrawList list_;
};

}  // namespace logros::ui
