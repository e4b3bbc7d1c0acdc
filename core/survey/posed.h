// A level's readings, posed as a problem on its sketch.
#pragma once

#include "core/survey/priors.h"

namespace clearspan::survey {

/// A reading's end is on a face, a corner or a jamb of the sketch if it is this near.
inline constexpr double kOnSketch = 6e-4;

/// What a height is read to.
struct HeightTop {
    /// The room of a ceiling, or the opening of a sill or a head.
    ElementRef element;
    FacePart part = FacePart::Ceiling;

    auto operator<=>(const HeightTop&) const = default;
};

std::optional<HeightTop> topOfHeight(const Building& building, const Reading& height);

/// From one corner or jamb to another. Empty unless both points are such.
std::optional<Gauge> distanceBetween(const Sketch& sketch, Vec2 from, Vec2 to);
/// From the face at `from`, square to it, to the face at `to`.
std::optional<Gauge> spanBetween(const Sketch& sketch, Vec2 from, Vec2 to);
/// Between marks that are `legs` along two edges from where those meet.
std::optional<Gauge> chordBetween(const Sketch& sketch, std::array<EdgeId, 2> edges, std::array<Vec2, 2> marks,
                                  Vec2 legs);
/// Empty for a height, and for a reading whose ends are not on the faces of the sketch.
std::optional<Gauge> visibleGaugeOf(const Sketch& sketch, const Reading& reading);
/// The same, or else that of a reading behind a lining.
std::optional<Gauge> gaugeOf(const Sketch& sketch, const Reading& reading);

struct Posing {
    /// A room that is far from a reading of one of its sides is taken for a rough sketch, and squared up.
    bool mayBeRough = false;
    /// For an edit of the room that holds the point: its readings are left out, and all else is held as it is now.
    std::optional<Vec2> editedRoom;
};

struct Posed {
    /// It leaves out the readings that are set aside.
    Posed(const Plan& plan, const Building& building, LevelId level, const Posing& posing = {});

    Sketch sketch;
    Problem problem;
    AsDrawn drawn;
    /// The reading of each observation.
    std::vector<ReadingId> readings;
    /// The index of each among the network's rises.
    std::map<HeightTop, int> rises;

    /// All but those that are suspect.
    InFit trusted(const Plan& plan) const;
};

/// The space that a point on a face looks into, or that holds any other point. Null in masonry.
const Space* spaceOf(const Sketch& sketch, Vec2 point);
/// The space that it was taken from.
const Space* spaceOf(const Sketch& sketch, const Reading& reading);

}  // namespace clearspan::survey
