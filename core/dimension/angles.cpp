// The angles of boxes, and of the corners between walls.
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/derive/box_place.h"
#include "core/dimension/element_dimensions.h"
#include "core/edit/boxes.h"
#include "core/edit/move_walls.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"

namespace clearspan {
namespace {

constexpr double kWallInReach = 4.0;
/// Nearer to straight or to folded, the two walls would move as one run.
constexpr Interval kCornerAngles{11.0, 169.0};

Dimension angleNamed(std::string name, double degrees) {
    return {.name = std::move(name),
            .value = withoutNoise(degrees),
            .movable = {End::Finish},
            .quantity = Quantity::Angle,
            .rank = Rank::Angle};
}

/// `zero` is the stored value at which the angle reads zero.
Dimension boxAngle(const char* name, BoxId id, Rotation stored, double Rotation::*part, double zero) {
    const double reading = withoutNoise(std::remainder(stored.*part - zero, 360.0));
    Dimension angle = angleNamed(name, reading == -180.0 ? 180.0 : reading);
    angle.set = [=](Transaction& transaction, Subject&, double degrees, End) {
        Rotation turned = stored;
        turned.*part = zero + degrees;
        turnBox(transaction, id, turned);
    };
    return angle;
}

double degreesBetween(Vec2 a, Vec2 b) { return toDegrees(std::atan2(std::abs(cross(a, b)), glm::dot(a, b))); }

struct Corner {
    Vec2 point;
    std::array<WallId, 2> walls;
    /// Along each wall's face, away from the corner.
    std::array<Vec2, 2> legs;
};

Dimension::Setter cornerSetter(const Corner& corner, LevelId level) {
    return [=](Transaction& transaction, Subject& subject, double degrees, End moving) {
        const double before = degreesBetween(corner.legs[0], corner.legs[1]);
        if (!kCornerAngles.contains(degrees) || !kCornerAngles.contains(before)) {
            throw Error(phrase("A corner can be turned only between 11° and 169°."));
        }
        const auto index = static_cast<std::size_t>(moving);
        const double turn =
            toRadians(degrees - before) * std::copysign(1.0, cross(corner.legs.at(1 - index), corner.legs.at(index)));
        turnWall(transaction, corner.walls.at(index), corner.point, turn);

        std::array<Vec2, 2> legs = corner.legs;
        legs.at(index) = rotated(legs.at(index), turn);
        for (const Vec2 leg : legs) {
            const Vec2 onFace = corner.point + leg * 0.005;
            const Building& building = transaction.building();
            const auto formsLeg = [&](WallId wall) {
                return std::abs(cross(directionOf(transaction.plan(), wall), leg)) < 1e-7 &&
                       distanceTo(building.footprint(wall).facets[0], onFace) < 0.002;
            };
            if (std::ranges::none_of(building.wallsOver(level, Bounds::around(atHeight(onFace, 0.0), 0.002)),
                                     formsLeg)) {
                throw Error(phrase("The two walls would no longer meet at that corner."));
            }
        }
        if (moving == End::Start) {
            subject.point =
                atHeight(corner.point + rotated(onPlan(subject.point) - corner.point, turn), subject.point.y);
        }
    };
}

}  // namespace

Vec2 squareToWall(const Plan& plan, BoxId id) {
    const Vec2 point = onPlan(plan[id].position);
    // In a corner, the wall that it has its back against is the nearest, however narrow the box is.
    const Vec2 width = rotated({1.0, 0.0}, toRadians(plan[id].angle));
    const std::optional<WallId> behind =
        wallNearest(plan, plan[id].level, point + leftOf(width) * (plan[id].size.z / 2.0), 1e-4, width);
    const std::optional<WallId> wall = behind ? behind : wallNearest(plan, plan[id].level, point, kWallInReach);
    if (!wall) {
        return {1.0, 0.0};
    }
    const Line line = plan.centreLine(*wall).tangentNear(point);
    return line.lateralOf(point) > 0.0 ? -line.direction : line.direction;
}

std::vector<Dimension> boxAngles(const Plan& plan, BoxId id) {
    const Box& box = plan[id];
    const Rotation stored{box.angle, box.tilt, box.roll};
    const Block block = blockOf(plan, id);
    const Vec2 square = box.parent ? Vec2(1.0, 0.0) : squareToWall(plan, id);
    const double zero = toDegrees(std::atan2(square.y, square.x));
    const auto frameAt = [&](Rotation rotation) { return frameAround(plan, box).place(Frame::turned({}, rotation)); };

    Dimension angle = boxAngle(term("angle"), id, stored, &Rotation::angle, zero);
    const Frame unturned = frameAt({zero});
    // In front of the box, on its underside or its top; a part that is square to its parent needs none.
    for (const double height : {0.0, 1.0}) {
        if (!box.parent || angle.value != 0.0) {
            angle.arcs.push_back(
                {block.at({0.5, height, 0.5}), unturned.axes[2], -unturned.axes[0], {box.size.z / 2.0, 1e9}});
        }
    }
    Dimension tilt = boxAngle(term("tilt"), id, stored, &Rotation::tilt, 0.0);
    Dimension roll = boxAngle(term("roll"), id, stored, &Rotation::roll, 0.0);
    const Frame untilted = frameAt({box.angle});
    const Frame unrolled = frameAt({box.angle, box.tilt});
    // At the edge that stays down, on either side of the box.
    for (const double side : {1.0, 0.0}) {
        if (tilt.value != 0.0) {
            const double way = std::copysign(1.0, tilt.value);
            tilt.arcs.push_back({block.at({side, 0.0, 0.5 - way / 2.0}),
                                 untilted.axes[2] * way,
                                 untilted.axes[1] * way,
                                 {box.size.z / 4.0, 1e9}});
        }
        if (roll.value != 0.0) {
            const double way = std::copysign(1.0, roll.value);
            roll.arcs.push_back({block.at({0.5 - way / 2.0, 0.0, side}),
                                 unrolled.axes[0] * way,
                                 unrolled.axes[1] * way,
                                 {box.size.x / 4.0, 1e9}});
        }
    }
    return {angle, tilt, roll};
}

std::vector<Dimension> cornerAngles(const Plan& plan, WallId wall, const WallFace& face, bool indoors) {
    std::vector<Dimension> result;
    for (const End end : kEnds) {
        const FaceEnd& faceEnd = face.ends.at(static_cast<std::size_t>(end));
        if (!faceEnd.crossing || !isStraight(plan, *faceEnd.crossing)) {
            continue;
        }
        const Vec2 point = face.line.at(end == End::Start ? face.extent.from : face.extent.to);
        const CentreLine other = plan.centreLine(*faceEnd.crossing);
        const bool isInside = std::max(glm::dot(other.start() - point, face.outward),
                                       glm::dot(other.end() - point, face.outward)) > 0.002;
        const Vec2 side = isInside ? face.outward : -face.outward;
        const Vec2 own = directionOf(plan, faceEnd.last);
        const Corner corner{
            point,
            {faceEnd.last, *faceEnd.crossing},
            {own * std::copysign(1.0, glm::dot(own, face.line.direction) * (end == End::Start ? 1.0 : -1.0)),
             other.chordDirection() * std::copysign(1.0, glm::dot(other.chordDirection(), side))}};
        // Left and right as seen by someone who faces the wall.
        const bool isLeft = glm::dot(corner.legs[0], leftOf(-face.outward)) < 0.0;
        Dimension angle = angleNamed(isLeft ? term("corner left") : term("corner right"),
                                     degreesBetween(corner.legs[0], corner.legs[1]));
        angle.movable = {End::Start, End::Finish};
        angle.set = cornerSetter(corner, plan[wall].level);
        const double floor = plan[plan[wall].level].elevation + plan[wall].base;
        const double top = std::min(plan.topOf(faceEnd.last).at(point), plan.topOf(*faceEnd.crossing).at(point));
        for (const double height : indoors ? std::array{floor, top - 0.3} : std::array{top, floor}) {
            angle.arcs.push_back({atHeight(point, height),
                                  atHeight(corner.legs[0], 0.0),
                                  atHeight(side, 0.0),
                                  {0.0, face.extent.length() * 0.4}});
        }
        result.push_back(std::move(angle));
    }
    return result;
}

}  // namespace clearspan
