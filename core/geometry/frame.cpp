#include "core/geometry/frame.h"

namespace clearspan {
namespace {

/// Turns `from` towards `to`, and `to` on by as much.
void turn(Vec3& from, Vec3& to, double degrees) {
    const Vec2 turned = rotated({1.0, 0.0}, toRadians(degrees));
    const Vec3 old = from;
    from = old * turned.x + to * turned.y;
    to = to * turned.x - old * turned.y;
}

double degreesOf(double sine, double cosine) { return withoutNoise(toDegrees(std::atan2(sine, cosine))); }

}  // namespace

Frame Frame::turned(Vec3 origin, Rotation rotation) {
    Frame frame{origin};
    auto& [width, height, depth] = frame.axes;
    turn(width, depth, rotation.angle);
    turn(depth, height, rotation.tilt);
    turn(width, height, rotation.roll);
    return frame;
}

Frame Frame::place(const Frame& local) const {
    return {point(local.origin), {direction(local.axes[0]), direction(local.axes[1]), direction(local.axes[2])}};
}

Frame Frame::localFrame(const Frame& world) const {
    return {localPoint(world.origin),
            {localDirection(world.axes[0]), localDirection(world.axes[1]), localDirection(world.axes[2])}};
}

Rotation Frame::rotation() const {
    const auto& [width, height, depth] = axes;
    const double level = glm::length(onPlan(depth));
    if (level < kRoundOff) {
        // On its back or face, angle and roll are the same turn.
        return {degreesOf(width.z, width.x), std::copysign(90.0, depth.y), 0.0};
    }
    return {degreesOf(-depth.x, depth.z), degreesOf(depth.y, level), degreesOf(width.y, height.y)};
}

std::array<Vec3, 8> Block::corners() const {
    std::array<Vec3, 8> result{};
    for (int i = 0; i < 8; ++i) {
        result.at(static_cast<std::size_t>(i)) = at(Bounds{Vec3(0.0), Vec3(1.0)}.corner(i));
    }
    return result;
}

Bounds Block::bounds() const {
    Bounds result;
    for (const Vec3 corner : corners()) {
        result.add(corner);
    }
    return result;
}

Polygon Block::shadow() const {
    if (frame.isUpright()) {
        return rectangle(onPlan(frame.origin), onPlan(frame.axes[0]), size.x, size.z);
    }
    std::vector<Vec2> points = mapped<Vec2>(corners(), [&](Vec3 corner) { return onPlan(corner); });
    return convexHull(std::move(points));
}

}  // namespace clearspan
