#include "core/io/import/wall_finder.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include "core/io/import/face_pairs.h"
#include "core/io/import/lining.h"

namespace clearspan {

namespace {

/// In square metres.
constexpr double kSmallestRest = 1e-3;
constexpr Interval kUsualThickness{0.07, 0.45};
constexpr double kThinnestWall = 0.03;
/// Between lines that enclose nothing, and between those that enclose masonry.
constexpr double kThickestOpen = 0.62;
constexpr double kThickestSolid = 2.0;
/// How far a wall is carried on into a corner or through a crossing.
constexpr double kLongestJunction = 0.8;

long millimetres(double metres) { return std::lround(metres * 1000.0); }

Vec2 middleOf(const Strip& wall) { return wall.centreLine().pointAt(wall.centreLine().length() / 2.0); }

/// How much is known of where the masonry is.
struct Certainty {
    bool fillsRest = false;
    /// Nothing outside it is a wall, and nothing in it is too thin to be one.
    bool isExact = false;
    /// The arcs were drawn as such, and not recognised in a ring of short edges.
    bool hasTrueArcs = true;

    double thinnest() const { return isExact ? 0.01 : kThinnestWall; }
};

/// Picks the spaces between lines that are walls, the most wall-like first.
std::vector<Strip> wallSpaces(std::vector<Strip> spaces, const Cover& solid, Certainty known) {
    std::map<long, double> lengthByThickness;
    for (const Strip& space : spaces) {
        lengthByThickness[millimetres(space.thickness)] +=
            space.length() > 2.0 * space.thickness ? space.length() : 0.0;
    }
    const auto isLong = [](const Strip& space) { return space.length() >= 0.9 * space.thickness; };
    const auto isCommon = [&](const Strip& space) { return lengthByThickness[millimetres(space.thickness)] > 1.5; };
    std::ranges::stable_sort(spaces, {}, [&](const Strip& space) {
        return std::tuple(!isLong(space), !isCommon(space), !kUsualThickness.contains(space.thickness),
                          millimetres(space.thickness));
    });
    std::vector<Strip> walls;
    Cover taken;
    for (const Strip& space : spaces) {
        const auto countBehind = [&](const Cover& cover) {
            const Vec2 aside = leftOf(space.line().direction) * (space.thickness / 2.0 + kThinnestWall);
            return static_cast<int>(cover.contains(space.middle() + aside)) +
                   static_cast<int>(cover.contains(space.middle() - aside));
        };
        // A face has masonry on one side only, unless it is a line within the wall.
        const bool isOpenPair =
            !known.isExact && space.thickness <= kThickestOpen && (isLong(space) || isCommon(space)) &&
            (space.thickness <= 0.35 ? countBehind(solid) < 2 : countBehind(solid) + countBehind(taken) == 0);
        // The two strips of a tapering wall are equally thick, and share their middle.
        const bool isTwin = !walls.empty() && walls.back().thickness == space.thickness &&
                            nearlyParallel(walls.back().line().direction, space.line().direction);
        // The two ends of a wall face each other too, across a space that sticks out of it if it tapers or bends.
        const Polygon core = Strip{space.from, space.to, space.thickness - kSliver}.body();
        if (known.isExact && space.thickness > space.length() &&
            std::ranges::any_of(difference({core}, solid.near(space.bounds())),
                                [&](const Region& outside) { return outside.area() > kSliver * space.thickness; })) {
            continue;
        }
        if ((solid.contains(space.middle()) || isOpenPair) &&
            (isTwin || !taken.intrudes(space.body(), 3.0 * kSliver))) {
            walls.push_back(space);
            taken.add(space.body());
        }
    }
    return walls;
}

/// Makes one wall of strips that lie face to face, over the length that they share.
FoundWalls mergedSideBySide(std::vector<Strip> strips, std::vector<Polygon>& stairs, Certainty known) {
    SpatialIndex index = indexOf(strips);
    std::vector<int> layers(strips.size(), 1);
    const auto add = [&](const Strip& strip, int count) {
        if (strip.length() > 2.0 * kSliver) {
            index.set(strips.size(), strip.bounds());
            strips.push_back(strip);
            layers.push_back(count);
        }
    };
    for (std::size_t i = 0; i < strips.size(); ++i) {
        const Strip one = strips[i];
        const Line line = one.line();
        for (const SpatialIndex::Key key :
             index.boundsOf(i).empty() ? std::vector<SpatialIndex::Key>{} : index.within(one.bounds().grown(kSliver))) {
            const Strip other = strips[key];
            const Interval abreast = other.stationsOn(line);
            const Interval shared{std::max(0.0, abreast.from), std::min(one.length(), abreast.to)};
            const double apart = line.lateralOf(other.from);
            if (key == i || shared.length() < 5.0 * kSliver || std::abs(line.lateralOf(other.to) - apart) > kSliver ||
                std::abs(std::abs(apart) - (one.thickness + other.thickness) / 2.0) > kSliver) {
                continue;
            }
            index.set(i, {});
            index.set(key, {});
            const auto aside = [&](Interval stations, double lateral, double thickness) {
                return Strip{line.at(stations.from) + leftOf(line.direction) * lateral,
                             line.at(stations.to) + leftOf(line.direction) * lateral, thickness};
            };
            add(aside(shared, std::copysign(other.thickness / 2.0, apart), one.thickness + other.thickness),
                layers[i] + layers[key]);
            for (const Interval rest : subtracted({{0.0, one.length()}}, shared)) {
                add(one.part(rest), layers[i]);
            }
            for (const Interval rest : subtracted({abreast}, shared)) {
                add(aside(rest, apart, other.thickness), layers[key]);
            }
            break;
        }
    }
    FoundWalls found;
    for (std::size_t i = 0; i < strips.size(); ++i) {
        // Many lines over a great width are the treads of a stair.
        if (index.boundsOf(i).empty() || strips[i].thickness < known.thinnest()) {
            continue;
        }
        if (layers[i] >= 4 && strips[i].thickness >= 0.9) {
            stairs.push_back(strips[i].body());
        } else {
            found.walls.push_back(strips[i]);
            if (layers[i] > 1) {
                found.lined.push_back(strips[i]);
            }
        }
    }
    return found;
}

std::vector<Strip> withoutBuried(const std::vector<Strip>& lines, const std::vector<Region>& masonry) {
    constexpr double kSkin = 3.0 * kSliver;
    Cover core;
    for (const Region& region : masonry) {
        core.add(shrunk(region, kSkin));
    }
    std::vector<Strip> exposed;
    for (const Strip& line : lines) {
        Intervals buried;
        for (const Polygon& part : core.near(line.bounds())) {
            if (const std::optional<Interval> inside = crossing(part, line.line());
                inside && inside->overlap({0.0, line.length()}) > 0.0) {
                buried.push_back({inside->from - kSkin, inside->to + kSkin});
            }
        }
        Intervals kept{{0.0, line.length()}};
        for (const Interval stretch : buried) {
            kept = subtracted(kept, stretch);
        }
        for (const Interval stretch : kept) {
            if (stretch.length() > 2.0 * kSliver) {
                exposed.push_back(line.part(stretch));
            }
        }
    }
    return exposed;
}

/// Carries the ends of walls on through corners and crossings, where they have no two faces of their own.
class Extender {
public:
    Extender(const std::vector<Strip>& walls, const std::vector<Strip>& lines, const Cover& solid)
        : m_walls(walls), m_lines(lines), m_solid(solid), m_wallIndex(indexOf(walls)), m_lineIndex(indexOf(lines)) {}

    double reachBeyond(const Strip& wall) const {
        const Line ahead{wall.to, wall.line().direction};
        const Strip sweep{wall.to, ahead.at(kLongestJunction), wall.thickness - 4.0 * kSliver};
        double reach = kLongestJunction;
        for (const SpatialIndex::Key key : m_lineIndex.within(sweep.bounds())) {
            const Line line = m_lines[key].line();
            const std::optional<Interval> inside = crossing(sweep.part({-kSliver, kLongestJunction}).body(), line);
            if (inside && inside->overlap({0.0, m_lines[key].length()}) > 0.0 &&
                !nearlyParallel(line.direction, ahead.direction)) {
                reach = std::min(reach,
                                 m_lines[key]
                                     .part({std::max(inside->from, 0.0), std::min(inside->to, m_lines[key].length())})
                                     .stationsOn(ahead)
                                     .from);
            }
        }
        Intervals backed;
        for (const SpatialIndex::Key key : m_wallIndex.within(sweep.bounds().grown(5.0 * kSliver))) {
            const Strip& other = m_walls[key];
            if (!nearlyParallel(other.line().direction, ahead.direction)) {
                if (penetration(other.body(), sweep.body()) > -5.0 * kSliver) {
                    backed.push_back(widthOf(other, ahead));
                }
            } else if (penetration(other.body(), sweep.body()) > 3.0 * kSliver) {
                reach = std::min(reach, other.stationsOn(ahead).from);
            }
        }
        if (reach < kSliver || reach == kLongestJunction) {
            return 0.0;
        }
        const bool isCrossed = std::ranges::any_of(
            merged(backed, 0.01), [&](Interval part) { return part.from < 0.01 && part.to > reach - 0.01; });
        return isCrossed || m_solid.contains(ahead.at(reach / 2.0)) || faceGoesOn(wall, ahead, reach) ? reach : 0.0;
    }

private:
    /// Where the other wall's end meets the line.
    static Interval widthOf(const Strip& other, const Line& ahead) {
        const Vec2 end =
            std::abs(ahead.lateralOf(other.from)) < std::abs(ahead.lateralOf(other.to)) ? other.from : other.to;
        return {ahead.stationOf(end) - other.thickness / 2.0, ahead.stationOf(end) + other.thickness / 2.0};
    }

    bool faceGoesOn(const Strip& wall, const Line& ahead, double reach) const {
        return std::ranges::any_of(std::array{-0.5, 0.5}, [&](double side) {
            const Vec2 point = ahead.at(reach / 2.0) + leftOf(ahead.direction) * (side * wall.thickness);
            return std::ranges::any_of(
                m_lineIndex.within(Bounds::around(atHeight(point, 0.0), kSliver)), [&](SpatialIndex::Key key) {
                    return distanceToSegment(m_lines[key].from, m_lines[key].to, point) < kSliver;
                });
        });
    }

    const std::vector<Strip>& m_walls;
    const std::vector<Strip>& m_lines;
    const Cover& m_solid;
    SpatialIndex m_wallIndex;
    SpatialIndex m_lineIndex;
};

/// Rectangles that fill what they can of the region, cut across its main direction at each corner.
void addRectanglesIn(std::vector<Strip>& walls, const Region& region) {
    const Line axis{region.outline[0], mainDirection(region)};
    std::set<double> cuts;
    for (const Vec2 corner : region.outline) {
        cuts.insert(withoutNoise(axis.stationOf(corner)));
    }
    const std::vector<Strip> edges = edgesOf({region});
    for (auto cut = cuts.begin(); std::next(cut) != cuts.end(); ++cut) {
        const Interval stations{*cut, *std::next(cut)};
        std::vector<Interval> crossings;  // the laterals that each edge passes through
        for (const Strip& edge : stations.length() > 0.01 ? edges : std::vector<Strip>{}) {
            if (edge.stationsOn(axis).contains(stations.middle())) {
                const auto at = [&](double station) {
                    return axis.lateralOf(
                        intersection({axis.at(station), leftOf(axis.direction)}, edge.line()).value_or(edge.from));
                };
                crossings.push_back(
                    {std::min(at(stations.from), at(stations.to)), std::max(at(stations.from), at(stations.to))});
            }
        }
        std::ranges::sort(crossings, {}, &Interval::middle);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            const Interval across{crossings[i].to, crossings[i + 1].from};
            const Vec2 middle = axis.at(stations.middle()) + leftOf(axis.direction) * across.middle();
            const Vec2 half = across.length() > stations.length() ? leftOf(axis.direction) * (across.length() / 2.0)
                                                                  : axis.direction * (stations.length() / 2.0);
            if (const double thickness = std::min(across.length(), stations.length()); thickness >= kThinnestWall) {
                walls.push_back({middle - half, middle + half, thickness});
            }
        }
    }
}

/// Rectangles cannot follow a curve, and in the corner of a curved wall they would take the place of its mitre.
bool isLeftToRefit(const Region& rest, const Cover& curves) {
    constexpr double kLargestCorner = 0.25;  // square metres
    constexpr std::size_t kMostCorners = 24;
    return (rest.area() < kLargestCorner || rest.outline.size() > kMostCorners) &&
           std::ranges::any_of(rest.outline, [&](Vec2 corner) {
               return curves.intrudes(rectangle(corner, {1.0, 0.0}, kSliver, kSliver), 0.0);
           });
}

void fillRest(std::vector<Strip>& walls, const std::vector<Region>& masonry, Certainty known) {
    Cover built;
    Cover curves;
    for (const Strip& wall : walls) {
        for (Polygon& facet : facetsOf(wall)) {
            if (wall.bulge != 0.0 && known.hasTrueArcs) {
                curves.add(facet);
            }
            built.add(std::move(facet));
        }
    }
    for (const Region& region : masonry) {
        for (const Region& rest : difference(region.rings(), built.near(Bounds::of(region.outline)))) {
            for (const Region& core : rest.area() > kSmallestRest && !isLeftToRefit(rest, curves)
                                          ? shrunk(rest, 0.005)
                                          : std::vector<Region>{}) {
                for (const Region& whole : shrunk(core, -0.005)) {
                    addRectanglesIn(walls, whole);
                }
            }
        }
    }
}

FoundWalls findWalls(const std::vector<Strip>& lines, std::vector<Region> masonry, Certainty known) {
    std::vector<Strip> straight;
    std::vector<Strip> arcs;
    for (const Strip& line : mergedInLine(lines)) {
        (line.bulge == 0.0 ? straight : arcs).push_back(line);
    }
    const Cover given(masonry);
    std::vector<Polygon> stairs;
    FoundWalls found =
        mergedSideBySide(wallSpaces(spacesBetween(straight, kThickestSolid), given, known), stairs, known);
    // Again without the lines of linings and overlaps, which would cut each corner into pieces.
    masonry = stairs.empty() ? masonry : difference(ringsOf(masonry), stairs);
    const Cover solid(masonry);
    straight = withoutBuried(straight, masonry);
    found.walls =
        mergedSideBySide(wallSpaces(spacesBetween(straight, kThickestSolid), solid, known), stairs, known).walls;

    std::vector<Strip> curved =
        spacesBetweenArcs(arcs, kThickestOpen, known.hasTrueArcs ? kFaceTolerance : 2.0 * kSliver);
    if (known.hasTrueArcs) {
        std::erase_if(curved, [&](const Strip& wall) { return known.isExact && !solid.contains(middleOf(wall)); });
        append(curved, wallsAlongCurves(arcs, masonry, curved, !known.isExact));
    }
    std::erase_if(found.walls, [&](const Strip& wall) {
        return wall.thickness > wall.length() && std::ranges::any_of(curved, [&](const Strip& arc) {
                   const CentreLine line = arc.centreLine();
                   return std::abs(line.lateralOf(wall.middle())) < arc.thickness / 2.0 &&
                          Interval{0.0, line.length()}.contains(line.stationOf(wall.middle()));
               });
    });
    const std::vector<Strip> stretches = mergedInLine(found.walls);
    const Extender extender(stretches, straight, solid);
    found.walls.clear();
    for (const Strip& wall : stretches) {
        found.walls.push_back(
            wall.part({-extender.reachBeyond(wall.reversed()), wall.length() + extender.reachBeyond(wall)}));
    }
    append(found.walls, curved);
    if (known.fillsRest) {
        fillRest(found.walls, masonry, known);
    }
    found.walls = mergedInLine(std::move(found.walls));
    std::erase_if(found.walls, [&](const Strip& wall) { return known.isExact && !given.contains(middleOf(wall)); });
    return found;
}

}  // namespace

FoundWalls wallsBetween(const std::vector<Strip>& lines, std::vector<Region> masonry, bool fillsRest) {
    return findWalls(lines, std::move(masonry), {fillsRest});
}

std::vector<Strip> wallsFilling(const std::vector<Region>& masonry) {
    std::vector<Strip> edges;
    for (const Polygon& ring : ringsOf(masonry)) {
        append(edges, withArcs(ring));
    }
    return findWalls(edges, masonry, {.fillsRest = true, .isExact = true, .hasTrueArcs = false}).walls;
}

std::vector<Strip> wallsWithin(const std::vector<Strip>& edges, const std::vector<Region>& masonry, bool fillsRest) {
    return findWalls(edges, masonry, {.fillsRest = fillsRest, .isExact = true}).walls;
}

}  // namespace clearspan
