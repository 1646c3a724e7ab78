// The strip under the views: problems, events and the save.
#pragma once

#include "ui/inspector/desk/desk.h"

namespace logros::ui {

class Dock {
 public:
  float height() const;
  void draw(Desk& desk, float width);

 private:
  void drawSave(Desk& desk);

  int page_ = 0;
  /// Unset: open if the inspector is large enough.
  std::optional<bool> open_;
  /// The export, and the revisions of the workbench and of its game that it is from.
  std::string save_;
  std::pair<std::uint32_t, std::uint32_t> saveRevision_;
};

}  // namespace logros::ui
