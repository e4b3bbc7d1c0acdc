#include "core/io/dxf/openings.h"

#include <algorithm>
#include <map>
#include <set>
#include "core/geometry/extent.h"
#include "core/io/dxf/splays.h"
#include "core/io/import/lining.h"

namespace clearspan::dxf {

namespace {

constexpr Interval kGapWidths{0.3, 6.0};
/// A wider gap than those is an opening only if glass is drawn in it.
constexpr double kWidestGlazing = 15.0;
/// With nothing drawn in it, a wider gap is no opening: between two ends in line, and before the side of a wall.
constexpr double kWidestPassage = 1.9;
constexpr Interval kPassageAtCorner{0.6, 1.05};
constexpr double kFrame = 0.15;
/// How far a free curve may turn within an opening.
constexpr double kSteepestBend = toRadians(60.0);

struct Candidate {
    Strip gap;
    bool isBetweenEnds = false;
    /// Past a corner, a plain gap is the mouth of a corridor and no doorway.
    bool isFromFreeEnd = false;
    FoundOpening found;
    int evidence = 0;
};

LooseOpening openingIn(const Strip& gap, OpeningKind kind) {
    return {.kind = kind,
            .centre = gap.middle(),
            .along = gap.line().direction,
            .swing = leftOf(gap.line().direction),
            .width = gap.length(),
            .depth = gap.thickness};
}

Polygon partIn(Polygon convex, const Strip& band) { return clippedTo(std::move(convex), band.body()); }

class Finder {
public:
    Finder(std::vector<Strip>& walls, const Extract& extract)
        : m_walls(walls), m_extract(extract), m_wallIndex(indexOf(walls)) {
        for (const Strip& wall : walls) {
            for (Polygon& facet : facetsOf(wall)) {
                m_masonry.add(std::move(facet));
            }
        }
        for (std::size_t i = 0; i < extract.swings.size(); ++i) {
            m_swingIndex.set(i, Bounds::around(atHeight(extract.swings[i].hinge, 0.0), kFrame));
        }
        for (std::size_t i = 0; i < extract.details.size(); ++i) {
            m_detailIndex.set(i, Bounds::of(extract.details[i].points));
        }
    }

    std::vector<FoundOpening> find(const std::vector<Strip>& lined, bool isOwnExport) {
        std::vector<Candidate> candidates;
        // Where heads say which gaps are openings, another in a straight wall is one only with a door or window in it.
        const bool guesses = m_extract.heads.empty() && !isOwnExport;
        for (const Strip& head : m_extract.heads) {
            if (isOwnExport && isWalledUp(head)) {
                continue;
            }
            Candidate& candidate = candidates.emplace_back(Candidate{head, true, true});
            judge(candidate);
            candidate.found.opening.kind = candidate.evidence < 3 ? OpeningKind::Passage : candidate.found.opening.kind;
            candidate.found.isUnsure = false;
            candidate.evidence = 4;
        }
        for (const Strip& wall : m_walls) {
            for (const Strip& ending : {wall, wall.reversed()}) {
                if (std::optional<Candidate> candidate = wall.bulge != 0.0 ? gapRoundFrom(ending) : gapBeyond(ending);
                    candidate && judge(*candidate) && (guesses || wall.bulge != 0.0 || candidate->evidence == 3)) {
                    candidates.push_back(*candidate);
                }
            }
        }
        std::ranges::stable_sort(candidates, {}, [](const Candidate& each) {
            return std::tuple(-each.evidence, !each.isBetweenEnds, std::lround(each.gap.length() * 100.0),
                              each.gap.thickness);
        });
        std::vector<Strip> bridges = guesses ? claimSplayed() : std::vector<Strip>{};
        const std::vector<Strip> splayed = bridges;
        for (const Candidate& candidate : candidates) {
            // Heads may cross, where two openings meet in a corner.
            if (claim(candidate.gap, candidate.found, isOwnExport && candidate.evidence == 4)) {
                bridges.push_back(candidate.gap);
            }
        }
        if (guesses) {
            addDoorsInWalls();
            addBlocksInWalls();
            addLinedWindows(lined);
        }
        // What was fitted into the wedges beside a splayed opening is part of the wall across it.
        for (Strip& wall : m_walls) {
            const auto isRound = [&](const Strip& gap) {
                return wall.bulge == 0.0 && wall.thickness < gap.thickness - kSliver &&
                       distanceTo(gap.body(), wall.from) < 0.02 && distanceTo(gap.body(), wall.to) < 0.02;
            };
            if (const auto gap = std::ranges::find_if(splayed, isRound); gap != splayed.end()) {
                wall = *gap;
            }
        }
        append(m_walls, bridges);
        return m_found;
    }

private:
    /// Returns the walls across them.
    std::vector<Strip> claimSplayed() {
        std::vector<Strip> bridges;
        for (const SplayedGap& gap : splayedGapsIn(m_walls, m_extract.faces)) {
            Candidate candidate{gap.narrow, true, false};
            if (!judge(candidate) && !gap.isCrossed) {
                continue;
            }
            LooseOpening& opening = candidate.found.opening;
            candidate.found.isUnsure = candidate.evidence < 3;
            // A door has one side for its swing and its splay.
            opening.splay = glm::dot(opening.swing, leftOf(gap.narrow.line().direction)) > 0.0 ? gap.splay : 0.0;
            if (claim(gap.wide(), candidate.found)) {
                bridges.push_back(gap.wide());
            }
        }
        return bridges;
    }
    bool isWalledUp(const Strip& head) const {
        return std::ranges::all_of(std::array{0.1, 0.3, 0.5, 0.7, 0.9},
                                   [&](double share) { return m_masonry.contains(pointOn(head, share)); });
    }

    bool claim(const Strip& place, const FoundOpening& found, bool mayOverlap = false) {
        if (!mayOverlap && m_taken.intrudes(place.body(), 0.01)) {
            return false;
        }
        m_taken.add(place.body());
        m_found.push_back(found);
        return true;
    }

    /// From the wall's finish, straight on to the next masonry.
    std::optional<Candidate> gapBeyond(const Strip& wall) const {
        const Line ahead{wall.to, wall.line().direction};
        const Strip band{ahead.at(0.005), ahead.at(kWidestGlazing), wall.thickness * 0.8};
        Candidate nearest{{wall.to, band.to, wall.thickness}};
        double distance = kWidestGlazing;
        for (const SpatialIndex::Key key : m_wallIndex.within(band.bounds())) {
            const Strip& other = m_walls[key];
            const Polygon hit = partIn(other.body(), band);
            if (const double start = stationsOf(hit, ahead).from; start < distance + kSliver) {
                const bool isEnd = nearlyParallel(other.line().direction, ahead.direction) ||
                                   other.length() < 2.0 * std::max(wall.thickness, other.thickness);
                nearest.isBetweenEnds = isEnd || (nearest.isBetweenEnds && start > distance - kSliver);
                distance = std::min(distance, start);
            }
        }
        nearest.gap.to = ahead.at(distance);
        const auto hasWallBeside = [&](double side) {
            const Vec2 point = ahead.at(-0.02) + leftOf(ahead.direction) * (side * (wall.thickness / 2.0 + 0.2));
            return std::ranges::any_of(m_wallIndex.within(Bounds::around(atHeight(point, 0.0), 0.0)),
                                       [&](SpatialIndex::Key key) { return contains(m_walls[key].body(), point); });
        };
        nearest.isFromFreeEnd = wall.length() > 1.5 * wall.thickness && !hasWallBeside(1.0) && !hasWallBeside(-1.0);
        return distance >= kGapWidths.from && distance < kWidestGlazing ? std::optional(nearest) : std::nullopt;
    }

    /// From a curved wall's finish, on round its circle to the next wall on it.
    std::optional<Candidate> gapRoundFrom(const Strip& wall) const {
        const CentreLine circle = wall.centreLine();
        std::optional<Candidate> nearest;
        for (const SpatialIndex::Key key : m_wallIndex.within(Bounds::around(atHeight(wall.to, 0.0), kGapWidths.to))) {
            for (const Vec2 end : {m_walls[key].from, m_walls[key].to}) {
                const bool isOwnEnd = end == wall.to && m_walls[key].middle() == wall.middle() &&
                                      std::abs(m_walls[key].bulge) == std::abs(wall.bulge);
                const Vec2 run = end - wall.to;
                const bool isAhead = m_walls[key].bulge != 0.0 && std::abs(circle.lateralOf(end)) < 0.01 &&
                                     (glm::length(run) < 0.01 ||
                                      glm::dot(run, circle.tangentAt(circle.length())) > 0.8 * glm::length(run));
                if (isAhead && !isOwnEnd && (!nearest || glm::length(run) < nearest->gap.length())) {
                    nearest = {{wall.to, end, wall.thickness, wall.bulgeOverChord(glm::length(run))}, true, true};
                }
            }
        }
        // An end that is close by may be that of a wall which lines this one, and does not go on from it.
        if (!nearest || nearest->gap.length() < kGapWidths.from) {
            nearest = gapAlongCurveFrom(wall);
        }
        return nearest && kGapWidths.contains(nearest->gap.length()) && !isWalledUp(nearest->gap) ? nearest
                                                                                                  : std::nullopt;
    }

    /// The gap along a curve that is no circle: to the nearest free end that points back at the wall's.
    std::optional<Candidate> gapAlongCurveFrom(const Strip& wall) const {
        const auto headingOf = [](const Strip& each) {
            return each.centreLine().tangentAt(each.centreLine().length());
        };
        const auto endsFree = [&](const Strip& each) {
            return !m_masonry.contains(each.to + headingOf(each) * kFrame);
        };
        std::optional<Candidate> nearest;
        for (const SpatialIndex::Key key :
             endsFree(wall) ? m_wallIndex.within(Bounds::around(atHeight(wall.to, 0.0), kGapWidths.to))
                            : std::vector<SpatialIndex::Key>{}) {
            for (const Strip& other : {m_walls[key], m_walls[key].reversed()}) {
                const Vec2 run = other.to - wall.to;
                const double leaving = angleBetween(headingOf(wall), run);
                const double arriving = std::atan2(cross(headingOf(other), run), -glm::dot(headingOf(other), run));
                if (other.bulge != 0.0 && glm::length(run) > kFrame && std::abs(leaving + arriving) < kSteepestBend &&
                    std::abs(leaving - arriving) < kSteepestBend / 3.0 &&
                    std::abs(other.thickness - wall.thickness) < 0.03 &&
                    (!nearest || glm::length(run) < nearest->gap.length()) && endsFree(other)) {
                    nearest = {{wall.to, other.to, wall.thickness, std::tan((leaving + arriving) / 4.0)}, true, true};
                }
            }
        }
        return nearest;
    }

    /// A door is hinged at one jamb, and is as wide as the gap or, in a pair, as most of it.
    bool takesSwing(Candidate& candidate) const {
        const Strip& gap = candidate.gap;
        const Line line = gap.line();
        double covered = 0.0;
        for (const SpatialIndex::Key key : m_swingIndex.within(gap.bounds())) {
            const Swing& swing = m_extract.swings[key];
            const double station = line.stationOf(swing.hinge);
            const bool atStart = station < gap.length() / 2.0;
            const auto [shut, open] = std::minmax(swing.ends[0], swing.ends[1], [&](Vec2 a, Vec2 b) {
                return std::abs(line.lateralOf(a)) < std::abs(line.lateralOf(b));
            });
            const double reach = gap.thickness / 2.0 + kFrame;
            if (std::abs(atStart ? station : station - gap.length()) < kFrame &&
                std::abs(line.lateralOf(swing.hinge)) < reach && std::abs(line.lateralOf(shut)) < reach &&
                Interval{0.2, gap.length() + 0.08}.contains(atStart ? line.stationOf(shut)
                                                                    : gap.length() - line.stationOf(shut))) {
                covered += swing.radius;
                candidate.found.opening.along = atStart ? line.direction : -line.direction;
                candidate.found.opening.swing = open - swing.hinge;
            }
        }
        return covered > 0.6 * gap.length();
    }

    /// False if it is no opening.
    bool judge(Candidate& candidate) const {
        const Strip& gap = candidate.gap;
        const Line line = gap.line();
        candidate.found = {openingIn(gap, OpeningKind::Door)};
        candidate.evidence = 3;
        const bool isWide = gap.length() >= kGapWidths.to;
        if (!isWide && takesSwing(candidate)) {
            return true;
        }
        std::map<Meaning, Intervals> drawn;
        std::set<long> lines;  // their places across the wall, in steps of 5 mm
        for (const SpatialIndex::Key key : m_detailIndex.within(gap.bounds().grown(0.03))) {
            const Detail& detail = m_extract.details[key];
            const Interval stations = stationsOf(detail.points, line);
            const auto isInWall = [&](Vec2 point) {
                return std::abs(line.lateralOf(point)) < gap.thickness / 2.0 + 0.03;
            };
            // Lines that run far past the gap are paving or a roof.
            if (!detail.isBlock && std::ranges::all_of(detail.points, isInWall) &&
                stations.overlap({0.0, gap.length()}) > std::max(0.25 * gap.length(), stations.length() - 0.7)) {
                drawn[detail.meaning].push_back(stations);
                lines.insert(std::lround(line.lateralOf(detail.points[0]) * 200.0));
            }
        }
        const auto shows = [&](Meaning meaning) {
            return std::ranges::any_of(merged(drawn[meaning], 0.1), [&](Interval part) {
                // A sliding door is often drawn half open.
                return part.overlap({0.0, gap.length()}) > (meaning == Meaning::Door ? 0.3 : 0.6) * gap.length();
            });
        };
        if (isWide && !shows(Meaning::Window)) {
            return false;
        }
        const bool isPlain =
            gap.thickness < 0.8 && (shows(Meaning::Opening) || shows(Meaning::Unknown) || shows(Meaning::Wall));
        if (shows(Meaning::Window) || shows(Meaning::Door)) {
            candidate.found.opening.kind = shows(Meaning::Window) ? OpeningKind::Window : OpeningKind::Door;
            return true;
        }
        // Panes and leaves are drawn with lines close together, and the treads of a stair are not.
        const bool hasJoinery = lines.size() > 2 && std::ranges::adjacent_find(lines, [](long a, long b) {
                                                        return b - a < 30;
                                                    }) != lines.end();
        candidate.found.opening.kind = isPlain && hasJoinery ? OpeningKind::Door : OpeningKind::Passage;
        candidate.found.isUnsure = isPlain;
        candidate.evidence = isPlain ? 1 : 0;
        if (shows(Meaning::Opening) || (isPlain && (hasJoinery || candidate.isBetweenEnds))) {
            return true;
        }
        return candidate.isFromFreeEnd &&
               (candidate.isBetweenEnds ? gap.length() <= kWidestPassage : kPassageAtCorner.contains(gap.length()));
    }

    /// Where the wall is drawn straight through the doorway.
    void addDoorsInWalls() {
        for (const Swing& swing : m_extract.swings) {
            for (const SpatialIndex::Key key : m_wallIndex.within(Bounds::around(atHeight(swing.hinge, 0.0), 0.03))) {
                const Strip& wall = m_walls[key];
                const Line line = wall.line();
                const auto isOnWall = [&](Vec2 point) {
                    return std::abs(line.lateralOf(point)) < wall.thickness / 2.0 + 0.04 &&
                           Interval{0.0, wall.length()}.contains(line.stationOf(point), 0.02);
                };
                const bool firstIsShut = isOnWall(swing.ends[0]);
                // A door that stands open against the next wall has its hinge and one end on that too.
                const bool isTaken =
                    m_taken.intrudes(Polygon{rectangle(swing.hinge, line.direction, 0.2, 0.2)}, 0.02) &&
                    m_taken.intrudes(rectangle(swing.ends.at(firstIsShut ? 1 : 0), line.direction, 0.2, 0.2), 0.02);
                if (wall.bulge == 0.0 && isOnWall(swing.hinge) && firstIsShut != isOnWall(swing.ends[1]) && !isTaken) {
                    const Strip place =
                        wall.part({line.stationOf(swing.hinge), line.stationOf(swing.ends.at(firstIsShut ? 0 : 1))});
                    FoundOpening door{openingIn(place, OpeningKind::Door)};
                    door.opening.swing = swing.ends.at(firstIsShut ? 1 : 0) - swing.hinge;
                    if (place.length() > 0.9 * swing.radius && claim(place, door)) {
                        break;
                    }
                }
            }
        }
    }

    void addBlocksInWalls() {
        for (const Detail& block : m_extract.details) {
            if (!block.isBlock || m_taken.intrudes(block.points, 0.02)) {
                continue;
            }
            for (const SpatialIndex::Key key : m_wallIndex.within(Bounds::of(block.points))) {
                const Strip& wall = m_walls[key];
                const Polygon inside = partIn(block.points, wall);
                const Interval stations = stationsOf(inside, wall.line());
                const bool isDoor =
                    block.meaning == Meaning::Door || signedArea(block.points) > 3.0 * signedArea(inside);
                if (wall.bulge == 0.0 && kGapWidths.contains(stations.length()) &&
                    stations.length() > 0.9 * stationsOf(block.points, wall.line()).length() &&
                    signedArea(inside) > 0.025 * stations.length()) {
                    claim(wall.part(stations),
                          {openingIn(wall.part(stations), isDoor && block.meaning != Meaning::Window
                                                              ? OpeningKind::Door
                                                              : OpeningKind::Window)});
                }
            }
        }
    }

    /// If most walls have further lines in them, those are linings and not glass.
    void addLinedWindows(const std::vector<Strip>& lined) {
        const auto lengthOf = [](const std::vector<Strip>& strips) {
            double length = 0.0;
            for (const Strip& strip : strips) {
                length += strip.length();
            }
            return length;
        };
        for (const Strip& stretch : lengthOf(lined) < 0.35 * lengthOf(m_walls) ? lined : std::vector<Strip>{}) {
            const auto isHost = [&](SpatialIndex::Key key) {
                const Strip& wall = m_walls[key];
                return std::abs(wall.thickness - stretch.thickness) < 2.0 * kSliver &&
                       std::abs(wall.line().lateralOf(stretch.middle())) < 2.0 * kSliver &&
                       Interval{0.05, wall.length() - 0.05}.overlap(stretch.stationsOn(wall.line())) >
                           stretch.length() - kFlush;
            };
            if (Interval{0.4, 3.5}.contains(stretch.length()) &&
                std::ranges::any_of(m_wallIndex.within(stretch.bounds()), isHost)) {
                claim(stretch, {openingIn(stretch, OpeningKind::Window), true});
            }
        }
    }

    std::vector<Strip>& m_walls;
    const Extract& m_extract;
    SpatialIndex m_wallIndex;
    SpatialIndex m_swingIndex;
    SpatialIndex m_detailIndex;
    Cover m_masonry;
    Cover m_taken;
    std::vector<FoundOpening> m_found;
};

}  // namespace

std::vector<FoundOpening> findOpenings(std::vector<Strip>& walls, const std::vector<Strip>& lined,
                                       const Extract& extract, bool isOwnExport) {
    return Finder(walls, extract).find(lined, isOwnExport);
}

}  // namespace clearspan::dxf
