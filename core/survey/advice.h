// What to tell a surveyor about the readings so far, and what to measure next.
#pragma once

#include "core/survey/places.h"

namespace clearspan::survey {

/// "ok", "unchecked", "suspect" or "conflict". One that an edit has set aside is in conflict with the plan.
std::string statusOf(const Reading& reading);
/// The same for people: "checked", "measured once", "overruled" and so on.
std::string titleOfStatus(const Reading& reading);
bool needsAttention(const Reading& reading);

/// The readings of the same conflict.
std::vector<ReadingId> rivalsOf(const Plan& plan, const Reading& reading);
/// The least error in one of them that would explain it.
double sizeOfConflict(const Plan& plan, const Reading& reading);

/// Sentences on what is wrong with it. Empty if nothing is.
std::string describeTrouble(const Plan& plan, const Building& building, const Sketch& sketch, const Reading& reading);

/// The reading that is most likely to show which of a conflict's readings is wrong. It may be one of them again.
Reading settlingReading(const Plan& plan, const Building& building, const Reading& disputed);

/// What would settle a conflict, or else the first side or diagonal that a room with readings still lacks.
std::optional<Reading> nextReading(const Plan& plan, const Building& building);

}  // namespace clearspan::survey
