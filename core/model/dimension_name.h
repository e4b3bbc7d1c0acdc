// The names of dimensions. Scripts and saved locks use the English words, so those never change.
#pragma once

#include <array>

#include "core/base/lists.h"
#include "core/base/phrase.h"

namespace clearspan {

enum class DimensionName {
    Width,
    Length,
    Height,
    Depth,
    Thickness,
    Bow,
    FaceRadius,
    LowEnd,
    HighEnd,
    ClearInFront,
    ClearBehind,
    CornerLeft,
    CornerRight,
    Sill,
    GapLeft,
    GapRight,
    GapBehind,
    GapInFront,
    GapBelow,
    AboveFloor,
    FromLeft,
    FromBottom,
    FromBack,
    Angle,
    Tilt,
    Roll,
    Headroom,
    Steps,
    Rise,
    Going,
    FlightWidth,
    Spacing,
    Count,
    Fireblock,
    LastFireblock,
    StudSpacing,
    StudThickness,
    Lining,
    Area,
    WholeLength,
    FloorHeight,
    Pitch,
    UpperPitch,
    Knee,
    Ridge,
    BreakHeight,
    Overhang,
    FromWall,
    SlopeHeight,
    CeilingHeight,
    Head,
    ArchRise,
    Splay,
    InsideWidth,
    WellWidth,
    WellLength,
    Winders,
    Underside,
    WindowWidth,
    WindowHeight,
    ThinEnd,
    ThickEnd,
    Diagonal,
    ClearWidth,
    ClearHeight
};

/// By DimensionName.
inline constexpr std::array kDimensionNames{
    term("width"),        term("length"),         term("height"),       term("depth"),        term("thickness"),
    term("bow"),          term("face radius"),    term("low end"),      term("high end"),     term("clear in front"),
    term("clear behind"), term("corner left"),    term("corner right"), term("sill"),         term("gap left"),
    term("gap right"),    term("gap behind"),     term("gap in front"), term("gap below"),    term("above floor"),
    term("from left"),    term("from bottom"),    term("from back"),    term("angle"),        term("tilt"),
    term("roll"),         term("headroom"),       term("steps"),        term("rise"),         term("going"),
    term("flight width"), term("spacing"),        term("count"),        term("fireblock"),    term("last fireblock"),
    term("stud spacing"), term("stud thickness"), term("lining"),       term("area"),         term("whole length"),
    term("floor height"), term("pitch"),          term("upper pitch"),  term("knee height"),  term("ridge height"),
    term("break height"), term("overhang"),       term("from wall"),    term("slope height"), term("ceiling height"),
    term("head"),         term("arch rise"),      term("splay"),        term("inside width"), term("well width"),
    term("well length"),  term("winders"),        term("underside"),    term("window width"), term("window height"),
    term("thin end"),     term("thick end"),      term("diagonal"),     term("clear width"),  term("clear height")};
static_assert(kDimensionNames.size() == static_cast<std::size_t>(DimensionName::ClearHeight) + 1);

inline std::string nameOf(DimensionName name) { return entryFor(kDimensionNames, name); }
/// For people, in their language.
inline std::string titleOf(DimensionName name) { return translated(nameOf(name)); }

}  // namespace clearspan
