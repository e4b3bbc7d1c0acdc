// Ties the ends of a survey's readings to the corners, jambs and faces that they were taken to.
#pragma once

#include "core/query/anchor.h"

namespace clearspan {

/// Whether the box is a column, a chimney breast or a boxing that stands upright, with four corners to measure to.
bool isSurveyedMember(const Plan& plan, const Building& building, BoxId box);

/// The reading with its ends on whatever is at their points. An end that is on nothing that a tape could reach is
/// loose.
Reading anchored(const Plan& plan, const Building& building, Reading reading);

/// The reading with its ends where their faces now are.
Reading followed(const Plan& plan, const Building& building, const Reading& reading);

/// The upright face that a span's or a corner's end is held against, on the plan. `way` is about square to it.
std::optional<Line> faceAtEnd(const Plan& plan, const Building& building, const Anchor& end, Vec2 way);

}  // namespace clearspan
