#include "ui/tree/camera.h"

#include <cmath>

namespace logros::ui {
namespace {

/// In seconds: how long a glide takes to cover half of its way, and a fling to lose half of its speed.
constexpr double kGlideTime = 0.05;
constexpr double kFlingTime = 0.2;
constexpr double kSlowestFling = 30;
constexpr double kRoom = 64;
/// As a share of the view: how far its middle may go past the scene, so that any node can be moved clear of a sheet.
constexpr double kOverrun = 0.3;

/// The middles for which a view of this size stays inside the box; or, where it is larger, has the box in its middle.
Box middlesWithin(const Box& box, Point size) {
  const Point slack = box.size() - size;
  return Box::around(box.centre(), {std::max(slack.x, 0.0), std::max(slack.y, 0.0)});
}

/// What is left, after `seconds`, of something that halves every `halfLife`. A first-order step needs no exp().
double decay(double seconds, double halfLife) { return 1 / (1 + 0.75 * seconds / halfLife); }

}  // namespace

Camera::Pose Camera::fitted() const {
  const Point scene = bounds.size();
  const double zoom = std::min({1.0, size.x / std::max(scene.x, 1.0), size.y / std::max(scene.y, 1.0)});
  return {bounds.centre(), zoom > 0 ? zoom : 1};
}

Camera::Pose Camera::centredOn(Point point, double zoom) const {
  return {middlesWithin(bounds, size * (1 / zoom)).nearest(point), zoom};
}

Camera::Pose Camera::showing(const Box& box, double zoom) const {
  const Point seen = size * (1 / zoom);
  if (zoom != goal_.zoom) return centredOn(box.centre(), zoom);
  const Box roomy = box.grown(kRoom / zoom);
  const Box wanted{bounds.nearest(roomy.min), bounds.nearest(roomy.max)};
  return {middlesWithin(Box::around(wanted.centre(), seen), wanted.size()).nearest(goal_.centre), zoom};
}

Camera::Pose Camera::zoomed(double zoom, Point anchor) const {
  zoom = allowedZoom(zoom);
  return {goal_.centre + (anchor - size * 0.5) * (1 / goal_.zoom - 1 / zoom), zoom};
}

void Camera::moveTo(Pose pose, bool glide) {
  const double zoom = allowedZoom(pose.zoom);
  const Box middles = Box::around(bounds.centre(), bounds.size() + size * (2 * kOverrun / zoom));
  goal_ = fixed ? fitted() : Pose{middles.nearest(pose.centre), zoom};
  velocity_ = {};
  // A glide over many screens would only be a blur, and paint all that lies between.
  const double distance = lengthOf(goal_.centre - pose_.centre) * std::max(pose_.zoom, goal_.zoom);
  if (!glide || still || distance > 2 * lengthOf(size)) pose_ = goal_;
}

void Camera::panBy(Point way) { moveTo({pose_.centre - way * (1 / pose_.zoom), pose_.zoom}); }

void Camera::fling(Point velocity) { velocity_ = still || fixed ? Point() : velocity; }

bool Camera::advance(double seconds) {
  if (lengthOf(velocity_) > kSlowestFling) {
    const Point velocity = velocity_;
    panBy(velocity * seconds);
    velocity_ = velocity * decay(seconds, kFlingTime);
    return true;
  }
  const double left = decay(seconds, kGlideTime);
  pose_ = {goal_.centre + (pose_.centre - goal_.centre) * left, goal_.zoom + (pose_.zoom - goal_.zoom) * left};
  if (lengthOf(goal_.centre - pose_.centre) * pose_.zoom > 0.5 || std::abs(pose_.zoom / goal_.zoom - 1) > 0.002)
    return true;
  pose_ = goal_;
  return false;
}

double Camera::allowedZoom(double zoom) const { return std::clamp(zoom, std::min(fitted().zoom, 0.25), kMostZoom); }

}  // namespace logros::ui
