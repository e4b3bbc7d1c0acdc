// A home's levels. Those at one elevation are layers of one floor.
#pragma once

#include "core/io/sh3d/node.h"
#include "core/model/plan.h"

namespace clearspan::sh3d {

/// Takes out each layer that is switched off while another at its elevation is on, with all that is on it.
/// It is a design that was set aside, and its walls would stand in the rooms of the other.
void dropHiddenLayers(Node& home, Report& report);

/// Adds one level for each elevation, and returns it under the id of each of its layers.
std::map<std::string, LevelId> addLevels(Plan& plan, const Node& home, Report& report);

}  // namespace clearspan::sh3d
