// Puts the faces of walls on given lines, and their ends where those lines now meet.
#pragma once

#include "core/edit/move_options.h"
#include "core/edit/transaction.h"

namespace clearspan {

/// Both lines run the way of the wall.
struct WallFaces {
    Line left;
    Line right;

    Line& on(Side side) { return side == Side::Left ? left : right; }
    /// Half way between them.
    Line centre() const;
};

WallFaces faceLinesOf(const Plan& plan, WallId wall);

/// The straight walls at the joint, with the oldest first.
std::vector<WallId> straightWallsAt(const Plan& plan, JointId joint);
/// A straight wall that meets this one at the joint, and does not merely continue it.
std::optional<WallId> wallCrossing(const Plan& plan, WallId wall, JointId joint);
/// For a joint at which no straight walls cross: the end of the first straight wall, or without one, the joint.
Vec2 tipAt(const Plan& plan, JointId joint);

struct Reshaping {
    std::map<WallId, WallFaces> faces;
    /// Where the tips go. Any other joint goes to where its walls then cross.
    std::map<JointId, Vec2> tips;
    /// Where the middles of openings go. Any other stays, or keeps its share of a curved wall.
    std::map<OpeningId, Vec2> openings;
};

/// Partitions that meet a wall from its two sides may pass each other. Nothing but walls and openings moves. Throws an
/// Error if a wall would be left with no length or no thickness.
void reshapeWalls(Plan& plan, const Reshaping& reshaping);

/// Turns the face behind `held` until the wall has that thickness abreast of `at`. It keeps its thickness at `pivot`.
void taperWall(Transaction& transaction, WallId wall, Side held, Vec2 pivot, Vec2 at, double thickness,
               const MoveOptions& options);

}  // namespace clearspan
