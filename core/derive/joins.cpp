#include "core/derive/joins.h"

#include <span>

namespace clearspan {
namespace {

/// How far a mitre may stick out, in wall thicknesses, before it is bevelled.
constexpr double kMitreLimit = 2.0;
/// The sine of the least angle at which two walls part at a joint, and do not lie side by side.
constexpr double kLeastSpread = 0.1;

/// One wall as seen from the joint.
struct Spoke {
    WallId id;
    CentreLine line;
    Vec2 point;
    Vec2 away;
    double halfLeft;  // the lateral of the face on the left of `away`
    /// How much further out each face is with each metre from the joint.
    double flare;
    Interval heights;
    bool endsOnJoint;
    EndCut cut;

    double half() const { return std::abs(halfLeft); }
    double setbackOf(Vec2 other) const { return glm::dot(other - point, away); }
    /// Keeps what is behind the face on the left of `away`, or for a `side` of -1, on its right.
    HalfPlane behindFace(double side) const {
        const Vec2 outward = leftOf(away) * side;
        return {point + outward * half(), flare == 0.0 ? outward : glm::normalize(outward - away * flare)};
    }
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
            (atStart ? 0.5 : -0.5) * std::max(kFlush, plan.thicknessAt(id, atStart ? line.start() : line.end())),
            line.isArc() ? 0.0 : (atStart ? 0.5 : -0.5) * wall.taper,
            {wall.base, wall.at(end).height},
            std::abs(glm::dot(wall.at(end).offset, away)) < kFlush,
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
    return !a.line.isArc() && !b.line.isArc() && std::abs(cross(a.away, b.away)) < kRoundOff &&
           std::abs(a.half() - b.half()) < kRoundOff && std::abs(a.flare + b.flare) < kRoundOff &&
           std::abs(cross(a.away, b.point - a.point)) < kRoundOff;
}

/// The side of `host` that `spoke` stands on, for Spoke::behindFace.
double sideOfHost(const Spoke& host, const Spoke& spoke) {
    return std::copysign(1.0, glm::dot(leftOf(host.away), spoke.away));
}

/// Keeps what lies on `spoke`'s side of the nearer face of `host`.
HalfPlane inFrontOf(const Spoke& host, const Spoke& spoke) {
    return host.behindFace(sideOfHost(host, spoke)).flipped();
}

void cutOnBisector(Spoke& a, Spoke& b) {
    const HalfPlane plane{(a.point + b.point) / 2.0, glm::normalize(b.away - a.away)};
    a.cut = {ampleReach(a, b), {plane}, {}};
    b.cut = {ampleReach(a, b), {plane.flipped()}, {}};
}

void joinInLine(Spoke& a, Spoke& b) {
    const double wedge = std::abs(cross(a.away, b.away)) * (a.half() + b.half());
    if (glm::dot(a.away, b.away) < 0.0 && a.setbackOf(b.point) <= wedge + kFlush) {
        cutOnBisector(a, b);
    } else {
        // They already overlap. Each keeps its end, which may be a step that a tape can find.
        b.cut.buriedIn.push_back(a.id);
    }
}

/// `owner` runs on to the far face of `other`.
void takeCorner(Spoke& owner, const Spoke& other) {
    owner.cut = {ampleReach(owner, other), {other.behindFace(-sideOfHost(other, owner))}, {}};
}

/// Where the two walls' faces meet, on each side.
struct Mitre {
    std::optional<Vec2> p;
    std::optional<Vec2> q;
    Vec2 middle{};
    /// Neither wall ends before its faces have met the other's.
    bool bothFit = false;
};

/// Where the face of `a` on that side of its way meets the face of `b` that goes on from it.
std::optional<Vec2> cornerOf(const Spoke& a, const Spoke& b, double side, Vec2 seed) {
    if (a.flare == 0.0 && b.flare == 0.0) {
        return meeting(a.line, side * a.halfLeft, b.line, -side * b.halfLeft, seed);
    }
    const auto faceOf = [](const Spoke& spoke, double own) {
        const HalfPlane face = spoke.behindFace(own);
        return spoke.flare == 0.0 ? std::pair(spoke.line, own * spoke.halfLeft)
                                  : std::pair(CentreLine(face.point, face.point + leftOf(face.outward)), 0.0);
    };
    const auto [first, firstLateral] = faceOf(a, side);
    const auto [second, secondLateral] = faceOf(b, -side);
    return meeting(first, firstLateral, second, secondLateral, seed);
}

Mitre mitreOf(const Spoke& a, const Spoke& b) {
    const Vec2 middle = (a.point + b.point) / 2.0;
    const std::optional<Vec2> p = cornerOf(a, b, 1.0, middle);
    const std::optional<Vec2> q = cornerOf(a, b, -1.0, middle);
    const auto fits = [&](const Spoke& s) {
        return p && q && std::max(s.setbackOf(*p), s.setbackOf(*q)) <= s.line.length();
    };
    return {p, q, middle, fits(a) && fits(b)};
}

/// Whether the walls are so nearly in line that their faces meet too far from the joint.
bool meetInStep(const Spoke& a, const Spoke& b) {
    if (!isShallowBend(a, b)) {
        return false;
    }
    const auto [p, q, middle, bothFit] = mitreOf(a, b);
    return !p || !q || !bothFit || std::max(glm::distance(*p, middle), glm::distance(*q, middle)) > limitOf(a, b);
}

void mitre(Spoke& a, Spoke& b) {
    if (nearlyParallel(a.away, b.away)) {
        joinInLine(a, b);
        return;
    }
    if (meetInStep(a, b)) {
        cutOnBisector(a, b);
        return;
    }
    const auto [p, q, middle, bothFit] = mitreOf(a, b);
    const double limit = limitOf(a, b);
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

/// Whether one goes on from the other with no more than the kink that an old wall has.
bool runsOn(const Spoke& a, const Spoke& b) {
    return !a.line.isArc() && !b.line.isArc() && glm::dot(a.away, b.away) < -0.98;
}

/// A thick wall that runs askew into a thin one that tapers would come out of its far face.
void keepWithin(Spoke& branch, const Spoke& host, const Spoke& other) {
    const HalfPlane far = host.behindFace(-sideOfHost(host, branch));
    const double kink = std::abs(cross(host.away, other.away)) + std::abs(host.flare) + std::abs(other.flare);
    if (runsOn(host, other) && (host.flare != 0.0 || other.flare != 0.0) && !nearlyParallel(branch.away, host.away) &&
        far.excess(inFrontOf(other, branch).point) < -kSliver - 2.0 * kink * branch.half()) {
        branch.cut.limits.push_back({far.point - far.outward * kTouching, far.outward});
    }
}

/// Ends `branch` against the joined pair `a` and `b`.
void butt(Spoke& branch, const Spoke& a, const Spoke& b) {
    const bool straightHost = continues(a, b) && !a.line.isArc() && !b.line.isArc();
    if (!straightHost || nearlyParallel(branch.away, a.away)) {
        branch.cut = {std::max(0.0, -branch.setbackOf(a.point)), {}, {a.id, b.id}};
        keepWithin(branch, a, b);
        keepWithin(branch, b, a);
        return;
    }
    // Where the host steps or kinks, go to its deeper face so that no crack opens.
    const HalfPlane faceOfA = inFrontOf(a, branch);
    const HalfPlane faceOfB = inFrontOf(b, branch);
    const double stepBack = std::max(0.0, faceOfA.excess(faceOfB.point));
    const double kink = std::abs(cross(faceOfA.outward, faceOfB.outward)) * ampleReach(branch, a);
    branch.cut = {
        ampleReach(branch, a) + stepBack, {{faceOfA.point + faceOfA.outward * (stepBack + kink), faceOfA.outward}}, {}};
    if (!flush(a, b) || branch.line.isArc()) {
        branch.cut.buriedIn = {a.id, b.id};
        keepWithin(branch, a, b);
        keepWithin(branch, b, a);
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
        low.cut = {ampleReach(low, tall), {inFrontOf(tall, low)}, {}};
    } else {
        takeCorner(low, tall);
        low.cut.buriedIn.push_back(tall.id);
    }
}

/// There, the mitre of a corner would stand out into the room that lies opposite.
bool isCrossroads(std::span<const Spoke> all) {
    return all.size() == 4 && std::ranges::all_of(all, [&](const Spoke& one) {
               return std::ranges::count_if(all, [&](const Spoke& other) { return runsOn(one, other); }) == 1;
           });
}

/// Ranks the pairs that could be mitred: one wall running through, then no arc, then thickness, then straightness.
auto pairRank(const Spoke& a, const Spoke& b, std::span<const Spoke> all) {
    const bool isEven = std::abs(a.half() - b.half()) < kSliver || a.flare != 0.0 || b.flare != 0.0;
    const bool through = (continues(a, b) && isEven) || (runsOn(a, b) && isCrossroads(all));
    // One that ends inside a wall which it crosses would leave a notch in that wall.
    const bool comesOut =
        through && std::ranges::all_of(all, [&](const Spoke& other) {
            return &other == &a || &other == &b || std::min(a.line.length(), b.line.length()) >= other.half();
        });
    return std::tuple(through, comesOut, !a.line.isArc() && !b.line.isArc(), std::min(a.half(), b.half()),
                      a.half() + b.half(), -glm::dot(a.away, b.away));
}

/// Two neighbours round the joint, and the angle clockwise from the first to the second.
struct Sector {
    Spoke* first;
    Spoke* second;
    double radians;

    bool isBoundedBy(const Spoke& spoke) const { return &spoke == first || &spoke == second; }
    /// Each half plane keeps what is behind the face that one of the two shows to this sector.
    HalfPlane behindFirst() const { return first->behindFace(-1.0); }
    HalfPlane behindSecond() const { return second->behindFace(1.0); }
};

std::vector<Sector> sectorsBetween(std::span<Spoke> spokes) {
    // Of a point far along the wall, so that walls which lie side by side are in their order too.
    const auto bearing = [&](const Spoke& spoke) {
        const Vec2 far = spoke.point - spokes[0].point + spoke.away * 1e4;
        return std::atan2(far.y, far.x);
    };
    // Each holds the bearing of its first spoke, until the next one is known.
    std::vector<Sector> sectors = mapped<Sector>(spokes, [&](Spoke& spoke) {
        return Sector{&spoke, nullptr, bearing(spoke)};
    });
    std::ranges::sort(sectors, {}, [](const Sector& sector) { return std::pair(sector.radians, sector.first); });
    const Sector start = sectors[0];
    for (std::size_t i = 0; i < sectors.size(); ++i) {
        const bool isLast = i + 1 == sectors.size();
        const Sector& next = isLast ? start : sectors[i + 1];
        sectors[i] = {sectors[i].first, next.first,
                      next.radians - sectors[i].radians + (isLast ? toRadians(360.0) : 0.0)};
    }
    return sectors;
}

/// Whether the sector is the outside of a corner, and not a straight face or a step in one.
bool isOuterCorner(const Sector& sector) {
    const Spoke& a = *sector.first;
    const Spoke& b = *sector.second;
    return sector.radians > toRadians(180.0) && !nearlyParallel(a.away, b.away) && !meetInStep(a, b);
}

/// Cuts the end of `spoke` back to a face of `owner`, unless it would still be across that face where either ends.
bool cutBackTo(Spoke& spoke, const HalfPlane& face, const Spoke& owner) {
    const bool leadsAway = glm::dot(spoke.away, owner.away) < 0.0;
    // One that runs along the owner would lose a long sliver, which is a face and no spike.
    if (!leadsAway && std::abs(cross(spoke.away, owner.away)) < kLeastSpread) {
        return false;
    }
    double run = leadsAway ? spoke.line.length() : std::min(spoke.line.length(), owner.line.length());
    run = spoke.line.isArc() ? std::min(spoke.line.length(), spoke.line.radius() * kArcEndZone) : run;
    const double station = spoke.halfLeft > 0.0 ? run : spoke.line.length() - run;
    if (face.excess(spoke.line.pointAt(station, spoke.half())) > 0.0 ||
        face.excess(spoke.line.pointAt(station, -spoke.half())) > 0.0) {
        return false;
    }
    spoke.cut.limits.push_back(face);
    return true;
}

/// A branch that is thicker than the corner that it runs into goes on until both its faces have met the corner's inner
/// faces, and stays behind the outer ones.
void fitIntoCorner(Spoke& branch, const Sector& outside) {
    const bool isBehindFirst = cutBackTo(branch, outside.behindFirst(), *outside.first);
    const bool isBehindSecond = cutBackTo(branch, outside.behindSecond(), *outside.second);
    for (const auto& [host, way] : {std::pair(outside.first, 1.0), std::pair(outside.second, -1.0)}) {
        const std::optional<Vec2> corner =
            intersection({branch.point - leftOf(branch.away) * (way * branch.half()), branch.away},
                         {host->point + leftOf(host->away) * (way * host->half()), host->away});
        if (isBehindFirst && isBehindSecond && corner && -branch.setbackOf(*corner) <= limitOf(branch, *host) &&
            host->setbackOf(*corner) <= host->line.length()) {
            branch.cut.reach = std::max(branch.cut.reach, -branch.setbackOf(*corner));
        }
    }
}

/// Keeps the end of a wall from breaking through two others that together make one face, bent or stepped.
void keepOutOf(const Sector& sector, Spoke& spoke) {
    const auto rank = [&](const std::pair<Spoke*, HalfPlane>& face) {
        return std::pair(face.first->half(), -glm::dot(spoke.away, face.second.outward));
    };
    std::array faces{std::pair(sector.first, sector.behindFirst()), std::pair(sector.second, sector.behindSecond())};
    // The thicker wall's face first, so that a thin wall which continues a thick corner leaves the corner whole.
    if (rank(faces[1]) > rank(faces[0])) {
        std::swap(faces[0], faces[1]);
    }
    if (!cutBackTo(spoke, faces[0].second, *faces[0].first)) {
        cutBackTo(spoke, faces[1].second, *faces[1].first);
    }
}

std::pair<Spoke*, Spoke*> bestPairOf(std::span<Spoke> spokes) {
    std::pair best(spokes.data(), &spokes[1]);
    auto bestRank = pairRank(spokes[0], spokes[1], spokes);
    for (std::size_t i = 0; i < spokes.size(); ++i) {
        for (std::size_t j = i + 1; j < spokes.size(); ++j) {
            if (const auto rank = pairRank(spokes[i], spokes[j], spokes); rank > bestRank) {
                bestRank = rank;
                best = {&spokes[i], &spokes[j]};
            }
        }
    }
    return best;
}

/// The spokes other than the mitred two. Each gives up what it shares with those before it.
std::vector<Spoke*> branchesOf(std::span<Spoke> spokes, const Spoke& a, const Spoke& b) {
    std::vector<Spoke*> branches;
    branches.reserve(spokes.size());
    for (Spoke& spoke : spokes) {
        if (&spoke != &a && &spoke != &b) {
            branches.push_back(&spoke);
        }
    }
    // A thin wall that kept its overlap with a thick one would part that one's outline in two.
    std::ranges::sort(branches, {},
                      [](const Spoke* spoke) { return std::tuple(-spoke->heights.length(), -spoke->half(), spoke); });
    return branches;
}

/// The first `tallest` of the spokes, which are two or more, are as tall as each other.
void joinAmongEquals(std::span<Spoke> spokes, std::size_t tallest) {
    const std::vector<Sector> sectors = sectorsBetween(spokes.first(tallest));
    const Sector widest = std::ranges::max(sectors, {}, &Sector::radians);
    // A bay that springs from a corner leaves that corner whole.
    const bool hasArc = widest.first->line.isArc() || widest.second->line.isArc();
    const bool isCorner = isOuterCorner(widest) && !hasArc;
    const auto [a, b] = isCorner ? std::pair<Spoke*, Spoke*>(std::minmax(widest.first, widest.second))
                                 : bestPairOf(spokes.first(tallest));
    mitre(*a, *b);

    std::vector<WallId> earlierBranches;
    for (Spoke* branch : branchesOf(spokes, *a, *b)) {
        butt(*branch, *a, *b);
        const bool isInside =
            cross(widest.second->away, branch->away) > 0.0 && cross(branch->away, widest.first->away) > 0.0;
        if (isCorner && isInside && branch->half() > std::min(a->half(), b->half())) {
            fitIntoCorner(*branch, widest);
        }
        branch->cut.buriedIn.insert(branch->cut.buriedIn.end(), earlierBranches.begin(), earlierBranches.end());
        earlierBranches.push_back(branch->id);
    }
    if (isCorner || continues(*a, *b)) {
        return;
    }
    for (const Sector& sector : sectors) {
        const bool isOneFace =
            isShallowBend(*sector.first, *sector.second) && !(sector.isBoundedBy(*a) && sector.isBoundedBy(*b));
        for (Spoke& spoke : spokes.first(isOneFace ? tallest : 0)) {
            if (!sector.isBoundedBy(spoke)) {
                keepOutOf(sector, spoke);
            }
        }
    }
}

/// `spokes` come tallest first.
void resolve(std::span<Spoke> spokes) {
    if (spokes.size() < 2) {
        return;
    }
    const auto tallest = static_cast<std::size_t>(std::ranges::count_if(spokes, [&](const Spoke& spoke) {
        return std::abs(spoke.heights.length() - spokes[0].heights.length()) < kFlush;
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
    if (spokes.size() == 2) {
        mitre(spokes[0], spokes[1]);
        return;
    }
    joinAmongEquals(spokes, tallest);
}

}  // namespace

EndCuts endCutsAt(const Plan& plan, JointId joint) {
    std::vector<Spoke> spokes = mapped<Spoke>(plan.wallsAt(joint), [&](WallId id) { return spokeOf(plan, id, joint); });
    // Nearly always they are of one height, and even then a stable sort would move each of them twice.
    const auto lowness = [](const Spoke& spoke) { return -spoke.heights.length(); };
    if (!std::ranges::is_sorted(spokes, {}, lowness)) {
        std::ranges::stable_sort(spokes, {}, lowness);
    }
    resolve(spokes);
    return mapped<EndCuts::value_type>(spokes, [](Spoke& spoke) { return std::pair(spoke.id, std::move(spoke.cut)); });
}

}  // namespace clearspan
