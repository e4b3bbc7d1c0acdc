// What is drawn over the 3D image or the plan, in pixels. The window paints it; clicks are tested against it.
#pragma once

#include "core/annotation/layout.h"
#include "core/document/document.h"
#include "core/edit/consequences.h"
#include "core/editor/overlay/foresight.h"
#include "core/query/fit.h"
#include "core/query/tape.h"

namespace clearspan {

struct Grip {
    Pixel at{};
    std::size_t dimension = 0;
    End end = End::Start;
};

/// On the plan: a corner of the selected wall, or without a joint, the knob that turns the selection.
struct Handle {
    Pixel at{};
    Vec3 point{};
    JointId joint;
};

struct ElementLabel {
    Rect place;
    std::string text;
    Subject subject;
    bool selected = false;
    /// What a note's leader points at.
    std::optional<Pixel> tip;
};

/// In a section, a height above the plan's zero.
struct LevelLabel {
    Segment line{};
    Rect place;
    std::string name;
    std::string height;
};

/// A room that an edit under way changes, as it will be.
struct ChangedRoom {
    std::vector<Segment> outline;
    Rect place;
    std::string text;
};

/// Marks a piece that does not fit.
struct FitBadge {
    static constexpr Pixel kSize{16.0};

    Pixel at{};
    std::vector<Segment> outline;
    /// Empty unless the piece is selected or pointed at.
    std::string text;
    Pixel textAt{};
};

struct RoomLabel {
    Rect place;
    std::string name;
    std::string area;
    bool selected = false;
    Vec3 point{};  // on the room's floor
    bool isLocked = false;
    /// The name as it is written, which in a small room is broken or shortened. Each line and the area have an equal
    /// share of `place`.
    std::vector<std::string> lines;
    bool showsArea = true;
    /// It reads upwards.
    bool turned = false;
    /// Of the usual size of type.
    double scale = 1.0;
    /// For a label that stands outside its room, the point in the room that a line leads to.
    std::optional<Pixel> tip;

    /// It has no size if the area is left out.
    Rect areaPlace() const;
};

struct TapeFigure {
    Segment line{};
    std::array<bool, 2> endShown{};
    Rect label;
    std::string text;
    std::string note;
    bool kept = false;
    /// The tape is one of many on a plan, and so drawn as quietly as the chains.
    bool isDimensionLine = false;
    /// From what is measured to the ends of a line that is drawn aside.
    std::vector<Segment> witnesses;
    MeasurementId measurement;

    /// Round the label and the note under it.
    Rect textPlace(const LabelSizer& labelSize) const;
};

struct AimMarker {
    Pixel at{};
    bool snapped = false;
    /// What it has snapped to, in a word or two.
    std::string hint;

    Rect hintPlace() const { return {at + Pixel(38.0, -18.0), {60.0, 17.0}}; }
};

/// Why a drag or a tool has stopped following the pointer.
struct Refusal {
    Pixel at{};
    std::string text;
};

struct Overlay {
    std::vector<Dimensional> dimensionals;
    std::vector<Grip> grips;
    /// The edges of a selected repeater or group, which has no faces of its own, and of the space that a piece opens
    /// into.
    std::vector<Segment> outline;
    std::vector<RoomLabel> roomLabels;
    std::vector<TapeFigure> tapes;
    std::optional<AimMarker> aim;
    std::optional<Refusal> refusal;
    std::vector<Handle> handles;
    std::vector<ElementLabel> elementLabels;
    std::vector<LevelLabel> levelLabels;
    std::vector<ChangedRoom> changes;
    Foresight foresight;
    std::vector<FitBadge> badges;
    /// On the plan or in a section, what each selected element covers.
    std::vector<std::vector<Polygon>> highlights;
    /// The line that a tool is drawing, and what it is in line with.
    std::vector<Segment> sketch;
    std::vector<Segment> guides;
    std::optional<Rect> marquee;
    /// Of a survey: the corners' letters, what to measure now, and the readings that something is wrong with.
    std::vector<std::pair<Pixel, std::string>> letters;
    std::vector<Segment> asked;
    std::vector<Segment> disputed;

    const Dimensional* labelAt(Pixel pixel) const;
    /// The kept measurement whose number is there.
    const TapeFigure* measurementAt(Pixel pixel) const;
    /// The label of the room whose area is there.
    const RoomLabel* areaAt(Pixel pixel) const;
    const Grip* gripAt(Pixel pixel) const;
    const Handle* handleAt(Pixel pixel) const;
    const Dimensional* dimensionalOf(std::size_t dimension) const;
};

std::vector<Grip> placeGrips(std::span<const Annotation> annotations, const Camera& camera);

/// Empty for any other box.
std::vector<Segment> outlineOfRepeater(const Plan& plan, BoxId box, const Camera& camera);

std::optional<TapeFigure> placeTape(const TapeReading& reading, const std::string& note, const LayoutContext& context);

/// Indoors, one that is wholly behind walls is left out.
std::optional<TapeFigure> placeKeptTape(const Measurement& measurement, const TapeReading& reading,
                                        const LayoutContext& context, bool indoors);

/// The parts of a line of the plan that are in view, when it is laid at that height.
std::vector<Segment> segmentsOnScreen(const Polygon& line, double height, const Camera& camera, bool closed);

std::vector<Handle> placeHandles(const Document& document, std::span<const Subject> selected, const Camera& camera);

/// The changed rooms, other than the room that holds `except`.
std::vector<ChangedRoom> placeChanges(const Consequences& changes, double height, std::optional<Vec2> except,
                                      const LayoutContext& context, std::vector<Rect>& taken);

}  // namespace clearspan
