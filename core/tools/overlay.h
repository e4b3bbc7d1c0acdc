// What is drawn over the 3D image, in pixels. The window paints it; clicks are tested against it.
#pragma once

#include "core/dimension/layout.h"
#include "core/query/tape.h"

namespace clearspan {

struct Grip {
    Pixel at{};
    std::size_t dimension = 0;
    End end = End::Start;
};

struct RoomLabel {
    Rect place;
    std::string name;
    std::string area;
    bool selected = false;
    Vec3 point{};  // on the room's floor
};

struct TapeDrawing {
    Segment line{};
    std::array<bool, 2> endShown{};
    Rect label;
    std::string text;
    std::string note;
    bool kept = false;
};

struct AimMarker {
    Pixel at{};
    bool snapped = false;
};

/// Why a drag has stopped following the pointer.
struct Notice {
    Pixel at{};
    std::string text;
};

struct Overlay {
    std::vector<Dimensional> dimensionals;
    std::vector<Grip> grips;
    /// The edges of a selected repeater, which has no faces of its own.
    std::vector<Segment> outline;
    std::vector<RoomLabel> roomLabels;
    std::vector<TapeDrawing> tapes;
    std::optional<AimMarker> aim;
    std::optional<Notice> notice;

    const Dimensional* labelAt(Pixel pixel) const;
    const Grip* gripAt(Pixel pixel) const;
    const Dimensional* dimensionalOf(std::size_t dimension) const;
};

std::vector<Grip> placeGrips(std::span<const Dimension> dimensions, const Camera& camera);

/// Empty for any other box.
std::vector<Segment> outlineOfRepeater(const Plan& plan, BoxId box, const Camera& camera);

std::optional<TapeDrawing> placeTape(const TapeReading& reading, const std::string& note, const LayoutContext& context);

/// Indoors, one that is wholly behind walls is left out.
std::optional<TapeDrawing> placeKeptTape(const Document& document, const Measurement& measurement,
                                         const LayoutContext& context, bool indoors);

/// Empty if the room is out of view, too small on screen for its label, or the place is taken.
std::optional<RoomLabel> placeRoomLabel(const Room& room, bool selected, const LayoutContext& context,
                                        std::vector<Rect>& taken);

}  // namespace clearspan
