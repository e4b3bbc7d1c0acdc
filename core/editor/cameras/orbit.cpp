#include "core/editor/cameras/orbit.h"

#include <algorithm>

namespace clearspan {
namespace {

/// In metres to a pixel.
constexpr double kClosestScale = 2e-4;
constexpr double kRadiansPerPixel = toRadians(0.35);

Vec3 turnedAbout(Vec3 vector, Vec3 axis, double radians) {
    return vector * std::cos(radians) + glm::cross(axis, vector) * std::sin(radians) +
           axis * (glm::dot(axis, vector) * (1.0 - std::cos(radians)));
}

Camera moved(Camera camera, Vec3 shift) {
    camera.eye += shift;
    camera.target += shift;
    return camera;
}

}  // namespace

Camera orbited(Camera camera, Vec3 pivot, Pixel drag) {
    const double dip = std::asin(-camera.forward().y);
    const double tilt = std::clamp(dip + drag.y * kRadiansPerPixel, toRadians(2.0), toRadians(89.5)) - dip;
    const Vec3 right = camera.right();
    for (Vec3* point : {&camera.eye, &camera.target}) {
        *point = pivot + turnedAbout(turnedAbout(*point - pivot, right, -tilt), kUp, -drag.x * kRadiansPerPixel);
    }
    return camera;
}

Camera panned(Camera camera, Vec3 grabbed, Pixel drag) {
    return moved(camera, (camera.up() * drag.y - camera.right() * drag.x) * camera.metresPerPixel(grabbed));
}

Camera zoomed(Camera camera, Vec3 point, double notches) {
    if (camera.isParallel()) {
        const double scale =
            std::clamp(camera.scale * std::pow(0.85, notches), kClosestScale, std::max(camera.scale, 2.0));
        return Camera::overPlan(onPlan(point + (camera.target - point) * (scale / camera.scale)), scale,
                                camera.viewport);
    }
    const double distance = glm::distance(camera.eye, point);
    const double wanted =
        std::clamp(distance * std::pow(0.85, notches), std::min(distance, 0.3), std::max(distance, 5000.0));
    const Vec3 forward = camera.forward();
    camera.eye = point + (camera.eye - point) * (wanted / distance);
    camera.target = camera.eye + forward * std::max(Camera::kNear, glm::dot(point - camera.eye, forward));
    return camera;
}

Camera framed(Camera camera, const Bounds& bounds) {
    const Vec3 forward = camera.forward();
    const Pixel spread = camera.viewport / 2.0 / camera.focalLength() * 0.9;
    const std::array<Vec3, 2> axes{camera.right(), camera.up()};
    // For each screen axis, the place from which two corners just touch its two edges.
    Vec3 centre = bounds.centre();
    double distance = 1.0;
    for (int axis = 0; axis < 2; ++axis) {
        const Vec3 across = entryFor(axes, axis);
        double highest = -1e18;
        double lowest = 1e18;
        for (int i = 0; i < 8; ++i) {
            const Vec3 corner = bounds.corner(i) - bounds.centre();
            highest = std::max(highest, glm::dot(corner, across) - glm::dot(corner, forward) * spread[axis]);
            lowest = std::min(lowest, glm::dot(corner, across) + glm::dot(corner, forward) * spread[axis]);
        }
        centre += across * ((highest + lowest) / 2.0);
        distance = std::max(distance, (highest - lowest) / 2.0 / spread[axis]);
    }
    camera.target = centre;
    camera.eye = centre - forward * distance;
    return camera;
}

}  // namespace clearspan
