// One try at a push, by one tactic.
#pragma once

#include "core/edit/clear_span.h"
#include "core/edit/push_rules.h"

namespace clearspan {

/// What is to move, whatever else does.
struct Shove {
    Group group;
    Vec2 shift{};
    std::optional<Spot> held;
    /// The walls are one straight face, which a jog may part from the rest on every level.
    bool isOneFace = false;
    /// False when a face is pulled, since the next wall is then the one that is being measured from.
    bool nextMayGiveWay = false;
    /// Ends of walls that run along the shift.
    std::set<JointId> tips;
};

/// The travels that other tactics have already come to. Most tactics agree, and a solution is far cheaper to find than
/// to carry out.
using Tried = std::set<Travels>;
/// Thrown in place of carrying out the same travels again.
class TriedBefore : public Missed {
public:
    TriedBefore() : Missed(phrase("No move of that face gives that value.")) {}
};

/// Finds what must move with the shove, and moves it with its furniture. The result is not yet checked.
void makeShove(Transaction& transaction, const Shove& shove, const Tactic& tactic, const MoveOptions& options,
               Tried& tried);

}  // namespace clearspan
