// What a sketch says where no reading says otherwise.
#pragma once

#include "core/survey/sketch.h"
#include "core/survey/solver.h"

namespace clearspan::survey {

/// A side of a member that stands against a wall. Each gap is from the wall's face to one end of that side.
struct Seat {
    EdgeId side = kNoEdge;
    std::array<Gauge, 2> gaps;
};

/// What is known of the drawing that the plan no longer shows.
struct AsDrawn {
    std::set<JointId> squareJoints;
    /// False once an edit has set a reading aside. The plan as it stands is then the sketch.
    bool isRemembered = true;
};

/// The joints that were drawn square, and those that are square now. Round a `rough` space, nearly square will do.
std::set<JointId> squareJointsOf(const Plan& plan, const Sketch& sketch, const std::set<std::size_t>& rough);

std::vector<Seat> seatsOf(const Sketch& sketch);

/// Fills in the problem's priors and corners. It must have its observations already.
void addPriors(Problem& problem, const Plan& plan, const Sketch& sketch, const AsDrawn& drawn);

}  // namespace clearspan::survey
