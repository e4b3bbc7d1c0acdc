// What an edit does to things other than the one that was asked to change.
#pragma once

#include "core/edit/document.h"

namespace clearspan {

struct RoomChange {
    std::string title;
    double areaBefore = 0.0;
    Region after;
    Vec2 middle{};
};

struct OpeningSlide {
    OpeningId opening;
    double metres = 0.0;
};

struct Consequences {
    std::vector<RoomChange> rooms;
    std::vector<OpeningSlide> slides;
};

/// Remembers a level as it is, to compare it with later.
class LevelSnapshot {
public:
    LevelSnapshot(const Plan& plan, const Building& building, LevelId level);

    /// The rooms with another area, and the openings that have moved along a wall whose other end has stayed.
    Consequences compare(const Plan& plan, const Building& building) const;

private:
    struct Hosted {
        Vec2 centre;
        CentreLine host;
    };

    LevelId m_level;
    std::map<RoomId, Room> m_rooms;
    std::map<OpeningId, Hosted> m_openings;
};

/// The document's remarks, and for each slide a sentence such as `The door slides 4.0 cm along its wall.`
std::string describeSideEffects(const Document& document, const Consequences& consequences);

}  // namespace clearspan
