#include <gtest/gtest.h>

#include "ui/tree/gesture.h"

namespace logros::ui {
namespace {

Camera wideCamera() {
  Camera camera;
  camera.size = {800, 600};
  camera.bounds = {{0, 0}, {8000, 4000}};
  camera.moveTo({{4000, 2000}, 1});
  return camera;
}

void settle(Camera& camera) {
  int frames = 0;
  while (camera.advance(1.0 / 60)) ASSERT_LT(++frames, 200);
}

TEST(Camera, AZoomKeepsThePointUnderItsAnchor) {
  Camera camera = wideCamera();
  const Point before = camera.toScene({100, 500});
  camera.moveTo(camera.zoomed(2.5, {100, 500}), true);
  settle(camera);
  EXPECT_EQ(camera.pose().zoom, 2.5);
  EXPECT_LT(lengthOf(camera.toScene({100, 500}) - before), 1e-9);
}

TEST(Camera, TheSceneCannotBeLostByPanningOrZooming) {
  Camera camera = wideCamera();
  camera.panBy({1e9, -1e9});
  EXPECT_TRUE(camera.visible().grown(-100).touches(camera.bounds));
  camera.moveTo(camera.zoomed(0, {}));
  EXPECT_EQ(camera.pose().zoom, 0.1);
  camera.moveTo(camera.zoomed(1e9, {}));
  EXPECT_EQ(camera.pose().zoom, Camera::kMostZoom);
}

TEST(Camera, ShowingACardMovesOnlyAsFarAsItMust) {
  const Camera camera = wideCamera();
  EXPECT_EQ(camera.showing(Box::around({4100, 2100}, {100, 50}), 1).centre, (Point{4000, 2000}));
  EXPECT_EQ(camera.showing(Box::around({4500, 2100}, {100, 50}), 1).centre, (Point{4214, 2000}));
}

TEST(Gesture, AWobbleIsAClickAndAnyMoreIsADrag) {
  Camera camera = wideCamera();
  Gesture gesture;
  gesture.press(camera, {1, {100, 100}, 0}, 5);
  gesture.move(camera, {1, {102, 100}, 0.1});
  EXPECT_FALSE(gesture.isDrag());
  EXPECT_EQ(camera.pose().centre.x, 4000);
  gesture.move(camera, {1, {140, 100}, 0.2});
  gesture.release(camera, {1, {140, 100}, 1});
  settle(camera);
  EXPECT_TRUE(gesture.isDrag());
  EXPECT_EQ(camera.pose().centre.x, 3960);
}

TEST(Gesture, APinchKeepsBothFingersOnTheirPoints) {
  Camera camera = wideCamera();
  Gesture gesture;
  const Point first = camera.toScene({300, 300});
  const Point second = camera.toScene({400, 300});
  gesture.press(camera, {1, {300, 300}, 0}, 10);
  gesture.press(camera, {2, {400, 300}, 0}, 10);
  gesture.press(camera, {3, {0, 0}, 0}, 10);
  gesture.move(camera, {2, {480, 300}, 0.1});
  gesture.move(camera, {3, {50, 50}, 0.1});
  gesture.move(camera, {1, {280, 300}, 0.1});
  EXPECT_NEAR(camera.pose().zoom, 2, 1e-9);
  EXPECT_LT(lengthOf(camera.toScene({280, 300}) - first) + lengthOf(camera.toScene({480, 300}) - second), 1e-9);
}

}  // namespace
}  // namespace logros::ui
