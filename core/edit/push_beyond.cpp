#include "core/edit/push_beyond.h"

#include <deque>
#include "core/derive/box_shape.h"
#include "core/edit/boxes.h"
#include "core/edit/carry_points.h"
#include "core/edit/ducts.h"
#include "core/edit/followers.h"
#include "core/edit/shift_walls.h"
#include "core/edit/stacking.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"

namespace clearspan {
namespace {

class BeyondPush {
public:
    BeyondPush(Transaction& transaction, const HalfPlane& front, const MoveOptions& options)
        : m_transaction(transaction), m_plan(transaction.plan()), m_front(front), m_options(options) {}

    void gather(WallId pushed) {
        for (std::map<LevelId, std::vector<WallId>> pending{{m_plan[pushed].level, {pushed}}}; !pending.empty();) {
            const auto next = pending.extract(pending.begin());
            const Group group = groupOn(next.key(), next.mapped());
            m_levels.insert(next.key());
            group.forEach([&]<class Kind>(Id<Kind> id) { m_group.of<Kind>().insert(id); });
            for (const WallId wall : m_options.levels == LevelScope::Stacked ? group.of<Wall>() : std::set<WallId>{}) {
                for (const WallId other : wallsStackedWith(m_plan, m_transaction.building(), wall)) {
                    if (!m_levels.contains(m_plan[other].level) &&
                        lieOf(m_plan, other, m_front.outward) == Lie::Across) {
                        pending[m_plan[other].level].push_back(other);
                    }
                }
            }
        }
    }

    void apply(Vec2 shift) {
        const Savepoint start = m_transaction.savepoint();
        const std::set<JointId> tips = tipsBeyond();
        const std::map<BoxId, double> pieces = travelsOfPieces(shift);
        slideOpenings(shift);
        std::deque<Vec3> points;
        changeAnchors(m_plan, [&](LevelId, const Anchor& anchor) { points.push_back(anchor.point); });
        shiftLayout(m_transaction, m_group, shift, Parting::AtDucts, tips);
        for (const auto& [box, travel] : pieces) {
            moveBox(m_transaction, box, atHeight(glm::normalize(shift) * travel, 0.0));
        }
        changeAnchors(m_plan, [&](LevelId level, Anchor& anchor) {
            if (m_levels.contains(level) && isBeyond(onPlan(points.front()))) {
                anchor.point = points.front() + atHeight(shift, 0.0);
            }
            points.pop_front();
        });
        m_transaction.openings().easeSince(start);
    }

private:
    bool isBeyond(Vec2 point) const { return m_front.excess(point) > kTolerance; }
    bool isStretched(WallId wall) const {
        return m_levels.contains(m_plan[wall].level) && !m_group.of<Wall>().contains(wall);
    }

    Group groupOn(LevelId level, const std::vector<WallId>& pushed) const {
        const Building& building = m_transaction.building();
        Group group = groupOfLevel(m_plan, level);
        std::erase_if(group.of<Wall>(), [&](WallId id) {
            return !isBeyond(m_plan.centreLine(id).start()) || !isBeyond(m_plan.centreLine(id).end());
        });
        group.of<Wall>().merge(runOf(m_plan, building, pushed));
        group.of<Wall>().merge(wallsClosingDucts(m_plan, building, level, m_front, group.of<Wall>()));
        std::erase_if(group.of<Box>(), [&](BoxId id) {
            return !isBeyond(onPlan(m_plan[id].position)) || (!m_options.carriesFurniture && !isBuiltIn(m_plan, id));
        });
        group.eraseIf([&]<class Kind>(Id<Kind> id) {
            if constexpr (Pinned<Kind>) {
                return !isBeyond(m_plan[id].point);
            } else if constexpr (Flat<Kind>) {
                // A separator in line with the pushed face goes with it, as a wall there does.
                return std::ranges::any_of(m_plan[id].outline(),
                                           [&](Vec2 end) { return m_front.excess(end) < -kTolerance; });
            }
            return false;
        });
        return group;
    }

    std::map<BoxId, double> travelsOfPieces(Vec2 shift) const {
        Travels travels;
        std::ranges::for_each(m_group.of<Wall>(), [&](WallId wall) { travels[wall] = glm::length(shift); });
        std::map<BoxId, double> pieces = piecesFollowing(m_transaction, travels, glm::normalize(shift), m_options);
        std::ranges::for_each(m_group.of<Box>(), [&](BoxId box) { pieces[box] = glm::length(shift); });
        return pieces;
    }

    std::set<JointId> tipsBeyond() const {
        std::set<JointId> tips;
        for (const auto& [id, wall] : m_plan.all<Wall>()) {
            const bool stretches =
                isStretched(id) && isStraight(m_plan, id) && lieOf(m_plan, id, m_front.outward) != Lie::Across;
            for (const End end : kEnds) {
                if (stretches && isBeyond(m_plan.pointOf(wall.at(end))) &&
                    m_plan.wallsAt(wall.at(end).joint).size() == 1) {
                    tips.insert(wall.at(end).joint);
                }
            }
        }
        return tips;
    }

    /// An opening in a stretched wall goes along with the room that it serves.
    void slideOpenings(Vec2 shift) {
        std::map<OpeningId, Vec2> carried;
        for (const auto& [id, opening] : m_plan.all<Opening>()) {
            if (isStretched(opening.wall) && isBeyond(centreOf(m_plan, id))) {
                const Vec2 along = directionOf(m_plan, opening.wall);
                carried[id] = centreOf(m_plan, id) +
                              along * (glm::dot(shift, m_front.outward) / glm::dot(along, m_front.outward));
            }
        }
        for (const auto& [id, centre] : carried) {
            settleOpening(m_plan, id, centre);
        }
    }

    Transaction& m_transaction;
    Plan& m_plan;
    HalfPlane m_front;
    MoveOptions m_options;
    std::set<LevelId> m_levels;
    Group m_group;
};

}  // namespace

void pushBeyond(Transaction& transaction, WallId pushed, const HalfPlane& front, Vec2 shift,
                const MoveOptions& options) {
    if (glm::length(shift) > kNoise) {
        BeyondPush push(transaction, front, options);
        push.gather(pushed);
        push.apply(shift);
    }
}

}  // namespace clearspan
