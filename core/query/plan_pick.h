// Finds what is at a point of the plan.
#pragma once

#include "core/query/ray_cast.h"

namespace clearspan {

/// What a click there selects. Thin things are found from `reach` away.
std::optional<Hit> pickOnPlan(const Plan& plan, const Building& building, LevelId level, Vec2 point, double reach);

/// What the element covers on the plan. A separator gives its two ends, and a note its point.
std::vector<Polygon> outlinesOf(const Plan& plan, const Building& building, ElementRef element);

/// Where the height of a beam's underside is written: away from the middle, where the room's name is.
Vec2 signPointOfBeam(const Plan& plan, BoxId beam);

struct PlanLabel {
    ElementRef element;
    Vec2 point{};
    std::string text;
};

/// The level's elements of every kind that is a Label.
std::vector<PlanLabel> labelsOn(const Plan& plan, LevelId level);

}  // namespace clearspan
