#include "core/editor/selection/drag.h"

#include "core/base/error.h"
#include "core/query/plan_snap.h"

namespace clearspan {
Drag::Drag(Document& document, WallScope scope, Gesture gesture, const std::vector<Subject>& selected,
           const Camera& camera, Pixel pressed)
    : m_transaction(document, gesture.name, scope),
      m_gesture(std::move(gesture)),
      m_start(selected),
      m_result{selected},
      m_camera(camera) {
    // A press beside a grip's centre must not make it jump.
    m_gesture.grabbed = trackedPoint(pressed).value_or(m_gesture.grabbed);
}

std::optional<Vec3> Drag::trackedPoint(Pixel pixel) const {
    const Vec3 grabbed = m_gesture.grabbed;
    const std::optional<Vec3>& axis = m_gesture.axis;
    if (m_camera.isParallel()) {
        const Vec3 point = atHeight(m_camera.planPointAt(pixel), grabbed.y);
        return axis ? grabbed + *axis * glm::dot(point - grabbed, *axis) : point;
    }
    const Ray ray = m_camera.rayThrough(pixel);
    const Vec3 sight = glm::normalize(grabbed - m_camera.eye);
    const double perPixel = m_camera.metresPerPixel(grabbed);
    const Pixel moved = pixel - m_camera.project(grabbed).value_or(pixel);
    if (axis && std::abs(glm::dot(*axis, sight)) < 0.95) {
        // On the plane through the axis that faces the camera most.
        const std::optional<Vec3> point =
            hitPlane(ray, grabbed, glm::normalize(sight - *axis * glm::dot(sight, *axis)));
        return point ? std::optional(grabbed + *axis * glm::dot(*point - grabbed, *axis)) : std::nullopt;
    }
    if (axis) {
        // Seen end on, the axis has no direction on screen: up is away.
        return grabbed - *axis * (std::copysign(perPixel, glm::dot(*axis, sight)) * moved.y);
    }
    if (std::abs(sight.y) < 0.15) {
        return grabbed + (m_camera.right() * moved.x - glm::cross(kUp, m_camera.right()) * moved.y) * perPixel;
    }
    return hitPlane(ray, grabbed, kUp);
}

void Drag::attempt(const Motion& motion) {
    m_transaction.restart();
    m_result = {m_start};
    m_gesture.apply(m_transaction, motion, m_result);
    m_transaction.verify();
}

void Drag::moveTo(const Pointer& pointer) {
    const Vec3 grabbed = m_gesture.grabbed;
    const std::optional<Vec3> point = trackedPoint(pointer.at);
    // Near the horizon, a pixel is a very long way.
    if (!point || glm::distance(*point, grabbed) > 10.0 * glm::distance(m_camera.eye, grabbed)) {
        return;
    }
    const double pixel = m_camera.metresPerPixel(grabbed);
    const Motion motion =
        pointer.free ? Motion{*point - grabbed}
                     : Motion{*point - grabbed, roundStep(std::min(pixel * 0.4, 0.025), m_transaction.plan().units()),
                              kSnapPixels * pixel};
    try {
        attempt(motion);
        m_lastAccepted = motion;
        m_refusal.clear();
    } catch (const Error& error) {
        m_refusal = error.what();
        attempt(m_lastAccepted);
    }
}

}  // namespace clearspan
