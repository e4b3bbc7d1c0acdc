// Reads the values of export options. Each function throws an Error that names what is wrong.
#pragma once

#include "app/export_request.h"

namespace clearspan {

PictureOptions pictureOptionsIn(const ScriptValue& options);

SheetOptions sheetOptionsIn(const ScriptValue& options);

/// From "x,z,x,z", [x, z, x, z] or [[x, z], [x, z]]. Empty for a text without a comma, which is a name.
std::optional<Section> sectionLineIn(const ScriptValue& value);

std::vector<Section> sectionsCalled(const Plan& plan, const std::string& name);

std::vector<RoomId> roomsCalled(const Plan& plan, const Building& building, const std::string& name,
                                std::optional<LevelId> level);

}  // namespace clearspan
