#include "core/tools/drag.h"

#include "core/error.h"
#include "core/tools/move_element.h"

namespace clearspan {
namespace {

double rounded(double metres, double step) {
    return step > 0.0 ? withoutNoise(std::round(metres / step) * step) : metres;
}

/// A round length that is a pixel or a few on screen.
double stepFor(double metresPerPixel, DisplayUnits units) {
    const std::array steps = isImperial(units.unit) ? std::array{0.0254 / 16.0, 0.0254 / 4.0, 0.0254 / 2.0, 0.0254}
                                                    : std::array{0.001, 0.005, 0.01, 0.05};
    const auto* fitting = std::ranges::find_if(steps, [&](double step) { return step >= metresPerPixel * 0.4; });
    return fitting != steps.end() ? *fitting : steps.back();
}

}  // namespace

Drag::Drag(Document& document, const Selection& selection, const Camera& camera, Vec3 grabbed)
    : m_transaction(document, moveName(selection.kind)),
      m_start(selection),
      m_selection(selection),
      m_camera(camera),
      m_grabbed(grabbed) {
    const std::vector<Vec3> axes = travelAxes(document.plan(), document.building(), selection);
    m_axis = axes.size() == 1 ? std::optional(axes[0]) : std::nullopt;
    m_apply = [this, axes](Vec3 shift, double step) {
        // A room goes along one of its axes at a time: a slip sideways would move two more walls.
        const Vec3 main = std::ranges::max(axes, {}, [&](Vec3 axis) { return std::abs(glm::dot(shift, axis)); });
        Vec3 move{};
        for (const Vec3 axis : m_start.kind == ElementKind::Room ? std::vector{main} : axes) {
            move += axis * rounded(glm::dot(shift, axis), step);
        }
        moveElement(m_transaction, m_selection, move);
    };
}

Drag::Drag(Document& document, const Selection& selection, const Camera& camera, const Dimension& dimension, End end,
           Pixel pressed)
    : m_transaction(document, "Change " + dimension.name),
      m_start(selection),
      m_selection(selection),
      m_camera(camera),
      m_grabbed(dimension.grips.at(static_cast<std::size_t>(end)).value()),
      m_axis(dimension.direction * (end == End::Finish ? 1.0 : -1.0)) {
    // A press beside the grip's centre must not make the face jump.
    m_grabbed = trackedPoint(pressed).value_or(m_grabbed);
    m_apply = [this, dimension, end](Vec3 shift, double step) {
        const double growth = glm::dot(shift, *m_axis);
        if (std::abs(growth) > step / 2.0) {
            dimension.set(m_transaction, m_selection, rounded(dimension.value + growth, step), end);
        }
    };
}

std::optional<Vec3> Drag::trackedPoint(Pixel pixel) const {
    const Ray ray = m_camera.rayThrough(pixel);
    const Vec3 sight = glm::normalize(m_grabbed - m_camera.eye);
    const double perPixel = m_camera.metresPerPixel(m_grabbed);
    const Pixel moved = pixel - m_camera.project(m_grabbed).value_or(pixel);
    if (m_axis && std::abs(glm::dot(*m_axis, sight)) < 0.95) {
        // On the plane through the axis that faces the camera most.
        const std::optional<Vec3> point =
            hitPlane(ray, m_grabbed, glm::normalize(sight - *m_axis * glm::dot(sight, *m_axis)));
        return point ? std::optional(m_grabbed + *m_axis * glm::dot(*point - m_grabbed, *m_axis)) : std::nullopt;
    }
    if (m_axis) {
        // Seen end on, the axis has no direction on screen: up is away.
        return m_grabbed - *m_axis * (std::copysign(perPixel, glm::dot(*m_axis, sight)) * moved.y);
    }
    if (std::abs(sight.y) < 0.15) {
        return m_grabbed + (m_camera.right() * moved.x - glm::cross(kUp, m_camera.right()) * moved.y) * perPixel;
    }
    return hitPlane(ray, m_grabbed, kUp);
}

void Drag::moveTo(const Pointer& pointer) {
    const std::optional<Vec3> point = trackedPoint(pointer.at);
    // Near the horizon, a pixel is a very long way.
    if (!point || glm::distance(*point, m_grabbed) > 10.0 * glm::distance(m_camera.eye, m_grabbed)) {
        return;
    }
    const auto attempt = [&](const std::pair<Vec3, double>& move) {
        m_transaction.restart();
        m_selection = m_start;
        m_apply(move.first, move.second);
    };
    const std::pair move{
        *point - m_grabbed,
        pointer.free ? 0.0 : stepFor(m_camera.metresPerPixel(m_grabbed), m_transaction.plan().units())};
    try {
        attempt(move);
        m_lastAccepted = move;
        m_refusal.clear();
    } catch (const Error& error) {
        m_refusal = error.what();
        attempt(m_lastAccepted.value_or(std::pair{Vec3(0.0), move.second}));
    }
    m_transaction.building();
}

}  // namespace clearspan
