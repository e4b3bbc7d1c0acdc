// The work of a proposal in words, with the marks that its drawings use.
#pragma once

#include <string>
#include <vector>

#include "core/proposal/works.h"
#include "core/sheets/schedule.h"

namespace clearspan {

struct WorkEntry {
    const Work* work = nullptr;
    /// X1 for a demolition and N1 for new work. A door or a window has its own.
    std::string mark;
    /// "Cut an opening" or "New beam".
    std::string task;
    /// "Wall between Hall and Kitchen", or a room.
    std::string place;
    /// What it is made of, and how thick it is.
    std::string material;
    /// As much of that as a price goes by, for people and as a key.
    std::string pricedAs;
    std::string priceKey;
    /// A wall's are along it and upwards.
    double length = 0.0;
    double height = 0.0;
};

/// `plan` and `building` are the proposal's. The entries point into `renovation`.
std::vector<WorkEntry> entriesOf(const Renovation& renovation, const Plan& plan, const Building& building);

Schedule changesSchedule(const Renovation* renovation, const Plan& plan, const Building& building,
                         std::optional<LevelId> level);

}  // namespace clearspan
