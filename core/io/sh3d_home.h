// A Sweet Home 3D home as its file gives it, in metres and radians.
#pragma once

#include "core/geometry/polygon.h"
#include "core/model/plan.h"

namespace clearspan::sh3d {

struct HomeLevel {
    std::string id;
    Level level;
    double order = 0.0;  // among levels at one elevation
};

struct HomeWall {
    std::string level;
    Vec2 start{};
    Vec2 end{};
    double thickness = 0.0;
    double height = 0.0;
    double heightAtEnd = 0.0;
    double arcExtent = 0.0;
    std::optional<Colour> leftColour;
    std::optional<Colour> rightColour;
};

/// The part of a door or window that sits in the wall, in fractions of the piece's size.
struct WallPart {
    double left = 0.0;
    double width = 1.0;
    double top = 0.0;
    double height = 1.0;
    double distance = 0.0;  // from the back
    double thickness = 1.0;
};

struct HomePiece {
    std::string level;
    std::string name;
    std::string catalogId;
    Vec2 centre{};
    double elevation = 0.0;
    Vec3 size{};
    double angle = 0.0;
    std::optional<Colour> colour;
    bool visible = true;
    bool mirrored = false;
    bool tilted = false;
    bool isStaircase = false;

    bool isDoorOrWindow = false;
    bool cutsRectangle = true;
    WallPart wallPart;
    /// Where the first leaf is hinged, as a fraction of the width, and whether it opens to the front.
    std::optional<double> hinge;
    bool opensToFront = true;
};

struct HomeRoom {
    std::string level;
    std::string name;
    Polygon outline;
    std::optional<Colour> floorColour;
    bool hasFloor = true;
    bool hasCeiling = true;
};

struct Home {
    double wallHeight = 2.5;
    std::vector<HomeLevel> levels;
    std::vector<HomeWall> walls;
    std::vector<HomePiece> pieces;  // groups are flattened
    std::vector<HomeRoom> rooms;
    /// How many there are of each element that Clearspan has no place for, by its XML name.
    std::map<std::string, std::size_t> unread;
};

Home readHomeXml(const std::string& xml);

/// Names the rooms that the level's walls enclose, and adds separators where the drawn rooms need them.
/// Returns the number of drawn rooms that could not be placed.
std::size_t importRooms(Plan& plan, const std::map<LevelId, std::vector<HomeRoom>>& homeRooms);

}  // namespace clearspan::sh3d
