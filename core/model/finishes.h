// What is fixed to the surfaces of a room: tiles, boards and skirting.
#pragma once

#include <optional>

#include "core/model/traits.h"

namespace clearspan {

inline constexpr Range kTileSizes{0.01, 100.0};
inline constexpr Range kJointWidths{0.0, 0.5};

/// Tiles or boards of one size, laid in rows.
struct Tiling {
    double length = 0.6;  // along a row
    double width = 0.6;
    double joint = 0.003;
    /// What is left open round the edge of the surface.
    double edgeGap = 0.005;
    /// The way that the rows run, in degrees clockwise. On a floor, an angle near that of the walls follows them.
    double angle = 0.0;
    /// How far each row is shifted against the one before, as a share of the length.
    double stagger = 0.0;
    /// The origin, as the sizes of the first piece along the rows and across them. Without one, that way is centred.
    std::optional<double> firstLength;
    std::optional<double> firstWidth;
    /// On a wall, how far up from the floor they go. Without it, they go all the way.
    std::optional<double> height;
    /// The rows are counted from their other end.
    bool isMirrored = false;

    bool operator==(const Tiling&) const = default;

    void transform(const Transform& by) {
        angle = (by.mirrored ? 0.0 - angle : angle) + by.degrees;
        isMirrored = isMirrored != by.mirrored;
    }
    void fields(auto& file) {
        file.required("length", length, kTileSizes);
        file.required("width", width, kTileSizes);
        file.required("joint", joint, kJointWidths);
        file.required("edgeGap", edgeGap, kJointWidths);
        file.optional("angle", angle, 0.0, kAnywhere);
        file.optional("stagger", stagger, 0.0, Range{0.0, 1.0});
        file.optional("firstLength", firstLength, std::optional<double>(), kSize);
        file.optional("firstWidth", firstWidth, std::optional<double>(), kSize);
        file.optional("height", height, std::optional<double>(), kSize);
        file.optional("mirrored", isMirrored, false);
    }
};

/// One with no height says that there is to be none.
struct Skirting {
    double height = 0.1;
    double thickness = 0.018;

    bool exists() const { return height > 0.0 && thickness > 0.0; }
    bool operator==(const Skirting&) const = default;

    void fields(auto& file) {
        file.required("height", height, kSizeOrZero);
        file.required("thickness", thickness, kSizeOrZero);
    }
};

inline constexpr Skirting kNoSkirting{0.0, 0.0};

}  // namespace clearspan
