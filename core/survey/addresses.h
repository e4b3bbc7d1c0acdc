// The names of the places that readings run between, as a survey sheet letters them.
#pragma once

#include "core/survey/places.h"

namespace clearspan::survey {

/// A reading's place in words that a spreadsheet can hold.
struct Address {
    /// A room's mark, or "Outside".
    std::string room;
    /// "A", "D1 left", "A-B 40%" or "floor". In another room, it starts with that room's mark.
    std::string from;
    /// The same, or "ceiling", "W1 sill" or "W1 head". Empty for a corner.
    std::string to;
};

/// Empty texts for a reading that is lost, or behind a lining.
Address addressOf(const Plan& plan, const Building& building, const Sketch& sketch, const Reading& reading);
/// The reverse. Throws an Error that names what the level does not have. `legs` are for a corner.
Reading readingAt(const Plan& plan, const Building& building, const Sketch& sketch, const Address& address, Vec2 legs);

/// "A–B", "A to D1 left", "wall at D1 left" or "corner B".
std::string shortNameOf(const Plan& plan, const Building& building, const Sketch& sketch, const Reading& reading);
/// The same, after the room's name.
std::string nameOf(const Plan& plan, const Building& building, const Sketch& sketch, const Reading& reading);

}  // namespace clearspan::survey
