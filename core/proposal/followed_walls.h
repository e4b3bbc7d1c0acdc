// Where the walls of a plan go when the existing building under it is corrected.
#pragma once

#include <map>
#include <optional>

#include "core/proposal/correction.h"

namespace clearspan {

/// A wall that is a part of an existing one stays in that. A new wall keeps its distance from the nearest face that
/// runs its way, and the ends of both go to where they now meet.
class FollowedWalls {
public:
    /// `plan` stands on the building as it was before. Only the `walls` differ from that. All must outlast this.
    FollowedWalls(const Correction& correction, const Plan& plan, const std::set<WallId>& walls);

    struct PlacedEnd {
        Vec2 point{};
        /// The joint is the corrected building's own if `isExisting`, and otherwise the plan's.
        JointId joint;
        Vec2 jointAt{};
        bool isExisting = false;
    };
    struct Placed {
        /// Without its joints.
        Wall wall;
        std::array<PlacedEnd, 2> ends;
        /// It is a part of an existing wall, and whether the plan has changed anything about that.
        bool isKept = false;
        bool isAltered = false;
        /// Its ends have met or passed each other.
        bool isSqueezedOut = false;
    };
    Placed place(WallId wall) const;

    /// The corrected building's, with the faces of the plan's new walls.
    const Guides& guides() const { return m_guides; }

private:
    /// The line that a wall now lies on. It runs the wall's way.
    struct Track {
        CentreLine line;
        /// The former wall that it is a part of.
        WallId former;
    };

    Track trackOf(WallId wall) const;
    std::optional<Track> trackOnExisting(WallId wall) const;
    /// For an end that is an existing wall's own.
    std::optional<WallEnd> existingEndOf(WallId wall, End end) const;
    PlacedEnd placeEnd(WallId wall, End end) const;
    Vec2 meetingAt(JointId joint) const;
    Wall newWallAs(WallId wall) const;

    const Correction& m_correction;
    const Plan& m_plan;
    Guides m_guides;
    std::map<WallId, Track> m_newTracks;
};

}  // namespace clearspan
