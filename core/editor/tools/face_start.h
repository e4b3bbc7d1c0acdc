// Where a wall starts on a face, by a tape's distance from one of that face's corners.
#pragma once

#include "core/editor/tools/editing_tool.h"
#include "core/query/wall_face.h"

namespace clearspan {

struct FaceStart {
    WallId wall;
    Side side = Side::Left;
    /// From the corner along the face.
    Line fromCorner;
    Vec2 outward{};
    double faceLength = 0.0;
    double distance = 0.0;

    Vec2 point() const { return withoutNoise(fromCorner.at(distance)); }
};

/// From the nearer corner to a point that is on a face of the wall. Empty if it is on neither, or the wall is curved.
std::optional<FaceStart> faceStartAt(const Plan& plan, const Building& building, WallId wall, Vec2 point);

/// The same distance on the wall's other face, from that face's own side of the same corner. Empty if it has none.
std::optional<FaceStart> startOnOtherFace(const Plan& plan, const Building& building, const FaceStart& start);

/// Throws an Error if the distance does not end on the face.
void requireStartOnFace(const Plan& plan, const FaceStart& start);

/// The distance, and a marker on the corner that it is from.
void showFaceStart(const Aim& aim, const FaceStart& start, ToolCues& cues);

}  // namespace clearspan
