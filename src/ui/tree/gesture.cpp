#include "ui/tree/gesture.h"

namespace logros::ui {
namespace {

/// In seconds: the stretch over which speed is averaged, and the pause after which letting go is no fling.
constexpr double kSpeedWindow = 0.05;
constexpr double kPause = 0.08;
/// In pixels a second. Below the first, the player is placing the picture, not throwing it.
constexpr double kSlowestThrow = 300;
constexpr double kFastestThrow = 6000;

}  // namespace

void Gesture::press(Camera& camera, const Touch& touch, double slop) {
  if (find(touch.id) >= 0) cancel();
  if (count_ == 2) return;
  touches_[count_++] = touch;
  drag_ = count_ == 2;
  slop_ = slop;
  velocity_ = {};
  camera.panBy({});
}

void Gesture::move(Camera& camera, const Touch& touch) {
  const int which = find(touch.id);
  if (which < 0) return;
  const Touch before = touches_[which];
  const Point way = touch.at - before.at;
  drag_ = drag_ || lengthOf(way) > slop_;
  if (!drag_) return;
  touches_[which] = touch;

  if (count_ == 2) {
    const Point other = touches_[1 - which].at;
    const double spread = std::max(lengthOf(touch.at - other), 1.0) / std::max(lengthOf(before.at - other), 1.0);
    camera.moveTo(camera.zoomed(camera.pose().zoom * spread, (before.at + other) * 0.5));
    camera.panBy(way * 0.5);
    return;
  }
  camera.panBy(way);
  const double elapsed = std::max(touch.time - before.time, 0.0);
  velocity_ = (velocity_ * kSpeedWindow + way) * (1 / (kSpeedWindow + elapsed));
}

void Gesture::release(Camera& camera, const Touch& touch) {
  const int which = find(touch.id);
  if (which < 0) return;
  const double speed = lengthOf(velocity_);
  if (count_ == 1 && touch.time - touches_[0].time < kPause && speed > kSlowestThrow) {
    camera.fling(velocity_ * std::min(1.0, kFastestThrow / speed));
  }
  touches_[which] = touches_[--count_];
  velocity_ = {};
}

int Gesture::find(int id) const {
  for (int which = 0; which < count_; ++which) {
    if (touches_[which].id == id) return which;
  }
  return -1;
}

}  // namespace logros::ui
