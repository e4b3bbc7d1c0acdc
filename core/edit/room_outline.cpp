#include "core/edit/room_outline.h"

#include "core/base/phrase.h"
#include "core/edit/wall_contact.h"

namespace clearspan {
namespace {

/// The sine of 5°. A wall that is further off a room's side is meant to be at an angle to it.
constexpr double kMostSkew = 0.0872;
/// How far beyond the end of a side a wall may stop, and still be continued by it.
constexpr double kContinuedFrom = 0.3;
/// A room that starts this near a skewed wall starts on it, since a wall of its own would run into that one.
constexpr double kStartsOnWall = 0.1;

/// A straight wall that runs along a side of a room, or nearly so.
struct Neighbour {
    WallId wall;
    /// The face that looks into the room. It runs the way of the side.
    Line face;
    /// How far that face is inside the side, over the length that they share.
    Interval depths;
    double sharedLength = 0.0;
    double skew = 0.0;  // as a sine

    bool isSkewed() const { return skew >= kFlush; }
    /// Nobody can hit a skewed face exactly.
    double slack() const { return isSkewed() ? kWidestGap : kFlush; }
    bool isTouched() const { return depths.contains(0.0, slack()); }
};

/// The walls along a side that runs from the point of `side` for `length`, or in line with it just beyond its ends.
std::vector<Neighbour> wallsAlong(const Plan& plan, LevelId level, const Line& side, double length, Vec2 inward) {
    std::vector<Neighbour> found;
    for (const WallId id : plan.wallsNear(level, Bounds::of({side.point, side.at(length)}).grown(kContinuedFrom))) {
        const CentreLine line = plan.centreLine(id);
        const double skew = std::abs(cross(line.chordDirection(), side.direction));
        if (line.isArc() || plan[id].base != 0.0 || skew > kMostSkew) {
            continue;
        }
        const Line own = plan.faceLine(
            id, glm::dot(leftOf(line.chordDirection()), inward) >= 0.0 ? Side::Left : Side::Right, line.start());
        const Vec2 along = own.direction * std::copysign(1.0, glm::dot(own.direction, side.direction));
        const Vec2 front = leftOf(along) * std::copysign(1.0, glm::dot(leftOf(along), inward));
        const Line face{own.point, along};
        const double from = std::clamp(side.stationOf(line.start()), 0.0, length);
        const double to = std::clamp(side.stationOf(line.end()), 0.0, length);
        const double first = glm::dot(face.point - side.at(from), front);
        const double last = glm::dot(face.point - side.at(to), front);
        found.push_back({id, face, {std::min(first, last), std::max(first, last)}, std::abs(to - from), skew});
    }
    return found;
}

/// Of the faces that a side touches or crosses, the one that it runs along furthest, and then the truest. Failing
/// those, one that `isNearEnough`.
std::optional<Neighbour> faceToFollow(const Plan& plan, LevelId level, Vec2 from, Vec2 to, Vec2 inward,
                                      const std::function<bool(const Neighbour&)>& isNearEnough) {
    const std::vector<Neighbour> faces =
        filtered(wallsAlong(plan, level, {from, glm::normalize(to - from)}, glm::distance(from, to), inward),
                 [&](const Neighbour& near) { return near.isTouched() || isNearEnough(near); });
    const auto rank = [](const Neighbour& near) {
        return std::tuple(near.isTouched(), withoutNoise(near.sharedLength), -withoutNoise(near.skew),
                          -std::abs(near.depths.middle()));
    };
    return faces.empty() ? std::nullopt : std::optional(std::ranges::max(faces, {}, rank));
}

/// The unit vectors from the first corner along the room's width and along its length.
std::array<Vec2, 2> waysOf(const ClearRectangle& room) {
    return {room.across * std::copysign(1.0, room.size.x), room.down() * std::copysign(1.0, room.size.y)};
}

/// The ways along which a room of that shape shows its width and its length.
std::array<Vec2, 2> measuredWaysOf(const ClearRectangle& room, const Region& shape) {
    ClearRectangle measured = room;
    measured.across = mainDirection(shape);
    while (glm::dot(measured.across, room.across) < 0.5) {
        measured.across = leftOf(measured.across);
    }
    return waysOf(measured);
}

RoomOutline rectangleOf(const ClearRectangle& room) {
    return {room.at({0.0, 0.0}), room.at({1.0, 0.0}), room.at({1.0, 1.0}), room.at({0.0, 1.0})};
}

/// Two sides of a room: the one that runs along its width, and the one that runs along its length.
using FacePair = std::array<std::optional<Neighbour>, 2>;

/// For the sides that meet at the first corner.
FacePair nearFacesOf(const Plan& plan, LevelId level, const ClearRectangle& room) {
    const RoomOutline corners = rectangleOf(room);
    const std::array<Vec2, 2> ways = waysOf(room);
    const auto isJustBehind = [](const Neighbour& near) {
        return near.isSkewed() && near.sharedLength > kContinuedFrom &&
               Interval{-kStartsOnWall, 0.0}.contains(near.depths.to);
    };
    return {faceToFollow(plan, level, corners[0], corners[1], ways[1], isJustBehind),
            faceToFollow(plan, level, corners[0], corners[3], ways[0], isJustBehind)};
}

FacePair farFacesOf(const Plan& plan, LevelId level, const RoomOutline& corners, double slack) {
    const auto isWithinSlack = [slack](const Neighbour& near) { return near.depths.contains(0.0, slack); };
    return {faceToFollow(plan, level, corners[3], corners[2], corners[0] - corners[3], isWithinSlack),
            faceToFollow(plan, level, corners[1], corners[2], corners[0] - corners[1], isWithinSlack)};
}

bool hasSkewedFace(const FacePair& faces) {
    return std::ranges::any_of(faces, [](const std::optional<Neighbour>& near) { return near && near->isSkewed(); });
}

/// The two sides that meet at the first corner. One without a face is parallel to the face opposite, or else square.
std::array<Line, 2> nearSidesOf(const ClearRectangle& room, const FacePair& near, const FacePair& far) {
    const auto guideOf = [&](std::size_t i) { return near.at(i) ? near.at(i) : far.at(i); };
    std::array<Line, 2> sides;
    for (std::size_t i = 0; i < 2; ++i) {
        Vec2 way = waysOf(room).at(i);
        if (const std::optional<Neighbour> guide = guideOf(i)) {
            way = guide->face.direction;
        } else if (const std::optional<Neighbour> other = guideOf(1 - i)) {
            const Vec2 square = leftOf(other->face.direction);
            way = square * std::copysign(1.0, glm::dot(square, way));
        }
        const std::optional<Neighbour>& own = near.at(i);
        sides.at(i) = {own ? own->face.point : room.corner, way};
    }
    return sides;
}

RoomOutline outlineOn(const ClearRectangle& room, const FacePair& near, const FacePair& far) {
    const std::array<Line, 2> sides = nearSidesOf(room, near, far);
    const Vec2 corner = intersection(sides[0], sides[1]).value();
    const auto measuredAlong = [&](const std::array<Vec2, 2>& ways) {
        const Line end = far[0] ? far[0]->face : Line{corner + ways[1] * std::abs(room.size.y), sides[0].direction};
        const Line flank = far[1] ? far[1]->face : Line{corner + ways[0] * std::abs(room.size.x), sides[1].direction};
        return RoomOutline{corner, intersection(sides[0], flank).value(), intersection(end, flank).value(),
                           intersection(end, sides[1]).value()};
    };
    const RoomOutline rough = measuredAlong(waysOf(room));
    return measuredAlong(measuredWaysOf(room, {convexHull({rough.begin(), rough.end()}), {}}));
}

/// The least and the greatest distance along `way` from the side `from` to the line of the side `to`.
Interval spansBetween(const std::array<Vec2, 2>& from, const std::array<Vec2, 2>& to, Vec2 way) {
    const Vec2 run = to[1] - to[0];
    const double first = cross(to[0] - from[0], run) / cross(way, run);
    const double last = cross(to[0] - from[1], run) / cross(way, run);
    return {std::min(first, last), std::max(first, last)};
}

}  // namespace

Vec2 insideCornerOf(const Plan& plan, LevelId level, const ClearRectangle& room) {
    const std::array<Vec2, 2> ways = waysOf(room);
    std::array<Line, 2> sides{{{room.corner, ways[0]}, {room.corner, ways[1]}}};
    for (std::size_t i = 0; i < 2; ++i) {
        double through = -kWidestGap;
        for (const Neighbour& near : wallsAlong(plan, level, {room.corner, ways.at(i)}, 0.0, ways.at(1 - i))) {
            const double depth = near.depths.to;
            if (depth > through && Interval{0.0, plan[near.wall].thickness}.contains(depth, near.slack())) {
                through = depth;
                sides.at(i) = near.face;
            }
        }
    }
    return withoutNoise(intersection(sides[0], sides[1]).value());
}

RoomOutline outlineAmongWalls(const Plan& plan, LevelId level, const ClearRectangle& room) {
    const RoomOutline square = rectangleOf(room);
    if (std::min(std::abs(room.size.x), std::abs(room.size.y)) < kContinuedFrom) {
        return square;
    }
    const FacePair near = nearFacesOf(plan, level, room);
    if (!hasSkewedFace(near) && !hasSkewedFace(farFacesOf(plan, level, square, 0.0))) {
        return square;
    }
    // Leaning a side over changes its length a little, which must not leave a step where it meets a wall.
    return outlineOn(room, near, farFacesOf(plan, level, outlineOn(room, near, {}), kWidestGap));
}

Vec2 sizeReaching(const Plan& plan, LevelId level, ClearRectangle room, Vec2 point) {
    const bool hasArea = std::min(std::abs(room.size.x), std::abs(room.size.y)) >= kContinuedFrom;
    const FacePair near = hasArea ? nearFacesOf(plan, level, room) : FacePair{};
    // Each round leaves less than a tenth of the miss.
    for (int round = 0; round < 8 && hasSkewedFace(near); ++round) {
        const Vec2 miss = point - outlineOn(room, near, {})[2];
        room.size += Vec2(glm::dot(miss, room.across), glm::dot(miss, room.down()));
    }
    return withoutNoise(room.size);
}

std::optional<WallId> wallFlushWith(const Plan& plan, LevelId level, Vec2 from, Vec2 to, Vec2 inward) {
    std::optional<WallId> thinnest;
    for (const Neighbour& near :
         wallsAlong(plan, level, {from, glm::normalize(to - from)}, glm::distance(from, to), inward)) {
        if (!near.isSkewed() && near.depths.contains(0.0, kFlush) &&
            (!thinnest || plan[near.wall].thickness < plan[*thinnest].thickness)) {
            thinnest = near.wall;
        }
    }
    return thinnest;
}

std::vector<std::string> describeDeparture(const ClearRectangle& asked, const RoomOutline& outline, const Region& built,
                                           DisplayUnits units) {
    double skew = 0.0;
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 side = glm::normalize(outline.at((i + 1) % 4) - outline.at(i));
        skew = std::max(skew, toDegrees(std::asin(std::abs(cross(side, waysOf(asked).at(i % 2))))));
    }
    std::vector<std::string> sentences;
    if (skew >= 0.05) {
        sentences.push_back(
            phrase("The room follows a wall that is %1 out of square.", formatValue(skew, Quantity::Angle, units)));
    }
    const auto tell = [&](Interval spans, double size, Wording<1> ofOne, Wording<2> ofRange) {
        if (std::max(spans.to - size, size - spans.from) > kSameReading) {
            const std::string least = formatLength(spans.from, units);
            const std::string most = formatLength(spans.to, units);
            sentences.push_back(least == most ? phrase(ofOne, least) : phrase(ofRange, least, most));
        }
    };
    const std::array<Vec2, 2> ways = measuredWaysOf(asked, built);
    tell(spansBetween({outline[0], outline[3]}, {outline[1], outline[2]}, ways[0]), std::abs(asked.size.x),
         term("To meet the walls that are there, its width is %1."),
         term("To meet the walls that are there, its width runs from %1 to %2."));
    tell(spansBetween({outline[0], outline[1]}, {outline[3], outline[2]}, ways[1]), std::abs(asked.size.y),
         term("To meet the walls that are there, its length is %1."),
         term("To meet the walls that are there, its length runs from %1 to %2."));
    return sentences;
}

}  // namespace clearspan
