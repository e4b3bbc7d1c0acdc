// Plans and carries out one shift or turn of a run of walls.
#include "core/edit/move_walls.h"

#include "core/edit/carry_marks.h"
#include "core/edit/edit_guard.h"
#include "core/edit/give_way.h"
#include "core/edit/heal.h"
#include "core/edit/room_keeper.h"
#include "core/edit/separator_ties.h"
#include "core/edit/wall_contact.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"
#include "core/error.h"
#include "core/phrase.h"
#include "core/query/opening_fit.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

/// A room's corner is within this of the walls and separators that make it.
constexpr double kOnOutline = 1e-4;
/// A wall up to this long may be a part of a pier.
constexpr double kLongestBlock = 0.4;

/// A turn about a pivot, and then a shift.
struct Motion {
    Vec2 shift{};
    Vec2 pivot{};
    double turn = 0.0;

    /// How far the point moves.
    Vec2 at(Vec2 point) const { return shift + (rotated(point - pivot, turn) - (point - pivot)); }
    /// The normal that a line in this direction has afterwards.
    Vec2 normalTo(Vec2 direction) const { return leftOf(rotated(direction, turn)); }
};

/// The move along `track` that keeps a point on a line, when the line with that normal is shifted.
Vec2 slideAlong(Vec2 track, Vec2 normal, Vec2 shift) {
    return track * (glm::dot(shift, normal) / glm::dot(track, normal));
}

class WallShift {
public:
    /// The group has a wall or a separator. Its boxes are left where they are.
    WallShift(Transaction& transaction, const Group& group, Motion motion)
        : m_transaction(transaction),
          m_plan(transaction.plan()),
          m_motion(motion),
          m_level(levelOfLayout(m_plan, group)),
          m_group(group),
          m_run(group.walls) {}

    void apply(WhenSqueezed whenSqueezed, const std::set<JointId>& tips = {}) {
        const Building& building = m_transaction.building();
        Bounds area;
        std::set<JointId> joints;
        for (const WallId wall : m_run) {
            m_footprints[wall] = building.footprint(wall);
            m_lines.emplace(wall, m_plan.centreLine(wall));
            const Bounds bounds = building.boundsOf(ElementRef::of(wall));
            area.add(bounds);
            for (int i = 0; i < 8; ++i) {
                area.add(bounds.corner(i) + atHeight(m_motion.at(onPlan(bounds.corner(i))), 0.0));
            }
            joints.insert({m_plan[wall].start.joint, m_plan[wall].finish.joint});
        }
        area = area.grown(0.05);
        Bounds watched = area;
        for (const JointId joint : joints) {
            for (const WallId attached : m_plan.wallsAt(joint)) {
                watched.add(building.boundsOf(ElementRef::of(attached)));
            }
        }
        for (const JointId tip : tips) {
            watched.add(
                building.boundsOf(ElementRef::of(m_plan.wallsAt(tip).at(0))).grown(glm::length(m_motion.shift)));
        }
        const EditGuard guard(m_transaction, watched);
        for (const WallId wall : building.wallsOver(m_level, area)) {
            m_bystanders.emplace(wall, Bystander{building.footprint(wall), describeWall(m_plan, building, wall),
                                                 m_plan.centreLine(wall).length() <= kLongestBlock});
        }
        const auto moved = [&](Vec2 point) { return point + m_motion.at(point); };
        const std::set<SeparatorId> separators =
            m_transaction.scope() == WallScope::Segment
                ? m_group.separators
                : separatorsInRun(m_plan, building, m_run, m_group.separators, moved);
        for (const SeparatorId id : separators) {
            watched.add(building.boundsOf(ElementRef::of(id)));
        }
        SeparatorTies ties(m_plan, building, m_level, watched);
        watched.add(ties.bounds());
        RoomKeeper rooms(m_transaction, m_level, watched);
        rooms.expectCorners(
            [&](Vec2 corner) { return isCarried(building, corner, separators) ? moved(corner) : corner; });

        carryMarks(m_plan, m_group, moved);
        carryPointsOnWalls(m_plan, m_group, moved);
        for (const SeparatorId id : separators) {
            ties.carry(id, moved);
        }
        for (const JointId joint : joints) {
            planJoint(joint);
        }
        for (const JointId tip : tips) {
            planTip(tip);
        }
        moveEnds();
        checkPath();
        addJogs();
        ties.retie();
        joinWalls(m_plan, {m_changed.begin(), m_changed.end()});
        for (const JointId joint : m_leftBehind) {
            dissolveJoint(m_plan, joint);
        }
        if (whenSqueezed == WhenSqueezed::NextWallGivesWay) {
            relieveSqueezes(m_transaction, guard, m_run, m_motion.shift);
        }
        guard.easeOpenings();
        guard.checkOpenings();
        // A separator that touches nothing is moved in order to divide a room.
        if (m_run.empty() && std::ranges::none_of(separators, [&](SeparatorId id) { return ties.isTied(id); })) {
            rooms.keepNames();
        } else {
            rooms.keepRooms();
        }
    }

private:
    struct Bystander {
        Footprint footprint;
        std::string description;
        bool isBlock = false;
    };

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

    /// Whether a room's corner is on a wall or a separator that moves.
    bool isCarried(const Building& building, Vec2 corner, const std::set<SeparatorId>& separators) const {
        const Bounds near = Bounds::around(atHeight(corner, 0.0), kOnOutline);
        const auto isOnWall = [&](WallId wall) {
            return m_run.contains(wall) && std::ranges::any_of(m_footprints.at(wall).facets, [&](const Polygon& facet) {
                       return distanceTo(facet, corner) < kOnOutline;
                   });
        };
        const auto isOnSeparator = [&](SeparatorId id) {
            return separators.contains(id) &&
                   glm::distance(nearestOnSegment(m_plan[id].from, m_plan[id].to, corner), corner) < kOnOutline;
        };
        return std::ranges::any_of(building.wallsOver(m_level, near), isOnWall) ||
               std::ranges::any_of(m_plan.separatorsNear(m_level, near), isOnSeparator);
    }

    /// The plan area that the wall's thickness passes over, between two of its stations.
    Polygon sweptBy(WallId wall, Interval stations) const {
        const CentreLine& line = m_lines.at(wall);
        const Vec2 normal = m_motion.normalTo(line.chordDirection());
        std::vector<Vec2> points;
        for (const double station : {stations.from, stations.to}) {
            for (const double side : {-0.5, 0.5}) {
                const Vec2 point = line.start() + line.chordDirection() * station +
                                   leftOf(line.chordDirection()) * (side * m_plan[wall].thickness);
                points.insert(points.end(), {point, point + normal * glm::dot(m_motion.at(point), normal)});
            }
        }
        return convexHull(std::move(points));
    }

    void planJoint(JointId joint) {
        std::vector<WallId> moving;
        std::vector<WallId> attached;
        for (const WallId wall : m_plan.wallsAt(joint)) {
            (m_run.contains(wall) ? moving : attached).push_back(wall);
        }
        // The wall that is pushed most squarely decides how the others follow.
        std::ranges::stable_sort(
            moving, {}, [&](WallId wall) { return std::abs(glm::dot(directionOf(m_plan, wall), m_motion.shift)); });
        const Vec2 along = directionOf(m_plan, moving[0]);
        const Vec2 normal = m_motion.normalTo(along);
        const auto shiftOfEnd = [&](WallId wall) {
            return m_motion.at(m_plan.pointOf(m_plan[wall].at(m_plan[wall].endOn(joint))));
        };
        const Vec2 shift = m_motion.at(m_plan[joint].position);
        const auto slides = [&](WallId wall) {
            return isStraight(m_plan, wall) && !travelsWith(directionOf(m_plan, wall), along);
        };
        const auto continues = [&](WallId wall) { return isStraight(m_plan, wall) && !slides(wall); };
        // A push beyond parts a wall from its continuation only where that wall closes a duct.
        const bool mayJog = m_transaction.scope() == WallScope::Segment ||
                            (m_transaction.scope() == WallScope::Beyond && m_motion.turn == 0.0 &&
                             travelsWith(normal, glm::normalize(m_motion.shift)));
        if (mayJog && m_motion.turn == 0.0 && std::abs(glm::dot(shift, normal)) > kTolerance && moving.size() == 1 &&
            std::ranges::any_of(attached, continues)) {
            const auto crossing = std::ranges::find_if(attached, slides);
            planJog(joint, moving[0], crossing != attached.end() ? std::optional(*crossing) : std::nullopt);
            return;
        }

        if (m_motion.turn == 0.0 && planCorner(joint, moving, attached)) {
            return;
        }

        // Where the run ends, it must reach the attached wall that slides furthest out.
        const Vec2 outward = along * (m_plan[moving[0]].endOn(joint) == End::Start ? -1.0 : 1.0);
        std::optional<Vec2> move;
        for (const WallId wall : attached) {
            const Vec2 slide = slides(wall) ? slideAlong(directionOf(m_plan, wall), normal, shift) : Vec2();
            if (slides(wall) && (!move || glm::dot(slide - *move, outward) > 0.0)) {
                move = slide;
            }
        }
        const Vec2 jointMove = move.value_or(shift);
        m_jointPositions[joint] = m_plan[joint].position + jointMove;
        for (const WallId wall : moving) {
            const End end = m_plan[wall].endOn(joint);
            const Vec2 own = m_motion.normalTo(directionOf(m_plan, wall));
            m_moves.push_back(
                {wall, end, joint,
                 m_plan.pointOf(m_plan[wall].at(end)) + jointMove + own * glm::dot(shiftOfEnd(wall) - jointMove, own)});
        }
        for (const WallId wall : attached) {
            const End end = m_plan[wall].endOn(joint);
            const Vec2 slide =
                slides(wall) ? slideAlong(directionOf(m_plan, wall), normal, shiftOfEnd(wall)) : jointMove;
            planAttachedEnd({wall, end, glm::distance(slide, jointMove) <= kWidestGap ? joint : JointId{},
                             m_plan.pointOf(m_plan[wall].at(end)) + slide},
                            -leftOf(normal));
        }
    }

    /// Two moving walls keep the corner that they make. A slanting wall that ran into it goes on to meet one of them.
    /// False if there is no such wall, or if it would miss both.
    bool planCorner(JointId joint, const std::vector<WallId>& moving, const std::vector<WallId>& attached) {
        const auto runsLike = [&](WallId one, WallId other) {
            return travelsWith(directionOf(m_plan, one), directionOf(m_plan, other));
        };
        if (moving.size() != 2 || attached.size() != 1 || runsLike(moving[0], moving[1]) ||
            std::ranges::any_of(moving, [&](WallId wall) { return runsLike(wall, attached[0]); }) ||
            !isStraight(m_plan, moving[0]) || !isStraight(m_plan, moving[1]) || !isStraight(m_plan, attached[0])) {
            return false;
        }
        const Vec2 shift = m_motion.shift;
        const auto movedEnd = [&](WallId wall, JointId to, Vec2 by) {
            const End end = m_plan[wall].endOn(joint);
            return EndMove{wall, end, to, m_plan.pointOf(m_plan[wall].at(end)) + by};
        };
        for (const WallId host : moving) {
            const Vec2 inward = directionOf(m_plan, host) * (m_plan[host].endOn(joint) == End::Start ? 1.0 : -1.0);
            const Vec2 slide = slideAlong(directionOf(m_plan, attached[0]), leftOf(inward), shift);
            if (Interval{kWidestGap, m_plan.centreLine(host).length()}.contains(glm::dot(slide - shift, inward))) {
                m_jointPositions[joint] = m_plan[joint].position + shift;
                m_moves.insert(m_moves.end(), {movedEnd(moving[0], joint, shift), movedEnd(moving[1], joint, shift)});
                planAttachedEnd(movedEnd(attached[0], JointId{}, slide), inward);
                return true;
            }
        }
        return false;
    }

    void planTip(JointId tip) {
        const WallId wall = m_plan.wallsAt(tip).at(0);
        const End end = m_plan[wall].endOn(tip);
        const Vec2 along = directionOf(m_plan, wall);
        const Vec2 slide = slideAlong(along, glm::normalize(m_motion.shift), m_motion.shift);
        // One that would be used up stays as it is.
        if (m_plan.centreLine(wall).length() + glm::dot(slide, end == End::Start ? -along : along) >= kShortestWall) {
            m_jointPositions[tip] = m_plan[tip].position + slide;
            m_moves.push_back({wall, end, tip, m_plan.pointOf(m_plan[wall].at(end)) + slide});
        }
    }

    /// The jog continues the wall that crosses at the joint, if there is one, so that the room's side stays flat.
    /// It is built like that wall, or else like the one that moves.
    void planJog(JointId joint, WallId wall, std::optional<WallId> crossing) {
        const End end = m_plan[wall].endOn(joint);
        const Vec2 normal = leftOf(directionOf(m_plan, wall));
        const Vec2 slide = slideAlong(crossing ? directionOf(m_plan, *crossing) : normal, normal, m_motion.shift);
        const Wall& like = m_plan[crossing.value_or(wall)];
        const Vec2 from = m_plan.pointOf(like.at(like.endOn(joint)));
        const WallEnd top{.height = m_plan[wall].at(end).height};
        Wall jog = like;
        jog.start = jog.finish = top;
        jog.base = m_plan[wall].base;
        // Each face of the jog is painted like the face that it continues, or turns the corner from.
        const bool isSameWay = crossing ? glm::dot(slide, directionOf(m_plan, *crossing)) > 0.0 : end == End::Start;
        jog.leftColour = isSameWay ? like.leftColour : like.rightColour;
        jog.rightColour = isSameWay ? like.rightColour : like.leftColour;
        jog.leftTexture = isSameWay ? like.leftTexture : like.rightTexture;
        jog.rightTexture = isSameWay ? like.rightTexture : like.leftTexture;
        m_jogs.push_back({jog, from, from + slide});
        m_moves.push_back({wall, end, JointId{}, m_plan.pointOf(m_plan[wall].at(end)) + slide});
    }

    void addJogs() {
        for (const Jog& jog : m_jogs) {
            requireLength(m_plan, term("A jog"), glm::distance(jog.from, jog.to), kShortestWall);
            m_changed.insert(addLooseWall(m_plan, jog.like, jog.from, jog.to));
        }
    }

    /// An end that slides past its wall's other end uses that wall up, and goes on with the next in line.
    void planAttachedEnd(EndMove move, Vec2 runDirection) {
        while (isStraight(m_plan, move.wall)) {
            const Wall wall = m_plan[move.wall];
            const WallEnd far = wall.at(opposite(move.end));
            const Vec2 inward = directionOf(m_plan, move.wall) * (move.end == End::Start ? 1.0 : -1.0);
            const std::vector<WallId> beyond = m_plan.wallsAt(far.joint);
            const double remaining = glm::dot(m_plan.pointOf(far) - move.point, inward);
            if (remaining >= kShortestWall ||
                std::ranges::any_of(beyond, [&](WallId id) { return m_run.contains(id); })) {
                break;
            }
            const auto next = std::ranges::find_if(beyond, [&](WallId id) {
                return id != move.wall && isStraight(m_plan, id) && nearlyParallel(directionOf(m_plan, id), inward);
            });
            if (next == beyond.end() && beyond.size() == 1) {
                throw Error(
                    phrase("That would swallow %1.", describeWall(m_plan, m_transaction.building(), move.wall)));
            }
            if (next == beyond.end() && remaining <= -kShortestWall) {
                break;  // a jog turns round
            }
            m_usedUp.insert(move.wall);
            m_leftBehind.insert(far.joint);
            m_changed.insert(beyond.begin(), beyond.end());
            if (next == beyond.end()) {
                return;  // a jog vanishes
            }
            const Line track{m_plan.centreLine(*next).start(), directionOf(m_plan, *next)};
            move = {*next, m_plan[*next].endOn(far.joint), move.joint,
                    intersection(track, {move.point, runDirection}).value_or(move.point)};
        }
        m_moves.push_back(move);
    }

    void moveEnds() {
        std::map<OpeningId, Vec2> centres;
        std::set<WallId> reshaped = m_usedUp;
        for (const EndMove& move : m_moves) {
            reshaped.insert(move.wall);
        }
        for (const WallId wall : reshaped) {
            const Vec2 normal = leftOf(directionOf(m_plan, wall));
            const bool alone =
                m_motion.turn == 0.0 && (m_run.size() == 1 || std::abs(cross(normal, m_motion.shift)) < kTolerance);
            for (const OpeningId opening : m_plan.openingsIn(wall)) {
                const Vec2 centre = centreOf(m_plan, opening);
                const Vec2 travel = alone ? normal * glm::dot(m_motion.shift, normal) : m_motion.at(centre);
                centres[opening] = centre + (m_run.contains(wall) ? travel : Vec2());
            }
        }
        for (const auto& [joint, position] : m_jointPositions) {
            recentreJoint(m_plan, joint, position);
        }
        for (const EndMove& move : m_moves) {
            const Wall before = m_plan[move.wall];
            const JointId joint = move.joint ? move.joint : m_plan.add(Joint{move.point});
            m_leftBehind.insert(before.at(move.end).joint);
            setWallEnd(m_plan, move.wall, move.end, joint, move.point);
        }
        for (const WallId wall : m_run) {
            const CentreLine now = m_plan.centreLine(wall);
            if (glm::dot(now.end() - now.start(), rotated(m_lines.at(wall).chordDirection(), m_motion.turn)) <
                kShortestWall) {
                throw Error(phrase("The walls at its two ends would meet."));
            }
        }
        removeUsedUpWalls(centres);
        m_changed.insert(reshaped.begin(), reshaped.end());
        std::erase_if(m_changed, [&](WallId wall) { return !m_plan.has(wall); });
    }

    void removeUsedUpWalls(const std::map<OpeningId, Vec2>& centres) {
        // Openings wait on a wall that lasts, so that they are checked and not deleted.
        for (const WallId wall : m_usedUp) {
            const std::vector<OpeningId> openings = m_plan.openingsIn(wall);
            std::vector<Opening> kept;
            std::ranges::transform(openings, std::back_inserter(kept), [&](OpeningId id) { return m_plan[id]; });
            const Vec2 along = directionOf(m_plan, wall);
            removeWall(m_plan, wall);
            for (std::size_t i = 0; i < openings.size(); ++i) {
                const std::optional<WallId> host = wallNearest(m_plan, m_level, centres.at(openings[i]), 0.01, along);
                if (!host) {
                    throw Error(phrase("There would be no room for %1.", describeOpening(kept[i])));
                }
                if (glm::dot(along, directionOf(m_plan, *host)) < 0.0) {
                    kept[i].hinge = opposite(kept[i].hinge);
                    kept[i].swing = opposite(kept[i].swing);
                }
                kept[i].wall = *host;
                m_plan.put(openings[i], kept[i]);
            }
        }
        for (const auto& [opening, centre] : centres) {
            settleOpening(m_plan, opening, centre);
        }
    }

    /// The walls that touched this one. A pier may be drawn as several blocks, which all count if one does.
    std::set<WallId> touchedBy(WallId wall) const {
        std::set<WallId> touched;
        std::vector<const Footprint*> pending{&m_footprints.at(wall)};
        for (bool isPier = false; !pending.empty(); isPier = true) {
            const Footprint& footprint = *pending.back();
            pending.pop_back();
            for (const auto& [other, bystander] : m_bystanders) {
                if ((bystander.isBlock || !isPier) && !touched.contains(other) &&
                    touch(footprint, bystander.footprint, 1e-6)) {
                    touched.insert(other);
                    if (bystander.isBlock) {
                        pending.push_back(&bystander.footprint);
                    }
                }
            }
        }
        return touched;
    }

    /// No wall may be run into or jumped over, unless it touched the moving one before.
    void checkPath() {
        for (const WallId wall : m_run) {
            const CentreLine& before = m_lines.at(wall);
            const CentreLine now = m_plan.centreLine(wall);
            if (before.isArc()) {
                continue;
            }
            const Interval stations{std::max(0.0, before.stationOf(now.start())),
                                    std::min(before.length(), before.stationOf(now.end()))};
            const Footprint swept{
                {stations.length() > kShortestWall ? sweptBy(wall, stations)
                                                   : rectangle(now.pointAt(now.length() / 2.0), now.chordDirection(),
                                                               now.length(), m_plan[wall].thickness)},
                {}};
            for (const auto& [other, bystander] : m_bystanders) {
                const bool follows =
                    m_usedUp.contains(other) ||
                    std::ranges::any_of(m_moves, [&, id = other](const EndMove& move) { return move.wall == id; });
                if (!follows && touch(swept, bystander.footprint, -1e-6) && !touchedBy(wall).contains(other)) {
                    throw Error(phrase("The wall would run into %1.", bystander.description));
                }
            }
        }
    }

    Transaction& m_transaction;
    Plan& m_plan;
    Motion m_motion;
    LevelId m_level;
    Group m_group;
    std::set<WallId> m_run;

    // As they were before the move.
    std::map<WallId, Footprint> m_footprints;
    std::map<WallId, CentreLine> m_lines;
    std::map<WallId, Bystander> m_bystanders;

    std::map<JointId, Vec2> m_jointPositions;
    std::vector<EndMove> m_moves;
    std::vector<Jog> m_jogs;
    std::set<WallId> m_usedUp;
    std::set<WallId> m_changed;
    std::set<JointId> m_leftBehind;
};

}  // namespace

void shiftExactly(Transaction& transaction, const std::set<WallId>& walls, Vec2 shift, WhenSqueezed whenSqueezed) {
    if (glm::length(shift) > 1e-12) {
        WallShift(transaction, {.walls = walls}, {shift}).apply(whenSqueezed);
    }
}

void shiftLayout(Transaction& transaction, const Group& group, Vec2 shift, const std::set<JointId>& tips) {
    if (group.walls.empty() && group.separators.empty()) {
        carryMarks(transaction.plan(), group, [&](Vec2 point) { return point + shift; });
    } else if (glm::length(shift) > 1e-12) {
        WallShift(transaction, group, {shift}).apply(WhenSqueezed::Refuse, tips);
    }
}

void turnWall(Transaction& transaction, WallId wall, Vec2 pivot, double radians) {
    if (std::abs(radians) > 1e-12) {
        WallShift(transaction, {.walls = runOf(transaction.plan(), transaction.building(), {wall})},
                  {{}, pivot, radians})
            .apply(WhenSqueezed::Refuse);
    }
}

}  // namespace clearspan
