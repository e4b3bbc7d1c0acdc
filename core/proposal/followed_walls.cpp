#include "core/proposal/followed_walls.h"

#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"
#include "core/proposal/merge_fields.h"
#include "core/proposal/wall_match.h"

namespace clearspan {
namespace {

CentreLine lineRunning(const Plan& plan, WallId wall, bool isReversed) {
    const CentreLine line = plan.centreLine(wall);
    return isReversed ? CentreLine(line.end(), line.start(), -plan[wall].bulge) : line;
}

Vec2 footOn(const CentreLine& line, Vec2 point, double lateral = 0.0) {
    return std::abs(line.lateralOf(point) - lateral) < kNoise ? point : line.pointAt(line.stationOf(point), lateral);
}

/// The height of a wall that was as high as its level, or as the existing wall beside it, and still is.
double followedHeight(const Correction& correction, LevelId level, Vec2 at, double height) {
    const Plan& before = correction.before();
    const Plan& after = correction.after();
    if (!before.has(level) || !after.has(level)) {
        return height;
    }
    const auto topOf = [&](const Plan& plan, WallId wall) { return plan.topOf(wall).at(at) - plan[level].elevation; };
    for (const WallId near : before.wallsNear(level, Bounds::near(at, 0.5))) {
        if (const auto heir = correction.heirOf(near); heir && std::abs(topOf(before, near) - height) < kFlush) {
            const double now = topOf(after, heir->wall);
            return std::abs(now - height) < kFlush || now < kSliver ? height : withoutNoise(now);
        }
    }
    return height == before[level].height ? after[level].height : height;
}

}  // namespace

FollowedWalls::FollowedWalls(const Correction& correction, const Plan& plan, const std::set<WallId>& walls)
    : m_correction(correction), m_plan(plan), m_guides(correction.guides()) {
    std::vector<WallId> added = filtered(walls, [&](WallId wall) { return !trackOnExisting(wall); });
    // A lining follows its wall, and the older of two new walls leads the other.
    std::ranges::stable_partition(added, [&](WallId wall) { return plan[wall].use != WallUse::Lining; });
    for (const WallId wall : added) {
        const CentreLine was = plan.centreLine(wall);
        const Transform motion = m_guides.along(plan[wall].level, was.start(), was.end());
        const auto moved = [&](Vec2 point) {
            return motion.pivot + motion.direction(point - motion.pivot) + motion.shift;
        };
        m_newTracks.emplace(wall, Track{{moved(was.start()), moved(was.end()), plan[wall].bulge}});
        for (const Side side : was.isArc() ? std::vector<Side>() : std::vector{Side::Left, Side::Right}) {
            const Vec2 from = plan.pointOnFace(wall, side, 0.0);
            const Vec2 to = plan.pointOnFace(wall, side, was.length());
            m_guides.add(plan[wall].level, from, to, {moved(from), motion.direction(glm::normalize(to - from))});
        }
    }
}

std::optional<FollowedWalls::Track> FollowedWalls::trackOnExisting(WallId wall) const {
    const Plan& before = m_correction.before();
    const std::vector<Overlap> overlaps = overlapsOf(m_plan, wall, before);
    if (overlaps.empty()) {
        return std::nullopt;
    }
    const Overlap& longest = overlaps[0];
    if (const auto heir = m_correction.heirOf(longest.wall)) {
        return Track{lineRunning(m_correction.after(), heir->wall, heir->isReversed != longest.isReversed),
                     longest.wall};
    }
    const CentreLine was = before.centreLine(longest.wall);
    const Transform motion = m_correction.guides().along(m_plan[wall].level, was.start(), was.end());
    const CentreLine own = m_plan.centreLine(wall);
    return Track{{motion.point(own.start()), motion.point(own.end()), m_plan[wall].bulge}, longest.wall};
}

FollowedWalls::Track FollowedWalls::trackOf(WallId wall) const {
    const auto found = m_newTracks.find(wall);
    return found != m_newTracks.end() ? found->second : trackOnExisting(wall).value_or(Track{m_plan.centreLine(wall)});
}

std::optional<WallEnd> FollowedWalls::existingEndOf(WallId wall, End end) const {
    const Plan& before = m_correction.before();
    const WallEnd own = m_plan[wall].at(end);
    for (const Overlap& overlap : overlapsOf(m_plan, wall, before)) {
        const End theirs = overlap.isReversed ? opposite(end) : end;
        const WallEnd former = before[overlap.wall].at(theirs);
        if (glm::distance(before.pointOf(former), m_plan.pointOf(own)) > kFlush) {
            continue;
        }
        // A wall that joins two existing ones may find that they have parted.
        const std::optional<WallEnd> now = m_correction.heirOf(overlap.wall, theirs);
        if (now && std::abs(trackOf(wall).line.lateralOf(m_correction.after().pointOf(*now))) < kSameReading) {
            return now;
        }
    }
    return std::nullopt;
}

Vec2 FollowedWalls::meetingAt(JointId joint) const {
    const Vec2 was = m_plan[joint].position;
    std::vector<WallId> walls = m_plan.wallsAt(joint);
    std::ranges::stable_partition(walls, [&](WallId wall) { return !m_newTracks.contains(wall); });
    const Vec2 guided = m_guides.at(m_plan[walls[0]].level, was).point(was);
    const auto wayOf = [&](WallId wall) { return m_plan.centreLine(wall).tangentNear(was).direction; };
    const auto lateralOn = [&](WallId wall) { return m_plan.centreLine(wall).lateralOf(was); };
    const CentreLine first = trackOf(walls[0]).line;
    for (const WallId other : walls) {
        const bool isNewCurve = m_newTracks.contains(other) && m_plan[other].bulge != 0.0;
        const CentreLine second = trackOf(other).line;
        if (!isNewCurve && !travelsWith(wayOf(walls[0]), wayOf(other)) &&
            !travelsWith(first.tangentNear(guided).direction, second.tangentNear(guided).direction)) {
            return meeting(first, lateralOn(walls[0]), second, lateralOn(other), guided).value_or(guided);
        }
    }
    return footOn(first, guided, lateralOn(walls[0]));
}

FollowedWalls::PlacedEnd FollowedWalls::placeEnd(WallId wall, End end) const {
    const Plan& after = m_correction.after();
    if (const std::optional<WallEnd> existing = existingEndOf(wall, end)) {
        return {after.pointOf(*existing), existing->joint, after[existing->joint].position, true};
    }
    const JointId joint = m_plan[wall].at(end).joint;
    const Vec2 was = m_plan.pointOf(m_plan[wall].at(end));
    const CentreLine track = trackOf(wall).line;
    const double turn = angleBetween(m_plan.centreLine(wall).chordDirection(), track.chordDirection());
    const bool isNewCurve = m_newTracks.contains(wall) && m_plan[wall].bulge != 0.0;
    const auto pointFrom = [&](Vec2 before, Vec2 now) {
        const Vec2 point = now + rotated(was - before, track.isArc() ? 0.0 : turn);
        return isNewCurve ? point : footOn(track, point);
    };
    for (const WallId other : m_plan.wallsAt(joint)) {
        const End theirs = m_plan[other].endOn(joint);
        const std::optional<WallEnd> existing = other != wall ? existingEndOf(other, theirs) : std::nullopt;
        if (existing) {
            const Vec2 point = pointFrom(m_plan.pointOf(m_plan[other].at(theirs)), after.pointOf(*existing));
            return {point, existing->joint, after[existing->joint].position, true};
        }
    }
    const Vec2 at = meetingAt(joint);
    return {pointFrom(m_plan[joint].position, at), joint, at};
}

Wall FollowedWalls::newWallAs(WallId wall) const {
    const Plan& before = m_correction.before();
    const Plan& after = m_correction.after();
    const Wall& own = m_plan[wall];
    // One that is an existing wall moved still takes on what has been corrected in that, but for its shape.
    Wall now = before.has(wall) && after.has(wall) ? mergedFields(before[wall], own, after[wall]) : own;
    now.thickness = own.thickness;
    now.taper = own.taper;
    now.bulge = own.bulge;
    for (const End end : kEnds) {
        const double height = followedHeight(m_correction, own.level, m_plan.pointOf(own.at(end)), own.at(end).height);
        now.at(end) = {.height = height > own.base ? height : own.at(end).height};
    }
    now.finish.height = own.start.height == own.finish.height ? now.start.height : now.finish.height;
    return now;
}

FollowedWalls::Placed FollowedWalls::place(WallId wall) const {
    const Track track = trackOf(wall);
    Placed placed{
        m_plan[wall], {placeEnd(wall, End::Start), placeEnd(wall, End::Finish)}, static_cast<bool>(track.former)};
    const Vec2 from = placed.ends[0].point;
    const Vec2 to = placed.ends[1].point;
    placed.isSqueezedOut = track.line.stationOf(to) - track.line.stationOf(from) < kShortestWall;
    if (placed.isSqueezedOut && !placed.isKept) {
        placed.ends = {PlacedEnd{track.line.start(), {}, track.line.start()},
                       PlacedEnd{track.line.end(), {}, track.line.end()}};
    }
    if (!placed.isKept) {
        placed.wall = newWallAs(wall);
        return placed;
    }
    const CentreLine was = m_plan.centreLine(wall);
    const Wall base = partBetween(m_correction.before(), track.former, was.start(), was.end());
    Wall own = partBetween(m_plan, wall, was.start(), was.end());
    own.thickness = base.thickness;
    own.taper = base.taper;
    own.bulge = base.bulge;
    placed.wall = own;
    placed.isAltered = mergedFields(base, own, base) != base;
    if (const auto heir = m_correction.heirOf(track.former); heir && !placed.isSqueezedOut) {
        // The heir may have been split, and each part given its own finish.
        const Plan& after = m_correction.after();
        const Vec2 middle = footOn(track.line, (from + to) / 2.0);
        const WallId there = wallNearest(after, own.level, middle, kSliver, track.line.tangentNear(middle).direction)
                                 .value_or(heir->wall);
        const bool isInLine = std::abs(after.centreLine(there).lateralOf(middle)) < kSameReading;
        placed.wall = mergedFields(base, own, partBetween(after, isInLine ? there : heir->wall, from, to));
    }
    return placed;
}

}  // namespace clearspan
