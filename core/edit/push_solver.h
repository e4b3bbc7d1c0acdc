// Finds the least that everything must move for some things to move by a given distance.
#pragma once

#include "core/edit/push_rules.h"

namespace clearspan {

/// The seeds go `distance`, and the `held` stay. Only what the push reaches is looked at. Throws an Error that names
/// what has no room, if the push would have to move something that is held.
Travels leastTravels(const Plan& plan, const Building& building, PushRules& rules, const std::set<Mover>& seeds,
                     const std::set<Mover>& held, double distance);

}  // namespace clearspan
