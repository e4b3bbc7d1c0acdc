#include "core/survey/carry_contents.h"

#include "core/derive/box_shape.h"
#include "core/edit/settle.h"
#include "core/geometry/extent.h"

namespace clearspan::survey {
namespace {

/// A piece that is no further from a face belongs to it, as a sofa does that stands clear of a radiator.
constexpr double kAgainstFace = 0.2;
/// Pieces along one face that are no further apart make a run, which stays together.
constexpr double kSameRun = 0.03;

struct Standing {
    BoxId box;
    Interval stations;
};

/// The face behind the piece, or else the nearest that it is against.
const Face* faceAgainst(const Sketch& sketch, const Box& box, const Polygon& outline) {
    const Vec2 middle = middleOf(outline);
    const Vec2 width = rotated({1.0, 0.0}, toRadians(box.angle));
    const Face* best = nullptr;
    std::pair least(true, kAgainstFace);
    for (const Face* face : sketch.facesAt(middle, glm::length(Bounds::of(outline).size()) / 2.0 + kAgainstFace)) {
        const Line line = face->line();
        const double gap = -lateralsOf(outline, line).to;
        const std::pair rank(glm::dot(width, line.direction) < 0.96, gap);
        if (line.lateralOf(middle) < 0.0 && gap < kAgainstFace && rank < least &&
            stationsOf(outline, line).overlap({0.0, face->length()}) > kSameRun) {
            best = face;
            least = rank;
        }
    }
    return best;
}

void moveBy(Plan& plan, BoxId box, const Transform& motion) {
    if (glm::length(motion.shift) > kTolerance || std::abs(motion.degrees) > kTolerance) {
        plan.modify(box, [&](Box& data) { data.transform(motion); });
    }
}

void carryPieces(Plan& plan, const Building& building, const Displacement& moved) {
    const Sketch& sketch = moved.sketch();
    std::map<const Face*, std::vector<Standing>> byFace;
    std::map<BoxId, Transform> motions;
    for (const auto& [id, box] : plan.allOn<Box>(sketch.level)) {
        if (box.parent || sketch.members.contains(id) || (box.use != BoxUse::Furniture && !isMember(box.use))) {
            continue;
        }
        const Polygon outline = envelopeOf(plan, id).outline;
        const Space* space = sketch.spaceAt(middleOf(outline));
        if (const Face* face = faceAgainst(sketch, box, outline)) {
            byFace[face].push_back({id, stationsOf(outline, face->line())});
        } else if (space == nullptr || !space->isOutdoors) {
            // All that stands free in a room goes the same way, so that chairs stay round their table.
            const Vec2 guide =
                space != nullptr && !space->rooms.empty() ? building[space->rooms[0]].middle : middleOf(outline);
            motions[id] = {.shift = moved(guide) - guide};
        }
    }
    for (const auto& [face, pieces] : byFace) {
        for (const Interval run : merged(mapped<Interval>(pieces, &Standing::stations), kSameRun)) {
            for (const Standing& piece : pieces) {
                if (run.contains(piece.stations.middle())) {
                    motions[piece.box] = moved.along(*face, run);
                }
            }
        }
    }
    for (const auto& [box, motion] : std::map(motions)) {
        for (const BoxId rider : ridersOf(plan, building, box)) {
            motions[rider] = motion;
        }
    }
    for (const auto& [box, motion] : motions) {
        moveBy(plan, box, motion);
    }
}

void carrySeparators(Plan& plan, const Displacement& moved) {
    const Sketch& sketch = moved.sketch();
    std::map<SeparatorId, Separator> before;
    append(before, plan.allOn<Separator>(sketch.level));
    const auto carried = [&](Vec2 end) {
        // An end may be anywhere in the wall that it closes against.
        const std::vector<const Face*> faces =
            sketch.facesAt(end, sketch.spaceAt(end) != nullptr ? kSliver : kAgainstFace);
        if (faces.empty()) {
            return withoutNoise(moved(end));
        }
        const Face* face = std::ranges::min(
            faces, {}, [&](const Face* each) { return distanceToSegment(each->start, each->end, end); });
        const double station = face->line().stationOf(end);
        return moved.along(*face, {station, station}).point(end);
    };
    for (const auto& [id, line] : before) {
        plan.put(id, Separator{line.level, carried(line.from), carried(line.to)});
    }
    for (const auto& [id, line] : before) {
        for (const SeparatorId other :
             plan.separatorsNear(sketch.level, Bounds::of({plan[id].from, plan[id].to}).grown(1.0))) {
            for (const auto end : {&Separator::from, &Separator::to}) {
                if (other != id && distanceToSegment(before[other].from, before[other].to, line.*end) < kFlush) {
                    plan.modify(id, [&](Separator& data) {
                        data.*end = nearestOnSegment(plan[other].from, plan[other].to, data.*end);
                    });
                }
            }
        }
    }
}

}  // namespace

Vec2 Displacement::shiftOn(const Face& face, Vec2 near) const {
    const double share = std::clamp(face.line().stationOf(near) / face.length(), 0.0, 1.0);
    return glm::mix(pointOf(face.from, m_shape) - pointOf(face.from, m_sketch.network.start()),
                    pointOf(face.to, m_shape) - pointOf(face.to, m_sketch.network.start()), share);
}

Vec2 Displacement::operator()(Vec2 point) const {
    std::vector<const Face*> faces = m_sketch.facesAt(point, kTouching);
    if (!faces.empty()) {
        return point + shiftOn(*faces[0], point);
    }
    if (const Space* space = m_sketch.spaceAt(point); space != nullptr && !space->isOutdoors) {
        faces = mapped<const Face*>(space->rings[0].faces, [&](std::size_t i) { return &m_sketch.faces[i]; });
    } else {
        faces = m_sketch.facesAt(point, 2.0);
    }
    Vec2 sum{};
    double weights = kNoise;
    for (const Face* face : faces) {
        const double weight = 1.0 / distanceToSegment(face->start, face->end, point);
        sum += shiftOn(*face, point) * weight;
        weights += weight;
    }
    return point + sum / weights;
}

Transform Displacement::along(const Face& face, Interval stations) const {
    const Vec2 corner = stations.from <= face.length() - stations.to ? face.start : face.end;
    const Vec2 before = m_sketch.network.start()[face.edge()].direction;
    const Vec2 after = m_shape[face.edge()].direction;
    return {.pivot = corner, .degrees = toDegrees(std::asin(cross(before, after))), .shift = shiftOn(face, corner)};
}

void carryContents(Plan& plan, const Building& building, const Displacement& moved) {
    carryPieces(plan, building, moved);
    carrySeparators(plan, moved);
    KindList<RoomTag, Note, Lock>::forEach([&]<class Kind>() {
        for (const Id<Kind> id : idsOn<Kind>(plan, moved.sketch().level)) {
            if (const Vec2 point = moved(plan[id].point); glm::distance(point, plan[id].point) > kFlush) {
                plan.modify(id, [&](Kind& data) { data.point = withoutNoise(point); });
            }
        }
    });
}

}  // namespace clearspan::survey
