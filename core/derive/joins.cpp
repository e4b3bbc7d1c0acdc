#include "core/derive/joins.h"

#include <span>

namespace clearspan {
namespace {

/// How far a mitre may stick out, in wall thicknesses, before it is bevelled.
constexpr double kMitreLimit = 2.0;
constexpr double kSameHeight = 1e-6;

/// One wall as seen from the joint.
struct Spoke {
    WallId id;
    CentreLine line;
    Vec2 point;
    Vec2 away;
    double halfLeft;  // the lateral of the face on the left of `away`
    Interval heights;
    bool endsOnJoint;
    EndCut cut;

    double half() const { return std::abs(halfLeft); }
    double setbackOf(Vec2 other) const { return glm::dot(other - point, away); }
};

Spoke spokeOf(const Plan& plan, WallId id, JointId joint) {
    const Wall& wall = plan[id];
    const End end = wall.endOn(joint);
    const CentreLine line = plan.centreLine(id);
    const bool atStart = end == End::Start;
    const Vec2 away = atStart ? line.tangentAt(0.0) : -line.tangentAt(line.length());
    return {id,
            line,
            atStart ? line.start() : line.end(),
            away,
            (atStart ? 0.5 : -0.5) * wall.thickness,
            {wall.base, wall.at(end).height},
            std::abs(glm::dot(wall.at(end).offset, away)) < 1e-6,
            {}};
}

double limitOf(const Spoke& a, const Spoke& b) { return kMitreLimit * 2.0 * std::max(a.half(), b.half()); }
double ampleReach(const Spoke& a, const Spoke& b) { return limitOf(a, b) + glm::distance(a.point, b.point); }
bool continues(const Spoke& a, const Spoke& b) {
    return nearlyParallel(a.away, b.away) && glm::dot(a.away, b.away) < 0.0;
}
bool isShallowBend(const Spoke& a, const Spoke& b) { return glm::dot(a.away, b.away) < -0.7; }

/// Whether two walls that continue each other have the same two faces.
bool flush(const Spoke& a, const Spoke& b) {
    return !a.line.isArc() && !b.line.isArc() && std::abs(cross(a.away, b.away)) < 1e-9 &&
           std::abs(a.half() - b.half()) < 1e-9 && std::abs(cross(a.away, b.point - a.point)) < 1e-9;
}

/// Keeps what lies on `spoke`'s side of the line that runs `depth` in front of `host`'s middle.
HalfPlane inFrontOf(const Spoke& host, const Spoke& spoke, double depth) {
    const Vec2 front = leftOf(host.away) * std::copysign(1.0, glm::dot(leftOf(host.away), spoke.away));
    return {host.point + front * depth, -front};
}

void cutOnBisector(Spoke& a, Spoke& b) {
    const HalfPlane plane{(a.point + b.point) / 2.0, glm::normalize(b.away - a.away)};
    a.cut = {ampleReach(a, b), {plane}, {}};
    b.cut = {ampleReach(a, b), {plane.flipped()}, {}};
}

void joinInLine(Spoke& a, Spoke& b) {
    const double wedge = std::abs(cross(a.away, b.away)) * (a.half() + b.half());
    if (glm::dot(a.away, b.away) < 0.0 && a.setbackOf(b.point) <= wedge + 1e-6) {
        cutOnBisector(a, b);
    } else {
        // They already overlap. Each keeps its end, which may be a step that a tape can find.
        b.cut.buriedIn.push_back(a.id);
    }
}

/// `owner` runs on to the far face of `other`.
void takeCorner(Spoke& owner, const Spoke& other) {
    owner.cut = {ampleReach(owner, other), {inFrontOf(other, owner, -other.half())}, {}};
}

void mitre(Spoke& a, Spoke& b) {
    if (nearlyParallel(a.away, b.away)) {
        joinInLine(a, b);
        return;
    }
    const Vec2 middle = (a.point + b.point) / 2.0;
    const std::optional<Vec2> p = meeting(a.line, a.halfLeft, b.line, -b.halfLeft, middle);
    const std::optional<Vec2> q = meeting(a.line, -a.halfLeft, b.line, b.halfLeft, middle);
    const auto fits = [&](const Spoke& s) { return std::max(s.setbackOf(*p), s.setbackOf(*q)) <= s.line.length(); };
    const bool bothFit = p && q && fits(a) && fits(b);
    const double limit = limitOf(a, b);
    if (isShallowBend(a, b) && (!bothFit || std::max(glm::distance(*p, middle), glm::distance(*q, middle)) > limit)) {
        cutOnBisector(a, b);
        return;
    }
    if (!p || !q || glm::distance((*p + *q) / 2.0, middle) > limit) {
        b.cut.buriedIn.push_back(a.id);
        return;
    }
    if (!bothFit) {
        Spoke& longer = a.line.length() >= b.line.length() ? a : b;
        Spoke& shorter = &longer == &a ? b : a;
        takeCorner(longer, shorter);
        shorter.cut.buriedIn.push_back(longer.id);
        return;
    }
    const Vec2 across = leftOf(glm::normalize(*q - *p));
    const HalfPlane plane{*p, glm::dot(across, a.away) < 0.0 ? across : -across};
    const Vec2 outward = -glm::normalize(a.away + b.away);
    const HalfPlane bevel{(*p + *q) / 2.0 + outward * limit, outward};
    const double reach = ampleReach(a, b) + (a.line.isArc() || b.line.isArc() ? 0.0 : limit);
    a.cut = {reach, {plane, bevel}, {}};
    b.cut = {reach, {plane.flipped(), bevel}, {}};
}

/// Ends `branch` against the joined pair `a` and `b`.
void butt(Spoke& branch, const Spoke& a, const Spoke& b) {
    const bool straightHost = continues(a, b) && !a.line.isArc() && !b.line.isArc();
    if (!straightHost || nearlyParallel(branch.away, a.away)) {
        branch.cut = {std::max(0.0, -branch.setbackOf(a.point)), {}, {a.id, b.id}};
        return;
    }
    // Where the host steps or kinks, go to its deeper face so that no crack opens.
    const HalfPlane faceOfA = inFrontOf(a, branch, a.half());
    const double stepBack = std::max(0.0, faceOfA.excess(inFrontOf(b, branch, b.half()).point));
    const double kink = std::abs(cross(a.away, b.away)) * ampleReach(branch, a);
    branch.cut = {ampleReach(branch, a), {inFrontOf(a, branch, a.half() - stepBack - kink)}, {}};
    if (!flush(a, b) || branch.line.isArc()) {
        branch.cut.buriedIn = {a.id, b.id};
    }
}

/// A mitre would leave half of the taller wall's corner missing above the lower wall.
void joinUnequal(Spoke& tall, Spoke& low) {
    if (nearlyParallel(tall.away, low.away)) {
        joinInLine(tall, low);
    } else if (isShallowBend(tall, low)) {
        cutOnBisector(tall, low);
    } else if (tall.line.isArc() || low.line.isArc()) {
        mitre(tall, low);
    } else if (tall.endsOnJoint) {
        takeCorner(tall, low);
        low.cut = {ampleReach(low, tall), {inFrontOf(tall, low, tall.half())}, {}};
    } else {
        takeCorner(low, tall);
        low.cut.buriedIn.push_back(tall.id);
    }
}

/// Ranks the pairs that could be mitred: one wall running through, then no arc, then thickness, then straightness.
auto pairRank(const Spoke& a, const Spoke& b) {
    const bool through = continues(a, b) && std::abs(a.half() - b.half()) < 1e-3;
    return std::tuple(through, !a.line.isArc() && !b.line.isArc(), std::min(a.half(), b.half()), a.half() + b.half(),
                      -glm::dot(a.away, b.away));
}

/// `spokes` come tallest first.
void resolve(std::span<Spoke> spokes) {
    if (spokes.size() < 2) {
        return;
    }
    const auto tallest = static_cast<std::size_t>(std::ranges::count_if(spokes, [&](const Spoke& spoke) {
        return std::abs(spoke.heights.length() - spokes[0].heights.length()) < kSameHeight;
    }));
    if (tallest == 1 && spokes.size() == 2) {
        joinUnequal(spokes[0], spokes[1]);
        return;
    }
    if (tallest == 1) {
        resolve(spokes.subspan(1));
        for (Spoke& lower : spokes.subspan(1)) {
            lower.cut.buriedIn.push_back(spokes[0].id);
        }
        return;
    }
    Spoke* a = spokes.data();
    Spoke* b = &spokes[1];
    for (std::size_t i = 0; i < tallest; ++i) {
        for (std::size_t j = i + 1; j < tallest; ++j) {
            if (pairRank(spokes[i], spokes[j]) > pairRank(*a, *b)) {
                a = &spokes[i];
                b = &spokes[j];
            }
        }
    }
    mitre(*a, *b);
    std::vector<WallId> earlierBranches;
    for (Spoke& spoke : spokes) {
        if (&spoke != a && &spoke != b) {
            butt(spoke, *a, *b);
            spoke.cut.buriedIn.insert(spoke.cut.buriedIn.end(), earlierBranches.begin(), earlierBranches.end());
            earlierBranches.push_back(spoke.id);
        }
    }
}

}  // namespace

EndCut endCut(const Plan& plan, WallId wall, End end) {
    const JointId joint = plan[wall].at(end).joint;
    std::vector<Spoke> spokes;
    for (const WallId id : plan.wallsAt(joint)) {
        spokes.push_back(spokeOf(plan, id, joint));
    }
    std::ranges::stable_sort(spokes, {}, [](const Spoke& spoke) { return -spoke.heights.length(); });
    resolve(spokes);
    return std::ranges::find(spokes, wall, &Spoke::id)->cut;
}

}  // namespace clearspan
