// What a plan stores. Footprints, solids, rooms and dimensions are derived from these.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry/vec.h"
#include "core/model/appearance.h"
#include "core/phrase.h"

namespace clearspan {

/// Names one element for as long as it exists. All kinds share one series; zero is none.
template <class Element>
struct Id {
    std::uint32_t value = 0;

    explicit operator bool() const { return value != 0; }
    bool operator==(const Id&) const = default;
    std::strong_ordering operator<=>(const Id& other) const { return value <=> other.value; }
};

struct Level {
    std::string name;
    double elevation = 0.0;  // the top of the floor
    double height = 2.5;     // floor to ceiling
    double floorThickness = 0.12;

    bool operator==(const Level&) const = default;
};
using LevelId = Id<Level>;

/// Where wall ends meet.
struct Joint {
    Vec2 position{};

    bool operator==(const Joint&) const = default;
};
using JointId = Id<Joint>;

enum class End { Start, Finish };
inline constexpr std::array<End, 2> kEnds{End::Start, End::Finish};
constexpr End opposite(End end) { return end == End::Start ? End::Finish : End::Start; }

/// As seen by someone who walks from a wall's start to its finish.
enum class Side { Left, Right };
constexpr Side opposite(Side side) { return side == Side::Left ? Side::Right : Side::Left; }
constexpr double leftward(Side side) { return side == Side::Left ? 1.0 : -1.0; }

struct WallEnd {
    JointId joint;
    /// From the joint to the end of the centre line. It lets walls join that do not quite line up.
    Vec2 offset{};
    double height = 2.5;  // of the top, above the floor

    bool operator==(const WallEnd&) const = default;
};

/// Shows a wall as the timber inside it.
struct Framing {
    double stud = 0.038;  // the thickness of every member
    double spacing = 0.4;
    double lining = 0.0125;  // on each face; the studs take the rest of the wall's thickness

    bool operator==(const Framing&) const = default;
};

struct Wall {
    LevelId level;
    WallEnd start;
    WallEnd finish;
    double thickness = 0.1;
    double bulge = 0.0;  // see CentreLine
    double base = 0.0;   // of the underside, above the floor
    std::optional<Colour> leftColour;
    std::optional<Colour> rightColour;
    std::optional<Framing> framing;
    std::optional<Texture> leftTexture;
    std::optional<Texture> rightTexture;

    WallEnd& at(End end) { return end == End::Start ? start : finish; }
    const WallEnd& at(End end) const { return end == End::Start ? start : finish; }
    End endOn(JointId joint) const { return start.joint == joint ? End::Start : End::Finish; }
    bool operator==(const Wall&) const = default;
};
using WallId = Id<Wall>;

enum class OpeningKind { Door, Window, Passage };
inline constexpr std::array<const char*, 3> kOpeningKindNames{term("door"), term("window"), term("passage")};
inline std::string nameOf(OpeningKind kind) { return kOpeningKindNames.at(static_cast<std::size_t>(kind)); }
/// For people, with a capital.
inline std::string titleOf(OpeningKind kind) {
    return translated(std::array{term("Door"), term("Window"), term("Passage")}.at(static_cast<std::size_t>(kind)));
}

/// The model of a door or window. Its place is in shares of the opening: across from the hinge's jamb, up
/// from the sill, and through the wall towards the side that it swings to.
struct OpeningModel {
    Appearance appearance;
    Vec3 from{};   // where the model's left, bottom, back corner goes
    Vec3 to{1.0};  // and the opposite one

    bool operator==(const OpeningModel&) const = default;
};

/// A hole through its host, and through any wall that continues or lines the host there.
struct Opening {
    WallId wall;
    OpeningKind kind = OpeningKind::Door;
    std::string name;
    double position = 0.0;  // station of its middle on the host's centre line
    double width = 0.8;
    double height = 2.0;
    double sill = 0.0;  // above the floor
    End hinge = End::Start;
    Side swing = Side::Left;
    std::optional<OpeningModel> model;
    std::string mark;  // such as D2; given when the edit that adds it is committed

    bool operator==(const Opening&) const = default;
};
using OpeningId = Id<Opening>;

struct Box;
using BoxId = Id<Box>;

enum class Axis { Width, Height, Depth };
inline constexpr std::array<const char*, 3> kAxisNames{term("width"), term("height"), term("depth")};
inline std::string nameOf(Axis axis) { return kAxisNames.at(static_cast<std::size_t>(axis)); }

/// A row has plain copies. The others size the template to suit, and add stringers, or plates and fireblocks.
enum class RepeatStyle { Row, Stairs, StudWall };
inline constexpr std::array<const char*, 3> kRepeatStyleNames{"row", "stairs", "studWall"};

/// Makes a box an empty space that is filled with clones of one of its children.
struct Repeater {
    BoxId item;  // the template
    RepeatStyle style = RepeatStyle::Row;
    Axis axis = Axis::Width;
    double spacing = 0.4;  // from a face of one to the same face of the next; for stairs, the greatest rise
    /// With a count, that many are spread evenly and `spacing` is not used.
    std::uint32_t count = 0;
    /// A row by spacing ends with one more against the far end.
    bool bookend = false;

    bool operator==(const Repeater&) const = default;
};

/// How a stair is divided into steps.
struct Flights {
    double width = 0.9;  // of each flight; a straight stair's is its box's
    std::uint32_t steps = 14;

    bool operator==(const Flights&) const = default;
};

/// Structure and roofs have the true shape of their model, and are not checked for fit. A roof also stops the
/// tape, and is lifted away with the ceilings.
enum class BoxUse { Furniture, Structure, Roof };

/// Furniture, a fitting or a stair. Unturned, its width runs along x and its front faces +z.
struct Box {
    LevelId level;
    std::string name;
    /// The middle of its underside. y is above the floor; with a parent, all three are in the parent's frame.
    Vec3 position{};
    Vec3 size{1.0};
    double angle = 0.0;  // with `tilt` and `roll`, a Rotation
    std::string shape;   // a name in the catalogue; empty for a plain block
    std::optional<Colour> colour;
    double tilt = 0.0;
    double roll = 0.0;
    BoxId parent;
    std::optional<Repeater> repeater;
    bool mirrored = false;  // its shape is swapped left for right
    std::optional<Flights> flights;
    std::optional<Appearance> appearance;  // shown in place of the shape
    BoxUse use = BoxUse::Furniture;

    bool operator==(const Box&) const = default;
};

/// Bounds a room where there is no wall.
struct Separator {
    LevelId level;
    Vec2 from{};
    Vec2 to{};

    bool operator==(const Separator&) const = default;
};
using SeparatorId = Id<Separator>;

enum class FloorFinish { Plain, Boards, Tiles };

/// Describes whichever room contains its point.
struct RoomTag {
    LevelId level;
    Vec2 point{};
    std::string name;
    FloorFinish finish = FloorFinish::Boards;
    std::optional<Colour> floorColour;
    bool hasFloor = true;
    bool hasCeiling = true;
    std::optional<double> ceilingHeight;  // else the level's height
    std::optional<Texture> floorTexture;
    std::optional<Colour> ceilingColour;
    std::optional<Texture> ceilingTexture;
    std::string mark;  // such as R2

    bool operator==(const RoomTag&) const = default;
};
using RoomTagId = Id<RoomTag>;

/// The last number that was given in each series of marks, so that a deleted door's mark never names another door.
struct LastMarks {
    std::uint32_t room = 0;
    std::array<std::uint32_t, 3> opening{};  // by OpeningKind

    bool operator==(const LastMarks&) const = default;
};

/// A face of a wall (the first five), of an opening (the next four), or of a level.
enum class FacePart { Left, Right, Top, StartEnd, FinishEnd, StartJamb, FinishJamb, Sill, Head, Floor, Ceiling };

struct FaceRef {
    std::uint32_t element = 0;
    FacePart part = FacePart::Left;

    bool operator==(const FaceRef&) const = default;
};

/// A point that follows what it is on: one face, an edge of two, a corner of three, or a box or joinery.
struct Anchor {
    Vec3 point{};  // where it was after the last edit
    std::vector<FaceRef> faces;
    std::uint32_t carrier = 0;  // a box or an opening
    Vec3 share{};               // of the carrier's width, height and depth

    bool isLoose() const { return faces.empty() && carrier == 0; }
    bool operator==(const Anchor&) const = default;
};

/// How a run of the tape is straightened.
struct TapeLocks {
    std::optional<Vec2> axis;  // along a wall or square to it
    bool level = false;
    bool upright = false;

    bool operator==(const TapeLocks&) const = default;
};

/// A reading of the tape that is kept with the plan. Its length is measured afresh whenever it is shown.
struct Measurement {
    LevelId level;
    Anchor from;
    Anchor to;
    TapeLocks locks;
    /// How far to the left of its run it is drawn, as a dimension line on the plan.
    double offset = 0.0;

    bool operator==(const Measurement&) const = default;
};
using MeasurementId = Id<Measurement>;

/// Text on the plan.
struct Note {
    LevelId level;
    Vec2 point{};  // of its middle
    std::string text;

    bool operator==(const Note&) const = default;
};
using NoteId = Id<Note>;

/// Holds one of an element's dimensions at its value.
struct Lock {
    LevelId level;
    std::uint32_t element = 0;  // a wall, opening or box; zero for the room that holds `point`
    Vec2 point{};
    Side side = Side::Left;
    std::string dimension;
    double value = 0.0;

    bool operator==(const Lock&) const = default;
};
using LockId = Id<Lock>;

/// A file that is kept in the plan, once however often it is used.
struct Asset {
    std::string name;
    Blob data;

    bool operator==(const Asset&) const = default;
};
using AssetId = Id<Asset>;

/// A picture under a level, to draw over.
struct Tracing {
    LevelId level;
    AssetId image;
    Vec2 corner{};        // the picture's top left
    double width = 10.0;  // its height follows from its proportions
    double angle = 0.0;   // about the corner, clockwise
    double opacity = 0.6;

    bool operator==(const Tracing&) const = default;
};
using TracingId = Id<Tracing>;

struct Caption {
    Vec2 point{};  // of its middle
    std::string text;
    double height = 0.2;
    double angle = 0.0;  // degrees, clockwise

    bool operator==(const Caption&) const = default;
};

/// The lines and text of an imported drawing, under a level, to snap to and draw over.
struct Linework {
    LevelId level;
    Shared<std::vector<std::vector<Vec2>>> strokes;
    Shared<std::vector<Caption>> captions;
    bool shown = true;

    bool operator==(const Linework&) const = default;
};
using LineworkId = Id<Linework>;

}  // namespace clearspan
