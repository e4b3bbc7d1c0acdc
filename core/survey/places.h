// The places in a sketch that readings can be taken between.
#pragma once

#include "core/survey/posed.h"

namespace clearspan::survey {

/// A reading with its two points and nothing else. `addReading` finds what they are on.
Reading readingBetween(const Plan& plan, LevelId level, ReadingKind kind, Vec2 from, Vec2 to);
/// Between two corners or jambs. Straight through a wall, it is that wall's thickness.
Reading betweenLandmarks(const Plan& plan, const Sketch& sketch, Vec2 from, Vec2 to);
/// From the face that is nearest to the point, square to it, through any doorway, to the next face.
Reading spanFrom(const Plan& plan, const Building& building, const Sketch& sketch, Vec2 near);
/// Through the wall and its linings at a jamb. Empty for a niche.
std::optional<Reading> thicknessAt(const Plan& plan, const Sketch& sketch, const Face& face, const Jamb& jamb);
inline constexpr double kShortestLeg = 0.05;
/// The first leg is on the face that comes to the corner, going round clockwise. Throws an Error if one is too long.
Reading cornerReading(const Plan& plan, const Sketch& sketch, Vec2 corner, Vec2 legs);
/// The line of the next of a corner's three readings, once it has those `legs`.
std::array<Vec2, 2> legOfCorner(const Sketch& sketch, Vec2 corner, const std::vector<double>& legs);
Reading ceilingReading(const Plan& plan, const Building& building, LevelId level, Vec2 point);
/// From the floor to the sill or the head.
Reading openingHeight(const Plan& plan, const Building& building, const Jamb& jamb, FacePart part);

/// The corners of the space, and with `withJambs` its jambs too.
std::vector<Vec2> landmarksOf(const Sketch& sketch, const Space& space, bool withJambs);
/// Of the space that holds the point, or for a point in masonry, of the nearest. Throws an Error if there is none.
Vec2 landmarkNear(const Sketch& sketch, Vec2 point, bool withJambs);
/// A point just clear of the masonry, for which landmarkNear gives that landmark.
Vec2 pointBeside(const Sketch& sketch, Vec2 landmark);
/// Where the two faces of a Corner reading meet.
std::optional<Vec2> cornerOf(const Sketch& sketch, const Reading& reading);

bool isSamePlace(const Reading& one, const Reading& other);

}  // namespace clearspan::survey
