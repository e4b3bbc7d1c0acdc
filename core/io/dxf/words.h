// What the name of a layer or a block, or a label, says that it is; in many languages.
#pragma once

#include <string>

namespace clearspan::dxf {

enum class Subject {
    Unknown,
    Wall,
    Door,
    Window,
    Opening,  // doors and windows both
    Other,    // furniture, dimensions, or a wall that is low, hidden or to be removed
};

Subject subjectOf(const std::string& name);
/// Also true of a low wall, or one that is to be removed.
bool mentionsWalls(const std::string& name);

bool namesARoom(const std::string& text);

}  // namespace clearspan::dxf
