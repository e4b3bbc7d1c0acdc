// Follows a level's rooms through an edit, so that what describes a room stays in it.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// Rooms are derived afresh and have no lasting id. So each is matched with its heir: the room that, after the edit,
/// is most like what was expected of it.
class RoomKeeper {
public:
    /// Notes the rooms that touch the plan area of `area`, which must hold all that the edit changes.
    RoomKeeper(Transaction& transaction, LevelId level, const Bounds& area);

    /// Says about where the edit takes the corners of the rooms. Otherwise they are expected to stay.
    void expectCorners(const std::function<Vec2(Vec2)>& moved);
    /// Says that the rooms of those tags are carried off whole.
    void expectCarried(const std::set<RoomTagId>& tags, const std::function<Vec2(Vec2)>& moved);
    /// Says that the edit brings a room of its own, which takes over no other's name.
    void expectNew(const Region& clear, std::vector<RoomTagId> tags = {});

    /// For an edit that only reshapes rooms. Their tags, locks and labels stay in them. A room that is lost,
    /// merged or divided is refused at commit.
    void keepRooms();
    /// For an edit that may make, divide and merge rooms. A divided room's name stays with its largest part, and
    /// every part keeps its finishes.
    void keepNames();

private:
    struct Part {
        RoomId room;
        double shared = 0.0;  // in square metres
    };

    struct Followed {
        RoomId id;  // none for a room that the edit brings
        std::string name;
        Vec2 middle{};  // before the edit
        Region expected;
        std::vector<RoomTagId> tags;
        std::vector<LockId> locks;
        std::map<ElementRef, Vec2> labels;
        /// The rooms that now overlap it, with the largest share first.
        std::vector<Part> parts;
        RoomId heir;
    };

    std::vector<Part> partsOf(const Followed& room) const;
    void findHeirs();
    void rehouseTags(const Building& building, const Followed& room);
    void passOnFinishes(const Building& building, const Followed& room);
    void uncoverStrayTags();

    Transaction& m_transaction;
    LevelId m_level;
    Savepoint m_start;
    std::vector<Followed> m_rooms;
    /// Tags in no room, such as that of a room which is short of a wall for now.
    std::set<RoomTagId> m_strays;
};

/// The region with each corner where `moved` says, which may mirror it.
Region transformed(Region region, const std::function<Vec2(Vec2)>& moved);

}  // namespace clearspan
