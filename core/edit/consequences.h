// What an edit does to things other than the one that was asked to change.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

struct RoomChange {
    std::string title;
    double areaBefore = 0.0;
    double areaAfter = 0.0;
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
    /// The pieces that stayed where they were, and that a wall has moved into.
    std::set<BoxId> struck;
    std::vector<std::string> remarks;
};

/// What the transaction has done on the level: the rooms that have another area, and the openings that have moved along
/// a wall whose other end has stayed.
Consequences consequencesOf(Transaction& transaction, LevelId level);

/// The remarks, and sentences such as `The door slides 4.0 cm along its wall.`
std::string describeSideEffects(const Plan& plan, const Consequences& consequences);

/// For a script, which has no view to watch: the same on every level, and also the levels, pieces and locks that went
/// along. `subject` is the id of the opening or box that was asked to change, whose own move is no side effect.
std::string describeAllSideEffects(Transaction& transaction, std::uint32_t subject);

}  // namespace clearspan
