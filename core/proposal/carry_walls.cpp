// Takes out of the corrected building the walls that the proposal has changed, and puts in the proposal's own.
#include "core/edit/heal.h"
#include "core/edit/isolate_portions.h"
#include "core/edit/wall_graph.h"
#include "core/proposal/placed_opening.h"
#include "core/proposal/rebasing.h"
#include "core/proposal/wall_match.h"
#include "core/query/opening_fit.h"

namespace clearspan {
namespace {

/// How far to the side of a wall's centre line an opening may have been taken, and still be in it.
constexpr double kOwnOpeningReach = 0.25;
/// A shorter piece is lost whenever a corner is joined in another way.
constexpr double kShortestMissed = 0.5;

/// Removes the stretches of `plan`'s walls that stand where those of `others` do, of all or of `only` some.
void cutOut(Plan& plan, const Plan& others, const std::set<WallId>* only = nullptr) {
    std::map<WallId, Intervals> stretches;
    for (const WallId other : std::views::keys(others.all<Wall>())) {
        for (const Overlap& overlap : overlapsOf(others, other, plan)) {
            if (only == nullptr || only->contains(overlap.wall)) {
                stretches[overlap.wall].push_back(overlap.theirs);
            }
        }
    }
    std::vector<WallPortion> portions;
    for (const auto& [wall, all] : stretches) {
        append(portions, mapped<WallPortion>(merged(all, 2.0 * kSliver), [id = wall](Interval each) {
                   return WallPortion{id, each};
               }));
    }
    for (const WallId wall : isolatePortions(plan, portions)) {
        plan.remove(wall);
    }
}

class WallCarrier {
public:
    explicit WallCarrier(Rebasing& rebasing) : m_rebasing(rebasing), m_result(rebasing.result) {}

    void run() {
        const Plan replaced = replacedWalls();
        cutOut(m_result, replaced);
        const Plan vanished = vanishedPartsOf(replaced);
        std::set<WallId> unaltered;
        for (const WallId own : m_rebasing.ownWalls) {
            const FollowedWalls::Placed placed = m_rebasing.followed.place(own);
            m_needsHealing = m_needsHealing || placed.isSqueezedOut;
            if (placed.isSqueezedOut && placed.isKept) {
                continue;
            }
            const WallId added = add(own, placed);
            if (placed.isSqueezedOut) {
                conflictOn(added, phrase("The corrected building leaves no room for this wall."));
            } else if (placed.isKept && !placed.isAltered) {
                unaltered.insert(added);
            } else if (placed.isKept && !overlapsOf(m_result, added, vanished).empty()) {
                conflictOn(added, phrase("This proposal changes a wall that the existing building no longer has. It "
                                         "now counts as new."));
            }
        }
        const std::uint32_t firstPart = m_result.nextId();
        cutOut(m_result, vanished, &unaltered);
        for (auto part = m_result.all<Wall>().lower_bound({firstPart}); part != m_result.all<Wall>().end(); ++part) {
            m_added.push_back(part->first);
        }
        if (m_needsHealing || m_rebasing.correction.hasRejoined()) {
            joinWalls(m_result, filtered(m_added, [&](WallId id) { return m_result.has(id); }));
        }
        carryOpenings();
        markVanished(vanished);
    }

private:
    /// The work on such a wall is gone, and what was to stand on it or against it may now be in mid-air.
    void markVanished(const Plan& vanished) {
        for (const auto& [id, wall] : vanished.all<Wall>()) {
            const CentreLine line = vanished.centreLine(id);
            const auto isOnIt = [&, level = wall.level](const Conflict& conflict) {
                return conflict.level == level &&
                       distanceToSegment(line.start(), line.end(), conflict.point) < kOwnOpeningReach;
            };
            if (line.length() > kShortestMissed && m_result.has(wall.level) &&
                std::ranges::none_of(std::views::values(m_result.all<Conflict>()), isOnIt)) {
                m_rebasing.conflict(
                    wall.level, line.pointAt(line.length() / 2.0),
                    phrase("This proposal alters or meets a wall here that the existing building no longer has."));
            }
        }
    }

    /// The existing walls that the proposal has changed or removed, where they are now.
    Plan replacedWalls() const {
        const Plan& before = m_rebasing.before;
        std::set<WallId> walls = m_rebasing.ownWalls;
        append(walls, std::views::keys(m_rebasing.differences.of<Wall>()));
        const FollowedWalls followed(m_rebasing.correction, before, {});
        Plan replaced;
        for (const WallId wall : filtered(walls, [&](WallId id) { return before.has(id); })) {
            if (const FollowedWalls::Placed placed = followed.place(wall); !placed.isSqueezedOut) {
                addLooseWall(replaced, placed.wall, placed.ends[0].point, placed.ends[1].point);
            }
        }
        return replaced;
    }

    /// What the correction has taken away of those.
    Plan vanishedPartsOf(const Plan& replaced) const {
        Plan vanished;
        for (const auto& [id, wall] : replaced.all<Wall>()) {
            const CentreLine line = replaced.centreLine(id);
            for (const Interval gone : stretchesOutside(replaced, id, overlapsOf(replaced, id, m_rebasing.after))) {
                Wall part = wall;
                part.thickness = replaced.thicknessAt(id, line.pointAt(gone.middle()));
                part.bulge = line.bulgeOf(gone.length());
                addLooseWall(vanished, part, line.pointAt(gone.from), line.pointAt(gone.to));
            }
        }
        return vanished;
    }

    JointId jointFor(const FollowedWalls::PlacedEnd& end, Vec2 formerOffset) {
        // An end that has left its joint is joined afresh to whatever it now meets.
        if (!end.joint || glm::distance(end.point, end.jointAt) > glm::length(formerOffset) + kWidestGap) {
            m_needsHealing = true;
            return m_result.add(Joint{end.point});
        }
        if (end.isExisting) {
            m_result.put(end.joint, m_rebasing.after[end.joint]);
            return end.joint;
        }
        if (!m_joints.contains(end.joint)) {
            const bool isTaken = m_result.has(end.joint) || m_existingJoints.contains(end.joint);
            m_needsHealing = m_needsHealing || isTaken;
            m_joints[end.joint] = isTaken ? JointId{m_result.nextId()} : end.joint;
            m_result.put(m_joints[end.joint], Joint{end.jointAt});
        }
        return m_joints[end.joint];
    }

    std::set<JointId> existingJointsInUse() const {
        std::set<JointId> joints;
        for (const WallId own : m_rebasing.ownWalls) {
            for (const FollowedWalls::PlacedEnd& end : m_rebasing.followed.place(own).ends) {
                joints.insert(end.isExisting ? end.joint : JointId());
            }
        }
        return joints;
    }

    WallId add(WallId own, const FollowedWalls::Placed& placed) {
        Wall wall = placed.wall;
        for (const End end : kEnds) {
            const FollowedWalls::PlacedEnd& at = entryFor(placed.ends, end);
            const bool isAsExisting = at.isExisting && placed.isKept;
            wall.at(end).joint =
                jointFor(at, isAsExisting ? at.point - at.jointAt : m_rebasing.proposed[own].at(end).offset);
            if (end == End::Finish && wall.finish.joint == wall.start.joint) {
                wall.finish.joint = m_result.add(Joint{at.point});
            }
            const Vec2 offset = at.point - m_result[wall.at(end).joint].position;
            wall.at(end).offset = glm::length(offset) < kTolerance ? Vec2() : offset;
        }
        const WallId id = m_result.has(own) ? WallId{m_result.nextId()} : own;
        m_result.put(id, wall);
        return m_added.emplace_back(id);
    }

    void conflictOn(WallId wall, std::string text) {
        const CentreLine line = m_result.centreLine(wall);
        m_rebasing.conflict(m_result[wall].level, line.pointAt(line.length() / 2.0), std::move(text));
    }

    /// The proposal's own version of an opening, in the corrected building.
    PlacedOpening carried(OpeningId id) const {
        const Plan& before = m_rebasing.before;
        const Plan& after = m_rebasing.after;
        const PlacedOpening own(m_rebasing.proposed, id);
        PlacedOpening now = own.movedBy(m_rebasing.followed.guides().at(own.level, own.centre));
        // One that overlaps an existing opening, or is that one moved along its wall, goes with it.
        for (const WallId wall : before.wallsNear(own.level, Bounds::near(own.centre, own.data.width / 2.0))) {
            for (const OpeningId old : before.openingsIn(wall)) {
                const PlacedOpening former = PlacedOpening(before, old).facing(own.along);
                const Line line{former.centre, former.along};
                if (after.has(old) && nearlyParallel(former.along, own.along) &&
                    std::abs(line.lateralOf(own.centre)) < kOwnOpeningReach &&
                    (old == id || std::abs(line.stationOf(own.centre)) < (former.data.width + own.data.width) / 2.0)) {
                    const PlacedOpening corrected = PlacedOpening(after, old).facing(now.along);
                    now.centre = corrected.centre + corrected.along * line.stationOf(own.centre) +
                                 leftOf(corrected.along) * line.lateralOf(own.centre);
                }
            }
        }
        if (before.has(id) && after.has(id)) {
            now.mergeWith(PlacedOpening(before, id).facing(own.along), PlacedOpening(after, id).facing(now.along));
        }
        return now;
    }

    void carryOwnOpening(OpeningId id) {
        const Plan& proposed = m_rebasing.proposed;
        const PlacedOpening opening = carried(id);
        std::optional<std::string> conflict;
        if (!opening.putInto(m_result, id, kOwnOpeningReach)) {
            FollowedWalls::Placed host = m_rebasing.followed.place(proposed[id].wall);
            const Vec2 half = opening.along * (opening.data.width / 2.0 + host.wall.thickness);
            host.wall.bulge = host.wall.taper = 0.0;
            joinWalls(m_result, {addLooseWall(m_result, host.wall, opening.centre - half, opening.centre + half)});
            opening.putInto(m_result, id, kOwnOpeningReach);
            conflict =
                phrase("The existing building no longer has the wall for %1. A piece of it is kept, and counts as new.",
                       describeOpening(opening.data));
        } else if (m_rebasing.before.has(id) && !m_rebasing.after.has(id)) {
            conflict =
                phrase("This proposal changes %1, which the existing building no longer has. It now counts as new.",
                       describeOpening(opening.data));
        }
        if (conflict) {
            m_rebasing.conflict(opening.level, opening.centre, *conflict);
        }
    }

    void carryOpenings() {
        const Plan& before = m_rebasing.before;
        const Plan& proposed = m_rebasing.proposed;
        std::set<OpeningId> own;
        append(own, filtered(std::views::keys(m_rebasing.differences.of<Opening>()),
                             [&](OpeningId id) { return proposed.has(id); }));
        for (const WallId wall : m_rebasing.ownWalls) {
            append(own, proposed.openingsIn(wall));
        }
        std::erase_if(own, [&](OpeningId id) {
            return before.has(id) && PlacedOpening(before, id).isSameAs({proposed, id});
        });
        for (const auto& [id, existing] : m_rebasing.after.all<Opening>()) {
            if (before.has(id) && !proposed.has(id)) {
                m_result.erase(id);
            } else if (!own.contains(id) && !m_result.has(id)) {
                // In a wall that the proposal has made thicker, its middle is a little to one side.
                const PlacedOpening opening(m_rebasing.after, id);
                const double reach = before.has(id) ? kOwnOpeningReach : m_rebasing.after[existing.wall].thickness;
                if (!opening.putInto(m_result, id, reach) && (before.has(id) || proposed.has(existing.wall))) {
                    m_rebasing.conflict(opening.level, opening.centre,
                                        phrase("The existing building now has %1 where this proposal has no wall.",
                                               describeOpening(existing)));
                }
            }
        }
        for (const OpeningId id : own) {
            carryOwnOpening(id);
        }
    }

    Rebasing& m_rebasing;
    Plan& m_result;
    /// The existing joints that the proposal's walls hang on, and the ids that its own joints have in the result.
    std::set<JointId> m_existingJoints = existingJointsInUse();
    std::map<JointId, JointId> m_joints;
    std::vector<WallId> m_added;
    bool m_needsHealing = false;
};

}  // namespace

void carryWalls(Rebasing& rebasing) { WallCarrier(rebasing).run(); }

}  // namespace clearspan
