#include "core/edit/wall_contact.h"

#include "core/edit/wall_graph.h"

namespace clearspan {
namespace {

/// A face that stands out by less than this is not worth keeping.
constexpr double kInvisible = 2e-4;

struct Candidate {
    WallId id;
    const Wall& wall;
    CentreLine line;
    Slope top;
    std::array<bool, 2> freeEnds;
    /// How far from each joined end another wall still meets it at that joint.
    std::array<double, 2> jointReach;

    double half() const { return wall.thickness / 2.0; }
    bool isFree(End end) const { return entryFor(freeEnds, end); }
    double stationOf(End end) const { return end == End::Start ? 0.0 : line.length(); }
    Vec2 pointOf(End end) const { return end == End::Start ? line.start() : line.end(); }
    Vec2 outward(End end) const { return line.tangentAt(stationOf(end)) * (end == End::Start ? -1.0 : 1.0); }

    /// The wall's body; for an arc, a straight stand-in for the part round `near`.
    Polygon body(Vec2 near, double reach) const {
        if (!line.isArc()) {
            return rectangle((line.start() + line.end()) / 2.0, line.chordDirection(), line.length(), wall.thickness);
        }
        const double station = std::clamp(line.stationOf(near), 0.0, line.length());
        const Interval part{std::max(0.0, station - reach), std::min(line.length(), station + reach)};
        const Line tangent{line.pointAt(station), line.tangentAt(station)};
        return rectangle(tangent.at(part.middle() - station), tangent.direction, part.length(), wall.thickness);
    }

    /// Whether an end of this wall at the point would show above or below `other`.
    bool showsBeyond(const Candidate& other, Vec2 point) const {
        return top.at(point) > other.top.at(point) + kInvisible || wall.base < other.wall.base;
    }
};

/// Splitting a wall inside the block where it crosses another would leave a sliver, and spoil the corner.
double reachOfJoint(const Plan& plan, WallId id, Vec2 along, End end) {
    double reach = kWidestGap;
    for (const WallId other : plan.wallsAt(plan[id].at(end).joint)) {
        if (other != id && !nearlyParallel(along, plan.centreLine(other).chordDirection())) {
            reach = std::max(reach, plan[other].thickness / 2.0);
        }
    }
    return reach;
}

Candidate candidateOf(const Plan& plan, WallId id) {
    const Wall& wall = plan[id];
    const CentreLine line = plan.centreLine(id);
    return {id,
            wall,
            line,
            plan.topOf(id),
            {plan.wallsAt(wall.start.joint).size() == 1, plan.wallsAt(wall.finish.joint).size() == 1},
            {reachOfJoint(plan, id, line.chordDirection(), End::Start),
             reachOfJoint(plan, id, line.chordDirection(), End::Finish)}};
}

double gapBetween(const Candidate& a, const Candidate& b, Vec2 near) {
    const double reach = 2.0 * (a.half() + b.half());
    return -penetration(a.body(near, reach), b.body(near, reach));
}

/// Two ends that face each other, in line or at a shallow bend.
std::optional<Contact> endToEnd(const Candidate& a, End endA, const Candidate& b, End endB) {
    const Vec2 apart = b.pointOf(endB) - a.pointOf(endA);
    const double gap = glm::dot(apart, a.outward(endA));
    const double breadth = a.half() + b.half();
    const bool eitherFree = a.isFree(endA) || b.isFree(endB);
    if (glm::dot(a.outward(endA), b.outward(endB)) > -0.9 || std::abs(cross(a.outward(endA), apart)) >= breadth ||
        gap < -std::min({breadth, a.line.length() / 2.0, b.line.length() / 2.0}) || gap > breadth ||
        gapBetween(a, b, a.pointOf(endA)) > kWidestGap || (!eitherFree && std::abs(gap) > kWidestGap)) {
        return std::nullopt;
    }
    Contact contact{{{{a.id, 0.0, endA, {}}, {b.id, 0.0, endB, {}}}}, a.pointOf(endA), gap, glm::length(apart)};
    if (gap > 0.0 && eitherFree) {
        // The thinner wall grows, so that the step between them stays where it is.
        const bool growA = a.isFree(endA) && (!b.isFree(endB) || a.half() <= b.half());
        const Candidate& growing = growA ? a : b;
        const End end = growA ? endA : endB;
        contact.point = growA ? b.pointOf(endB) : a.pointOf(endA);
        if (!growing.line.isArc()) {
            contact.parties.at(growA ? 0 : 1).newEnd = growing.pointOf(end) + growing.outward(end) * gap;
        }
    }
    return contact;
}

/// How `self` takes part in a joint at `point`, where it meets `other`. Adds to `awkwardness`.
std::optional<Contact::Party> partyAt(const Candidate& self, const Candidate& other, Vec2 point, double sine,
                                      double& awkwardness) {
    const double station = self.line.stationOf(point);
    const End end = station < self.line.length() / 2.0 ? End::Start : End::Finish;
    const double overshoot = end == End::Start ? station : self.line.length() - station;
    const double toFace = other.half() / sine;
    if (overshoot >
        (self.isFree(end) ? std::max(toFace + kInvisible, kShortestWall) : entryFor(self.jointReach, end))) {
        const bool splittable = !self.line.isArc() || self.top.isLevel();
        return splittable ? std::optional(Contact::Party{self.id, station, {}, {}}) : std::nullopt;
    }
    if (std::abs(overshoot) > 4.0 * (self.half() + other.half()) + kWidestGap) {
        return std::nullopt;
    }
    Contact::Party party{self.id, station, end, {}};
    if (!self.isFree(end)) {
        awkwardness += 10.0 * std::abs(overshoot);
        return -overshoot <= toFace + kWidestGap ? std::optional(party) : std::nullopt;
    }
    awkwardness += std::abs(overshoot);
    if (self.line.isArc() || self.line.length() - overshoot < kShortestWall) {
        return party;
    }
    if (!self.showsBeyond(other, self.pointOf(end))) {
        party.newEnd = point;
    } else if (-overshoot > toFace) {
        party.newEnd = point - self.outward(end) * toFace;
    }
    return party;
}

std::optional<Contact> crossingNear(const Candidate& a, const Candidate& b, Vec2 seed) {
    const std::optional<Vec2> point = meeting(a.line, 0.0, b.line, 0.0, seed);
    if (!point) {
        return std::nullopt;
    }
    const Vec2 alongA = a.line.tangentNear(*point).direction;
    const Vec2 alongB = b.line.tangentNear(*point).direction;
    Contact contact{.point = *point, .gap = gapBetween(a, b, *point)};
    if (nearlyParallel(alongA, alongB) || contact.gap > kWidestGap) {
        return std::nullopt;
    }
    const double sine = std::abs(cross(alongA, alongB));
    const std::optional<Contact::Party> first = partyAt(a, b, *point, sine, contact.awkwardness);
    const std::optional<Contact::Party> second = partyAt(b, a, *point, sine, contact.awkwardness);
    if (!first || !second) {
        return std::nullopt;
    }
    const auto isJoinedEnd = [](const Candidate& c, const Contact::Party& party) {
        return party.end && !c.isFree(*party.end);
    };
    if (isJoinedEnd(a, *first) && isJoinedEnd(b, *second) &&
        glm::distance(a.pointOf(*first->end), b.pointOf(*second->end)) > kWidestGap) {
        return std::nullopt;
    }
    contact.parties = {*first, *second};
    const auto stopsShort = [&](const Candidate& self, const Contact::Party& party, const Candidate& other) {
        return party.newEnd && glm::dot(self.pointOf(*party.end) - *point, self.outward(*party.end)) <
                                   other.half() / sine - kShortestWall;
    };
    contact.fillsNotch = stopsShort(a, *first, b) && stopsShort(b, *second, a);
    return contact;
}

/// A bay starts and ends on the same wall.
std::optional<Contact> secondCrossing(const Candidate& arc, const Candidate& other, JointId shared) {
    const End end = opposite(arc.wall.endOn(shared));
    const std::optional<Contact> contact = arc.isFree(end) ? crossingNear(arc, other, arc.pointOf(end)) : std::nullopt;
    return contact && contact->parties[0].end == end ? contact : std::nullopt;
}

}  // namespace

std::optional<Contact> contactBetween(const Plan& plan, WallId first, WallId second) {
    // Most neighbours are straight and joined already, which is quick to tell.
    const Wall& one = plan[first];
    const Wall& other = plan[second];
    if (one.bulge == 0.0 && other.bulge == 0.0 && std::ranges::any_of(kEnds, [&](End end) {
            return one.at(end).joint == other.start.joint || one.at(end).joint == other.finish.joint;
        })) {
        return std::nullopt;
    }
    const Candidate a = candidateOf(plan, first);
    const Candidate b = candidateOf(plan, second);
    for (const End end : kEnds) {
        if (const JointId joint = a.wall.at(end).joint; joint == b.wall.start.joint || joint == b.wall.finish.joint) {
            return a.line.isArc()   ? secondCrossing(a, b, joint)
                   : b.line.isArc() ? secondCrossing(b, a, joint)
                                    : std::nullopt;
        }
    }
    const auto heights = [](const Wall& wall) {
        return Interval{wall.base, std::max(wall.start.height, wall.finish.height)};
    };
    if (heights(a.wall).overlap(heights(b.wall)) <= 0.0) {
        return std::nullopt;
    }
    for (const End endA : kEnds) {
        for (const End endB : kEnds) {
            if (std::optional<Contact> contact = endToEnd(a, endA, b, endB)) {
                return contact;
            }
        }
    }
    // An arc can meet a line twice, so each end is tried as a starting guess.
    for (const Vec2 seed : {a.line.start(), a.line.end(), b.line.start(), b.line.end()}) {
        std::optional<Contact> contact = crossingNear(a, b, seed);
        if (contact || (!a.line.isArc() && !b.line.isArc())) {
            return contact;
        }
    }
    return std::nullopt;
}

std::optional<Interval> stretchInside(const Plan& plan, WallId inner, WallId outer) {
    if (plan[inner].taper == 0.0 && plan[outer].taper == 0.0 &&
        plan[inner].thickness > plan[outer].thickness + kInvisible) {
        return std::nullopt;
    }
    const CentreLine innerLine = plan.centreLine(inner);
    const CentreLine outerLine = plan.centreLine(outer);
    if (innerLine.isArc() || outerLine.isArc() ||
        !nearlyParallel(innerLine.chordDirection(), outerLine.chordDirection())) {
        return std::nullopt;
    }
    const double from = innerLine.stationOf(outerLine.start());
    const double to = innerLine.stationOf(outerLine.end());
    const Interval shared{std::max(0.0, std::min(from, to)), std::min(innerLine.length(), std::max(from, to))};
    if (shared.length() <= 2.0 * kShortestWall) {
        return std::nullopt;
    }
    const Candidate a = candidateOf(plan, inner);
    const Candidate b = candidateOf(plan, outer);
    for (const double station : {shared.from, shared.to}) {
        const Vec2 point = innerLine.pointAt(station);
        if (std::abs(outerLine.lateralOf(point)) + plan.thicknessAt(inner, point) / 2.0 >
                plan.thicknessAt(outer, point) / 2.0 + kInvisible ||
            a.showsBeyond(b, point)) {
            return std::nullopt;
        }
    }
    return shared;
}

}  // namespace clearspan
