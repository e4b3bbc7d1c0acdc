// A reading of the tape that is kept with the plan. Its length is measured afresh whenever it is shown.
#pragma once

#include "core/model/kinds/level.h"

namespace clearspan {

/// A face of a wall (the first five), of an opening (the next four), of a level (the next two), or of an upright box.
enum class FacePart {
    Left,
    Right,
    Top,
    StartEnd,
    FinishEnd,
    StartJamb,
    FinishJamb,
    Sill,
    Head,
    Floor,
    Ceiling,
    LeftSide,
    RightSide,
    Back,
    Front
};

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
struct Straightening {
    std::optional<Vec2> axis;  // along a wall or square to it
    bool level = false;
    bool upright = false;

    bool operator==(const Straightening&) const = default;
};

struct Measurement {
    LevelId level;
    Anchor from;
    Anchor to;
    Straightening straightening;
    /// How far to the left of its run it is drawn, as a dimension line on the plan.
    double offset = 0.0;

    bool operator==(const Measurement&) const = default;

    static constexpr const char* kList = "measurements";
    static constexpr Grouping kGrouping = Grouping::Never;
    /// A measurement's anchors are no references: a file holds only their points, and each commit finds what they are
    /// on.
    static void references(auto& measurement, const auto& visit) { visit(measurement.level, Link::Owner); }
    void fields(auto& file) {
        file.required("level", level);
        file.required("from", from.point, kAnywhere);
        file.required("to", to.point, kAnywhere);
        file.optional("axis", straightening.axis, std::optional<Vec2>(), Range{-1.000001, 1.000001});
        file.optional("levelled", straightening.level, false);
        file.optional("upright", straightening.upright, false);
        file.optional("offset", offset, 0.0, kNearby);
    }
};
using MeasurementId = Id<Measurement>;

}  // namespace clearspan
