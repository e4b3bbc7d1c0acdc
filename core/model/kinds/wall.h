// A straight or curved wall between two joints.
#pragma once

#include "core/model/appearance.h"
#include "core/model/kinds/joint.h"
#include "core/model/kinds/level.h"

namespace clearspan {

enum class End { Start, Finish };
inline constexpr std::array<End, 2> kEnds{End::Start, End::Finish};
inline constexpr std::array<const char*, 2> kEndNames{"start", "finish"};
constexpr End opposite(End end) { return end == End::Start ? End::Finish : End::Start; }

/// As seen by someone who walks from a wall's start to its finish.
enum class Side { Left, Right };
inline constexpr std::array<const char*, 2> kSideNames{"left", "right"};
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

    void fields(auto& file) {
        file.required("stud", stud, Range{0.01, 1e4});
        file.required("spacing", spacing, Range{0.02, 1e4});
        file.required("lining", lining, kSizeOrZero);
    }
};

/// All that belongs to one face of a wall. It is copied and flipped as a whole.
struct FaceFinish {
    std::optional<Colour> colour;
    std::optional<Texture> texture;
    bool operator==(const FaceFinish&) const = default;
};

/// A lining stands against one room's face of another wall. A glazed wall is glass in a frame, and stops a tape.
enum class WallUse { Solid, Lining, Glazed };
inline constexpr std::array<const char*, 3> kWallUseNames{"solid", "lining", "glazed"};

/// Faces that part more quickly than this belong to two walls.
inline constexpr double kSteepestTaper = 0.25;

struct Wall {
    LevelId level;
    WallEnd start;
    WallEnd finish;
    double thickness = 0.1;  // half way along
    double bulge = 0.0;      // see CentreLine
    double base = 0.0;       // of the underside, above the floor
    std::optional<Framing> framing;
    FaceFinish left;
    FaceFinish right;
    WallUse use = WallUse::Solid;
    /// How much thicker a straight wall gets with each metre from its start.
    double taper = 0.0;
    /// The thickness that it had before a survey changed it. It goes back to that where no reading says otherwise.
    std::optional<double> drawnThickness;

    WallEnd& at(End end) { return end == End::Start ? start : finish; }
    const WallEnd& at(End end) const { return end == End::Start ? start : finish; }
    FaceFinish& face(Side side) { return side == Side::Left ? left : right; }
    const FaceFinish& face(Side side) const { return side == Side::Left ? left : right; }
    /// For a wall that is mirrored, or that now runs the other way.
    void swapSides() {
        bulge = 0.0 - bulge;
        std::swap(left, right);
    }
    End endOn(JointId joint) const { return start.joint == joint ? End::Start : End::Finish; }
    bool operator==(const Wall&) const = default;

    static constexpr const char* kList = "walls";
    static constexpr Grouping kGrouping = Grouping::MovedAndCopied;
    static constexpr const char* kNoun = term("wall");
    static std::string title() { return phrase("Wall"); }
    static void references(auto& wall, const auto& visit) {
        visit(wall.level, Link::Owner);
        visit(wall.start.joint, Link::Shared);
        visit(wall.finish.joint, Link::Shared);
    }
    void transform(const Transform& by) {
        start.offset = withoutNoise(by.direction(start.offset));
        finish.offset = withoutNoise(by.direction(finish.offset));
        if (by.mirrored) {
            swapSides();
        }
    }
    void fields(auto& file) {
        file.required("level", level);
        file.required("start", start.joint);
        file.required("finish", finish.joint);
        file.required("thickness", thickness, kSize);
        file.required("height", start.height, kSizeOrZero);
        file.optional("finishHeight", finish.height, start.height, kSizeOrZero);
        file.optional("base", base, 0.0, kSizeOrZero);
        file.optional("bulge", bulge, 0.0, Range{-100.0, 100.0});
        file.optional("startOffset", start.offset, Vec2(0.0), kNearby);
        file.optional("finishOffset", finish.offset, Vec2(0.0), kNearby);
        file.optional("leftColour", left.colour, std::optional<Colour>());
        file.optional("rightColour", right.colour, std::optional<Colour>());
        file.optional("use", use, WallUse::Solid, Names(kWallUseNames));
        file.optional("taper", taper, 0.0, Range{-kSteepestTaper, kSteepestTaper});
        file.optional("drawnThickness", drawnThickness, std::optional<double>(), kSize);
        file.nested("framing", framing);
        file.nested("leftTexture", left.texture);
        file.nested("rightTexture", right.texture);
    }
};
using WallId = Id<Wall>;

}  // namespace clearspan
