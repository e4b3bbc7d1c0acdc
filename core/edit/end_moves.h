// Works out where each wall's end goes when a run of walls is shifted or turned.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// A turn about a pivot, and then a shift.
struct WallMotion {
    Vec2 shift{};
    Vec2 pivot{};
    double turn = 0.0;

    /// How far the point moves.
    Vec2 at(Vec2 point) const { return shift + (rotated(point - pivot, turn) - (point - pivot)); }
    /// The normal that a line in this direction has afterwards.
    Vec2 normalTo(Vec2 direction) const { return leftOf(rotated(direction, turn)); }
};

/// Whether a moving wall leaves behind one that continues it, with a jog between them. If not, it pulls that one's end.
enum class Parting { Never, ByJog, AtDucts };

struct EndMove {
    WallId wall;
    End end;
    JointId joint;  // none for an end that leaves its joint
    Vec2 point;
};

/// A wall to be added between a moved end and the joint that it left.
struct Jog {
    Wall like;
    Vec2 from;
    Vec2 to;
};

struct EndMoves {
    std::map<JointId, Vec2> jointPositions;
    std::vector<EndMove> ends;
    std::vector<Jog> jogs;
    /// Attached walls that shrink to nothing.
    std::set<WallId> usedUp;
    /// Walls to be joined to their neighbours afresh.
    std::set<WallId> changed;
    /// Joints that may no longer be needed.
    std::set<JointId> leftBehind;
};

/// Leaves the plan as it is. `tips` are ends of other straight walls, which go along. Throws an Error that names a
/// wall that would be swallowed.
EndMoves planEndMoves(Transaction& transaction, const std::set<WallId>& run, const WallMotion& motion, Parting parting,
                      const std::set<JointId>& tips);

}  // namespace clearspan
