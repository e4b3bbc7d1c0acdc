#include "core/editor/tools/face_start.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/edit/require_length.h"

namespace clearspan {
namespace {

/// The two faces of a wall turn one corner no further apart than the wall that makes it is thick.
constexpr double kThickestCorner = 0.8;
constexpr double kStartTickPixels = 10.0;

FaceStart startFrom(WallId wall, Side side, const WallFace& face, End corner) {
    const Line fromCorner = corner == End::Start ? Line{face.line.at(face.extent.from), face.line.direction}
                                                 : Line{face.line.at(face.extent.to), -face.line.direction};
    return {wall, side, fromCorner, face.outward, face.extent.length()};
}

}  // namespace

std::optional<FaceStart> faceStartAt(const Plan& plan, const Building& building, WallId wall, Vec2 point) {
    const Side side = sideFacing(plan, wall, point);
    const std::optional<WallFace> face = faceOf(plan, building, wall, side, point);
    if (!face || std::abs(face->line.lateralOf(point)) > kTouching ||
        !face->extent.contains(face->line.stationOf(point))) {
        return std::nullopt;
    }
    FaceStart start =
        startFrom(wall, side, *face, face->line.stationOf(point) < face->extent.middle() ? End::Start : End::Finish);
    start.distance = withoutNoise(start.fromCorner.stationOf(point));
    return start;
}

std::optional<FaceStart> startOnOtherFace(const Plan& plan, const Building& building, const FaceStart& start) {
    const Side side = opposite(start.side);
    const std::optional<WallFace> face = faceOf(plan, building, start.wall, side, start.point());
    if (!face) {
        return std::nullopt;
    }
    const bool runsSameWay = glm::dot(face->line.direction, start.fromCorner.direction) > 0.0;
    FaceStart other = startFrom(start.wall, side, *face, runsSameWay ? End::Start : End::Finish);
    other.distance = start.distance;
    const bool isSameCorner = std::abs(start.fromCorner.stationOf(other.fromCorner.point)) < kThickestCorner;
    return isSameCorner && other.distance <= other.faceLength ? std::optional(other) : std::nullopt;
}

void requireStartOnFace(const Plan& plan, const FaceStart& start) {
    requireLength(plan, term("A gap"), start.distance, 0.0);
    if (const double excess = start.distance - start.faceLength; excess > kTouching) {
        throw Error(phrase("The wall would start %1 past the next corner.", formatLength(excess, plan.units())));
    }
}

void showFaceStart(const Aim& aim, const FaceStart& start, ToolCues& cues) {
    PlanSnap marker{start.fromCorner.point, SnapKind::Corner};
    if (cues.snap && aim.values.empty()) {
        marker.guides = cues.snap->guides;
    }
    cues.snap = marker;
    cues.lines = {{start.point(), start.point() + start.outward * (kStartTickPixels * aim.metresPerPixel)}};
    cues.lengths = {lengthCue(aim, 2, start.fromCorner.point, start.point(), start.outward)};
}

}  // namespace clearspan
