#include "core/survey/places.h"

#include "core/derive/opening_shape.h"
#include "core/derive/wall_section.h"
#include "core/query/ceilings.h"
#include "core/query/tape.h"

namespace clearspan::survey {
namespace {

/// Two readings whose ends are no further apart are of the same thing.
constexpr double kSameEnd = 0.004;
/// A span or a height is the same from a little way off.
constexpr double kSameLine = 0.06;
constexpr double kFurthestFace = 2.0;
constexpr double kThickestRead = 1.0;

/// The one that comes to it, and then the one that leaves it.
std::vector<const Face*> facesOfCorner(const Sketch& sketch, Vec2 corner) {
    std::vector<const Face*> faces = sketch.facesAt(corner, kOnSketch);
    std::ranges::sort(faces, {}, [&](const Face* face) { return glm::distance(face->end, corner); });
    return faces;
}

Reading heightTo(const Plan& plan, const Building& building, LevelId level, Vec3 top) {
    return {level, ReadingKind::Height, {atHeight(onPlan(top), building.floorAt(plan, level, onPlan(top)))}, {top}};
}

}  // namespace

Reading readingBetween(const Plan& plan, LevelId level, ReadingKind kind, Vec2 from, Vec2 to) {
    return {level, kind, {atHeight(from, plan[level].elevation)}, {atHeight(to, plan[level].elevation)}};
}

Reading betweenLandmarks(const Plan& plan, const Sketch& sketch, Vec2 from, Vec2 to) {
    Reading direct = readingBetween(plan, sketch.level, ReadingKind::Distance, from, to);
    const std::optional<Gauge> span = from != to ? spanBetween(sketch, from, to) : std::nullopt;
    const std::optional<Gauge> distance = distanceBetween(sketch, from, to);
    // As a distance it could be met by a step between the two corners, which nobody means.
    if (span && distance && distance->form == Gauge::Form::Distance && direct.present() < kThickestRead &&
        sketch.network.valueOf(*span) > 0.9 * direct.present() && sketch.spaceAt((from + to) / 2.0) == nullptr) {
        const Shape& shape = sketch.network.start();
        for (const auto& [start, near, far] :
             {std::tuple(from, span->from.edge, span->to.edge), std::tuple(to, span->to.edge, span->from.edge)}) {
            const Vec2 end = intersection({start, leftOf(shape[near].direction)}, shape[far]).value();
            if (spanBetween(sketch, start, end)) {
                return readingBetween(plan, sketch.level, ReadingKind::Span, start, end);
            }
        }
    }
    return direct;
}

Reading spanFrom(const Plan& plan, const Building& building, const Sketch& sketch, Vec2 near) {
    const Space* space = sketch.spaceAt(near);
    const auto faces = filtered(sketch.facesAt(near, kFurthestFace), [&](const Face* face) {
        return space == nullptr ? !sketch.spaces[face->space].isDuct() : space == &sketch.spaces[face->space];
    });
    if (faces.empty()) {
        throw Error(phrase("There is no straight face near that point."));
    }
    const Face& face =
        *std::ranges::min(faces, {}, [&](const Face* each) { return distanceToSegment(each->start, each->end, near); });
    const double margin = std::min(0.01, face.length() / 2.0);
    const Line tape{face.line().at(std::clamp(face.line().stationOf(near), margin, face.length() - margin)),
                    -leftOf(face.line().direction)};
    const double height = building.floorAt(plan, sketch.level, tape.point) + kCutHeight;
    const std::optional<SpanEnd> end =
        masonryAhead(building, {atHeight(tape.at(kSliver), height), atHeight(tape.direction, 0.0)});
    if (!end || !spanBetween(sketch, tape.point, onPlan(end->point))) {
        throw Error(phrase("No straight face stands opposite that place."));
    }
    return readingBetween(plan, sketch.level, ReadingKind::Span, tape.point, onPlan(end->point));
}

std::optional<Reading> thicknessAt(const Plan& plan, const Sketch& sketch, const Face& face, const Jamb& jamb) {
    const OpeningPlace place = placeOf(plan, jamb.opening);
    const Line tape{jamb.aim, leftOf(face.line().direction)};
    for (const Face* behind : sketch.facesAt(tape.at(place.through.length()), 0.05)) {
        const std::optional<Vec2> end = intersection(tape, behind->line());
        if (!place.isBlind && end && holds(mapped<OpeningId>(behind->jambs, &Jamb::opening), jamb.opening) &&
            behind->edge() != face.edge() && distanceToSegment(behind->start, behind->end, *end) < kTouching) {
            return readingBetween(plan, sketch.level, ReadingKind::Span, jamb.aim, *end);
        }
    }
    return std::nullopt;
}

Reading cornerReading(const Plan& plan, const Sketch& sketch, Vec2 corner, Vec2 legs) {
    const std::vector<const Face*> faces = facesOfCorner(sketch, corner);
    if (faces.size() != 2 || nearlyParallel(faces[0]->line().direction, faces[1]->line().direction)) {
        throw Error(phrase("Three short readings need a corner between two straight faces."));
    }
    for (const auto& [face, leg] : {std::pair(faces[0], legs.x), std::pair(faces[1], legs.y)}) {
        if (leg < kShortestLeg || leg > face->length() - kSliver) {
            throw Error(phrase("A mark on that face must be from %1 to %2 from the corner.",
                               formatLength(kShortestLeg, plan.units()),
                               formatLength(face->length() - kSliver, plan.units())));
        }
    }
    Reading reading =
        readingBetween(plan, sketch.level, ReadingKind::Corner, corner - faces[0]->line().direction * legs.x,
                       corner + faces[1]->line().direction * legs.y);
    reading.legs = legs;
    return reading;
}

std::array<Vec2, 2> legOfCorner(const Sketch& sketch, Vec2 corner, const std::vector<double>& legs) {
    const std::vector<const Face*> faces = facesOfCorner(sketch, corner);
    const auto markOn = [&](std::size_t i) {
        const Face& face = *faces.at(std::min(i, faces.size() - 1));
        return corner + face.line().direction *
                            ((i == 0 ? -1.0 : 1.0) * (i < legs.size() ? legs[i] : std::min(1.0, face.length())));
    };
    return legs.size() < 2 ? std::array{corner, markOn(legs.size())} : std::array{markOn(0), markOn(1)};
}

Reading ceilingReading(const Plan& plan, const Building& building, LevelId level, Vec2 point) {
    const std::optional<RoomId> room = building.roomAt(level, point);
    if (!room || !building[*room].ceiling) {
        throw Error(phrase("There is no ceiling over that point."));
    }
    return heightTo(plan, building, level, atHeight(point, ceilingOver(plan, building, level, point)));
}

Reading openingHeight(const Plan& plan, const Building& building, const Jamb& jamb, FacePart part) {
    const Interval heights = placeOf(plan, jamb.opening).heights;
    return heightTo(plan, building, plan[plan[jamb.opening].wall].level,
                    atHeight(jamb.at, part == FacePart::Sill ? heights.from : heights.to));
}

std::vector<Vec2> landmarksOf(const Sketch& sketch, const Space& space, bool withJambs) {
    std::vector<Vec2> points;
    for (const Ring& ring : space.rings) {
        append(points, mapped<Vec2>(ring.corners, &Corner::at));
        for (const std::size_t face : withJambs ? std::span(ring.faces) : std::span<const std::size_t>()) {
            append(points, mapped<Vec2>(sketch.faces[face].jambs, &Jamb::aim));
        }
    }
    return points;
}

Vec2 landmarkNear(const Sketch& sketch, Vec2 point, bool withJambs) {
    const Space* own = spaceOf(sketch, point);
    std::vector<Vec2> points;
    for (const Space& space : sketch.spaces) {
        if (own == nullptr || own->isDuct() ? !space.isDuct() : own == &space) {
            append(points, landmarksOf(sketch, space, withJambs));
        }
    }
    if (points.empty()) {
        throw Error(phrase("There is no corner to measure to there."));
    }
    return std::ranges::min(points, {}, [&](Vec2 each) { return glm::distance(each, point); });
}

Vec2 pointBeside(const Sketch& sketch, Vec2 landmark) {
    Vec2 inward{};
    double reach = 0.05;
    for (const Face* face : sketch.facesAt(landmark, kOnSketch)) {
        inward -= leftOf(face->line().direction);
        reach = std::min(reach, face->length() / 4.0);
    }
    return withoutNoise(landmark + inward * reach);
}

std::optional<Vec2> cornerOf(const Sketch& sketch, const Reading& reading) {
    const std::optional<Gauge> chord = gaugeOf(sketch, reading);
    return chord ? std::optional(pointOf({chord->from.edge, chord->to.edge}, sketch.network.start())) : std::nullopt;
}

bool isSamePlace(const Reading& one, const Reading& other) {
    const double reach = one.kind == ReadingKind::Distance ? kSameEnd : kSameLine;
    const auto isNear = [&](const Anchor& a, const Anchor& b) { return glm::distance(a.point, b.point) < reach; };
    return one.level == other.level && one.kind == other.kind &&
           ((isNear(one.from, other.from) && isNear(one.to, other.to)) ||
            (isNear(one.from, other.to) && isNear(one.to, other.from)));
}

}  // namespace clearspan::survey
