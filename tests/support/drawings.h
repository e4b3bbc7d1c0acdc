// Writes small DXF drawings and OBJ models.
#pragma once

#include <string>
#include <vector>
#include "core/geometry/polygon.h"

namespace clearspan::test {

/// Codes and values in turn, separated by bars: "0|LINE|8|Walls".
std::string tags(const std::string& barred);
/// The point's x with that code, and its y with the one ten above.
std::string tagsOf(int code, Vec2 point);

std::string dxfLine(Vec2 from, Vec2 to, const std::string& layer = "Walls");
/// One LINE for each side.
std::string dxfRing(const Polygon& ring, const std::string& layer = "Walls");
std::string dxfBox(Vec2 low, Vec2 high, const std::string& layer = "Walls");
/// 4 by 3 metres clear, from the origin to +x and +y, with 20 cm walls.
std::string dxfRoom(double unitsPerMetre = 1000.0, const std::string& layer = "Walls");
std::string dxfFile(const std::string& entities, const std::string& blocks = "", const std::string& header = "");

/// A block from `low` to `high`, of one material, that may follow others in a file.
std::string objBlock(Vec3 low, Vec3 high, const std::string& material = "white");
/// One red pixel beside one blue one.
std::string twoPixelPng();

}  // namespace clearspan::test
