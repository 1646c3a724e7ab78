// Tells a click from a drag, and turns drags, flings and pinches into moves of the camera.
#pragma once

#include <array>

#include "ui/tree/camera.h"

namespace logros::ui {

class Gesture {
 public:
  /// A mouse or a finger: where in the view, and when, in seconds.
  struct Touch {
    int id = 0;
    Point at;
    double time = 0;
  };

  /// It stays a click until it has moved `slop` pixels. A third finger is ignored.
  void press(Camera& camera, const Touch& touch, double slop);
  void move(Camera& camera, const Touch& touch);
  void release(Camera& camera, const Touch& touch);
  void cancel() { count_ = 0; }

  bool isHeld() const { return count_ > 0; }
  /// Whether the last press has become a drag. This outlasts the release, for the click that may follow it.
  bool isDrag() const { return drag_; }

 private:
  int find(int id) const;

  std::array<Touch, 2> touches_;
  int count_ = 0;
  double slop_ = 0;
  bool drag_ = false;
  Point velocity_;
};

}  // namespace logros::ui
