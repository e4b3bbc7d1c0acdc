// What must be demolished and built to turn the existing building into a proposal.
#pragma once

#include <string>
#include <vector>

#include "core/edit/transaction.h"

namespace clearspan {

enum class WorkAction { Demolish, Build };
inline constexpr std::array<const char*, 2> kWorkActionNames{term("demolish"), term("build")};

enum class WorkKind { Wall, Lining, Door, Window, Column, ChimneyBreast, Boxing, Beam, Stair, Roof, Floor };
inline constexpr std::array<const char*, 11> kWorkKindNames{
    term("wall"),   term("lining"), term("door"),  term("window"), term("column"), term("chimney breast"),
    term("boxing"), term("beam"),   term("stair"), term("roof"),   term("floor")};

struct Work {
    WorkAction action{};
    WorkKind kind{};
    /// In the existing building for a demolition, and otherwise in the proposal. None for a floor.
    ElementRef element;
    LevelId level;
    /// Upright, and above the floor.
    std::vector<Prism> parts;
    /// Of one face of a wall, a door or a window. Of anything else, as seen from above, or on its slope for a roof.
    double area = 0.0;
    double volume = 0.0;
    /// It is a hole that is cut or filled in a wall that stays.
    bool isHole = false;

    Bounds bounds() const;
};

/// Demolition first. A wall that moves at all is demolished and built again, and so is one that gets thinner or is made
/// of something else. Furniture is no work. With `areas`, only the elements in them are compared.
std::vector<Work> worksBetween(const Plan& existing, const Building& existingBuilding, const Plan& proposed,
                               const Building& proposedBuilding, const std::optional<std::vector<Bounds>>& areas = {});

/// Whether the wall `after` can be `before` left standing, if it stands where that did.
bool isSameFabric(const Wall& before, const Wall& after);

/// A proposal as it stands against the existing building.
struct Renovation {
    std::string name;
    std::shared_ptr<const BuiltPlan> existing;
    std::vector<Work> works;
};

}  // namespace clearspan
