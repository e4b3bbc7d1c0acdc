// The pieces that frames and repeaters are made of.
#pragma once

#include "core/derive/building.h"
#include "core/derive/framing.h"

namespace clearspan {

struct Cut {
    std::string piece;
    /// To the long point, if an end is not square.
    double length = 0.0;
    double width = 0.0;
    double thickness = 0.0;
    std::string note;

    bool isLike(const Cut& other) const;
};

/// A framed wall with those that continue it, or a stud wall repeater.
struct TimberFrame {
    ElementRef element;
    LevelId level;
    std::string title;
    FrameSpec spec;
    double depth = 0.0;
    /// On the plan, from the left end as it is drawn.
    Line line;
};
/// Lowest level first.
std::vector<TimberFrame> timberFramesOf(const Plan& plan, const Building& building);
/// Whether the id is that of the repeater, or of any wall that shares the frame.
bool isOf(const Plan& plan, const TimberFrame& frame, std::uint32_t id);
Cut cutOf(const Member& member, const TimberFrame& frame);

struct CutLot {
    std::string mark;
    Cut cut;
    std::size_t count = 0;
};
/// Each different piece once, marked A, B and so on.
std::vector<CutLot> cutsOf(const TimberFrame& frame);
/// The plain boxes and the repeated parts of a box that is, or holds, a repeater. Empty for any other.
std::vector<CutLot> cutsOf(const Plan& plan, BoxId outermost);

}  // namespace clearspan
